//! Runs at the hero.

use crate::base::{PixelRect, Result, Vec2};
use crate::engine::actor::{Blueprint, Component, Cx, Stage, update_order};
use crate::engine::components::{CollisionComponent, Gait, MoveComponent};
use crate::game::classes::common::{Patrol, RANGE, SPEED, SPRITE, has_ground_ahead, make_creature};
use crate::game::rules::{Play, Walker};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const RUN_SPEED: Property = SPEED.defaulting_to(65.0);
const SIGHT: Property = RANGE.defaulting_to(96.0).described_as("how far it sees");
/// Its stroll is this many times slower than its run, and shorter than its sight.
const STROLL_DIVISOR: f32 = 3.0;

pub(crate) const CLASS: Class = Class {
    name: "chase",
    doc: "Strolls until the hero is near, then runs at it. It stops at edges.",
    properties: &[RUN_SPEED, SIGHT, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    roams: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = make_creature(spawning, actor);
    let speed = spawning.length(RUN_SPEED);
    let sight = spawning.length(SIGHT);
    actor.add(Chase { speed, sight });
    let walker = Walker {
        size,
        speed,
        hop: None,
    };
    let stroll = Patrol::new(speed / STROLL_DIVISOR, sight / STROLL_DIVISOR);
    stroll.add_to(spawning, actor, walker);
    Ok(())
}

#[derive(Clone)]
struct Chase {
    speed: f32,
    sight: f32,
}

impl Chase {
    /// From the side, it stands still under the hero and at an edge.
    fn running_velocity(&self, stage: &mut Stage, area: PixelRect, to_hero: Vec2) -> f32 {
        let is_under_hero = to_hero.x.abs() <= area.w as f32 / 3.0;
        if is_under_hero || !has_ground_ahead(stage, area, to_hero.x.signum() as i32) {
            0.0
        } else {
            self.speed.copysign(to_hero.x)
        }
    }
}

impl Component for Chase {
    /// After the patrol, which it overrules.
    const ORDER: i32 = update_order::REACT + 1;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let hero = &Play::of(cx.shared).hero;
        let to_hero = hero.motion.feet() - cx.actor.position;
        if !hero.is_playing() || to_hero.length() > self.sight {
            return;
        }
        let Some(&mut body) = cx.siblings.get::<CollisionComponent>() else {
            return;
        };
        let Some(mover) = cx.siblings.get::<MoveComponent>() else {
            return;
        };
        let is_on_the_same_floor = to_hero.y.abs() <= self.sight / 2.0;
        if body.gait == Gait::Glide {
            mover.velocity = to_hero.normalize_or_zero() * self.speed;
        } else if is_on_the_same_floor {
            mover.velocity.x = self.running_velocity(cx.stage, body.area(), to_hero);
        }
    }
}
