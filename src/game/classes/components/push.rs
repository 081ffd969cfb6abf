//! A crate that the hero pushes.

use crate::base::{IVec2, PixelRect, Result, TICK_SECONDS, Vec2};
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::components::MoveComponent;
use crate::engine::physics::Block;
use crate::game::classes::common::{PROP_LOOK, SPRITE, TILE_SIZE, add_moving_body, box_of};
use crate::game::draw::Burst;
use crate::game::hero::Stance;
use crate::game::rules::{FixtureKind, Play, View};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const MAX_SPEED: f32 = 120.0;
const SPEED: Property = Property::number("push_speed", 45.0, (1.0, MAX_SPEED), "pixels a second");

pub(crate) const CLASS: Class = Class {
    name: "push",
    doc: "Is solid, and the hero pushes it. It falls and presses plates. One that is lost returns, as all do after a death.",
    properties: &[SPEED, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    actor.add(Crate {
        size,
        index: spawning.index,
        speed: spawning.number(SPEED),
        home: actor.actor.position,
        deaths_seen: None,
    });
    add_moving_body(spawning.plan, actor, size);
    spawning.declare(FixtureKind::Unpredictable, box_of(&actor.actor, size));
    spawning.dress_box(actor, "push_crate", "idle", PROP_LOOK, size);
    Ok(())
}

/// A solid box that moves away from a hero who walks into it.
#[derive(Clone)]
pub(crate) struct Crate {
    pub size: IVec2,
    pub index: u32,
    /// Pixels a second, on 16 px tiles.
    speed: f32,
    home: Vec2,
    /// How often the hero had died on the last tick.
    deaths_seen: Option<u32>,
}

impl Crate {
    /// The way that the hero pushes it, along one axis.
    fn push_direction(play: &Play, keys: IVec2, area: PixelRect) -> Option<IVec2> {
        let hero = play.hero.motion;
        if hero.stance != Stance::Ground || !play.hero.is_playing() || hero.body.area.overlaps(area)
        {
            return None;
        }
        // The hero may have fallen behind by a tick of the crate's motion.
        let reach = (play.metrics.stretch.x * MAX_SPEED * TICK_SECONDS).ceil() as i32;
        let upward = if play.plan.view == View::Top {
            keys.y
        } else {
            0
        };
        let ways = [IVec2::new(keys.x, 0), IVec2::new(0, upward)];
        ways.into_iter()
            .find(|&way| hero.body.area.moved(way * reach).overlaps(area))
    }

    /// A crate in a corner or down a pit must not leave a puzzle that cannot be solved.
    fn return_home_if_due(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let deaths = play.tally.deaths;
        let has_hero_died = self.deaths_seen.is_some_and(|seen| seen != deaths);
        self.deaths_seen = Some(deaths);
        let is_lost = box_of(cx.actor, self.size).y > play.plan.bounds.bottom();
        if (has_hero_died || is_lost) && cx.actor.position != self.home {
            play.burst(Burst::Poof, self.home);
            cx.actor.teleport(self.home);
        }
    }
}

impl Component for Crate {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        self.return_home_if_due(cx);
        let area = box_of(cx.actor, self.size);
        cx.stage.add_block(Block::solid(area));

        let play = Play::of(cx.shared);
        let pushed = Self::push_direction(play, cx.stage.command.direction(), area);
        let push = pushed.unwrap_or_default().as_vec2() * self.speed;
        if pushed.is_some() {
            // Otherwise the hero would stop at each touch, and have to get going again.
            play.hero.motion.velocity = push;
        }
        if let Some(mover) = cx.siblings.get::<MoveComponent>() {
            let velocity = push * play.metrics.stretch;
            match play.plan.view {
                View::Side => mover.velocity.x = velocity.x,
                View::Top => mover.velocity = velocity,
            }
        }
    }
}
