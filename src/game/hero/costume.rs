//! Which animation the hero shows, and its squash, stretch and blink.

use super::{Hero, Stance, Steps};
use crate::base::{Color, PixelRect, TICK_SECONDS, Vec2, vec2};
use crate::engine::actor::{Actor, Component, Cx, update_order};
use crate::engine::components::AnimSpriteComponent;
use crate::engine::physics::{Surface, Terrain};
use crate::game::{Burst, Outcome, Play, View};

/// The hero's clip for each number key.
pub const ANIMATIONS: [&str; 10] = [
    "ship", "walk", "jump", "punch", "spin", "bow", "wave", "jig", "chime", "cheer",
];

const FIRST_DANCE: u8 = 4;

const PUNCH_TICKS: u32 = 12;
const STRETCH: Vec2 = vec2(0.78, 1.25);
const SQUASH: Vec2 = vec2(1.28, 0.76);
const RECOVERY: f32 = 0.035;

/// Dresses the hero's actor after all else has happened to it.
#[derive(Clone)]
pub struct HeroCostume {
    /// The name of the clip that shows.
    pub clip: &'static str,
    shape: Vec2,
}

impl HeroCostume {
    pub fn new(flight: bool) -> Self {
        Self {
            clip: if flight { ANIMATIONS[0] } else { "idle" },
            shape: Vec2::ONE,
        }
    }

    /// Moves the actor to where the hero is.
    pub fn follow(hero: &Hero, actor: &mut Actor) {
        match hero.since_arrival {
            0 => actor.teleport(hero.motion.feet()),
            _ => actor.position = hero.motion.feet(),
        }
    }
}

/// On a slope a box rests on one corner, so the feet are drawn this much lower, on the ground.
fn gap_under_middle(terrain: &Terrain, body: PixelRect) -> i32 {
    let ground_at = |x: i32, gap: i32| {
        terrain.touches(
            PixelRect::new(x, body.bottom() + gap, 1, 1),
            Surface::SOLID | Surface::ONE_WAY,
        )
    };
    let rests_on_terrain = ground_at(body.x, 0) || ground_at(body.right() - 1, 0);
    (0..=body.w / 2)
        .find(|gap| rests_on_terrain && ground_at(body.x + body.w / 2, *gap))
        .unwrap_or(0)
}

fn clip_for(play: &Play) -> &'static str {
    let Hero { motion, facing, .. } = play.hero;
    let moving = motion.velocity.length() > 10.0;
    match (
        play.hero
            .chosen
            .and_then(|digit| ANIMATIONS.get(usize::from(digit))),
        motion.stance,
    ) {
        (Some(chosen), _) => chosen,
        _ if play.hero.since_punch < PUNCH_TICKS => "punch",
        _ if play.plan.metrics.flight => "ship",
        _ if play.hero.is_reeling() => "hurt",
        (_, Stance::Ground) if play.hero.outcome == Outcome::Won => "cheer",
        _ if play.plan.view == View::Top && facing.y < 0.0 => {
            ["idle_up", "walk_up"][usize::from(moving)]
        }
        _ if play.plan.view == View::Top && facing.y > 0.0 => {
            ["idle_down", "walk_down"][usize::from(moving)]
        }
        (_, Stance::Swim) if play.plan.view == View::Side => "swim",
        (_, Stance::Climb) => "climb",
        (_, Stance::Jump | Stance::Air) if motion.velocity.y < 0.0 => "rise",
        (_, Stance::Jump | Stance::Air) => "fall",
        _ => ["idle", "walk"][usize::from(moving)],
    }
}

impl Component for HeroCostume {
    const ORDER: i32 = update_order::ANIMATE - 1;
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let hero = play.hero;
        Self::follow(&hero, cx.actor);
        if play.plan.view == View::Side && hero.motion.stance == Stance::Ground {
            cx.actor.position.y +=
                gap_under_middle(&cx.stage.terrain, hero.motion.body.area) as f32;
        }
        self.shape = match hero.steps {
            steps if steps.contains(Steps::JUMPED) => STRETCH,
            steps if steps.contains(Steps::LANDED) => SQUASH,
            _ => self.shape.move_towards(Vec2::ONE, RECOVERY),
        };
        cx.actor.scale = (self.shape * play.plan.metrics.scale).copysign(cx.actor.scale);
        cx.actor.face(hero.facing.x);
        let dancing = hero.chosen.is_some_and(|digit| digit >= FIRST_DANCE);
        if dancing && play.beat.fract() < Play::beats_a_tick(&play.plan) {
            play.burst(
                Burst::Note,
                hero.center() - vec2(0.0, 14.0 * play.plan.metrics.scale),
            );
        }

        self.clip = clip_for(play);
        let Some(sprite) = cx.siblings.get::<AnimSpriteComponent>() else {
            return;
        };
        sprite.play_named(self.clip);
        if (cx.stage.command.digit.is_some() && sprite.has_ended()) || hero.since_punch == 0 {
            sprite.restart();
        }
        if self.clip == "climb" && hero.motion.velocity == Vec2::ZERO {
            sprite.advance(-f64::from(TICK_SECONDS));
        }
        sprite.look.color = match hero.outcome {
            Outcome::Dead => Color::CLEAR,
            Outcome::Playing if hero.is_shielded() && hero.since_blow % 8 >= 4 => {
                Color::WHITE.faded(0.35)
            }
            _ => Color::WHITE,
        };
    }
}
