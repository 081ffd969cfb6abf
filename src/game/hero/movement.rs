//! The component that moves the hero. The rules of each step are in `motion/`.

use super::MotionEvents;
use crate::base::{PixelRect, Vec2, vec2};
use crate::engine::actor::{Command, Component, Cx, update_order};
use crate::engine::physics::{Surface, Surroundings};
use crate::game::rules::{Outcome, Play, View};

/// More than a jump, or a platform under the hero, adds to its move in a tick.
const EXTRA_REACH: f32 = 48.0;
/// How far below a waiting hero ground is looked for, in heights of its body.
const MAX_DROP: i32 = 256;

/// Moves and turns the hero as the player commands.
#[derive(Clone)]
pub(crate) struct HeroMovement {
    /// The unit vector along an axis that the hero looks along.
    pub facing: Vec2,
    /// What happened on its last step.
    pub events: MotionEvents,
    has_acted: bool,
}

impl Default for HeroMovement {
    fn default() -> Self {
        Self {
            facing: Vec2::X,
            events: MotionEvents::empty(),
            has_acted: false,
        }
    }
}

impl HeroMovement {
    fn turn(&mut self, view: View, command: Command) {
        let direction = command.direction().as_vec2();
        if direction.x != 0.0 {
            self.facing = vec2(direction.x, 0.0);
        } else if direction.y != 0.0 && view == View::Top {
            self.facing = direction;
        }
    }
}

impl Component for HeroMovement {
    const ORDER: i32 = update_order::STEER;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let metrics = &play.metrics;
        let hero = &mut play.hero;
        let area = hero.motion.body.area;
        hero.previous_area = area;
        hero.ticks_since_arrival = hero.ticks_since_arrival.saturating_add(1);
        if hero.outcome == Outcome::Dead {
            hero.is_frozen = true;
            return;
        }

        let command = hero.command(&mut cx.siblings);
        self.has_acted |= command.held.intersects(metrics.stats.buttons());
        hero.has_acted = self.has_acted;

        let travel = hero.motion.travel(metrics).abs().max_element() as i32;
        let reach = metrics.pixels(EXTRA_REACH).saturating_add(travel);
        let around = cx.stage.surroundings(area, reach);
        // A hero with nothing under it hangs in the air until the player is ready.
        hero.is_frozen = !self.has_acted
            && metrics.view == View::Side
            && !has_ground_below(area, play.plan.bounds, &around);
        if hero.is_frozen {
            self.events = MotionEvents::empty();
            return;
        }

        hero.motion.facing = self.facing;
        self.events = hero.motion.step(metrics, &around, command);
        self.turn(metrics.view, command);
        cx.actor.position = hero.motion.feet();
    }
}

fn has_ground_below(body: PixelRect, map: PixelRect, around: &Surroundings<'_>) -> bool {
    let to_map_bottom = map.bottom() - body.y + 1;
    let shaft = PixelRect {
        h: to_map_bottom.min(body.h.saturating_mul(MAX_DROP)),
        ..body
    };
    around.touches(shaft, Surface::SOLID | Surface::ONE_WAY | Surface::LADDER)
}
