//! An enemy that runs at the hero.

use super::enemy::Patrol;
use super::foe::{enlist, has_ground_ahead};
use super::parts::{RANGE, SPEED, SPRITE};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{Result, Vec2};
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::components::{CollisionComponent, Gait, MoveComponent};
use crate::game::{Outcome, Play, Walker};

const PACE: Property = SPEED.defaulting_to(65.0);
const SIGHT: Property = Property {
    doc: "how far it sees",
    ..RANGE.defaulting_to(96.0)
};

pub const CLASS: Class = Class {
    name: "chaser",
    doc: "Strolls until the hero is near, then runs at it. It stops at edges.",
    properties: &[PACE, SIGHT, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = enlist(spawning, actor, "hound");
    let (speed, sight) = (spawning.length(PACE), spawning.length(SIGHT));
    Patrol::new(speed / 3.0, sight / 3.0).add_to(
        spawning,
        actor.add(Chase { speed, sight }),
        Walker {
            size,
            speed,
            hop: None,
        },
    );
    Ok(())
}

#[derive(Clone)]
struct Chase {
    speed: f32,
    sight: f32,
}

impl Component for Chase {
    /// After the patrol, which it overrules.
    const ORDER: i32 = update_order::REACT + 1;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let hero = &Play::of(cx.shared).hero;
        let toward = hero.motion.feet() - cx.actor.position;
        if hero.outcome != Outcome::Playing || toward.length() > self.sight {
            return;
        }
        let Some(&mut body) = cx.siblings.get::<CollisionComponent>() else {
            return;
        };
        let area = body.area();
        if body.gait == Gait::Walk && toward.y.abs() > self.sight / 2.0 {
            return;
        }
        let runs = toward.x.abs() > area.w as f32 / 3.0
            && has_ground_ahead(cx, area, toward.x.signum() as i32);
        if let Some(mover) = cx.siblings.get::<MoveComponent>() {
            mover.velocity = match body.gait {
                Gait::Walk => Vec2::new(
                    if runs {
                        self.speed.copysign(toward.x)
                    } else {
                        0.0
                    },
                    mover.velocity.y,
                ),
                Gait::Glide => toward.normalize_or_zero() * self.speed,
            };
        }
    }
}
