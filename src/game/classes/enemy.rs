//! An enemy that patrols.

use super::foe::{enlist, give_legs, has_ground_ahead};
use super::parts::{DIRECTION, RANGE, SPEED, SPRITE, box_of};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{Result, Vec2};
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::engine::components::{CollisionComponent, Gait, MoveComponent};
use crate::game::{FixtureKind, View, Walker};

const PACE: Property = SPEED.defaulting_to(30.0);
const LEASH: Property = Property {
    doc: "how far it goes each way; 0 is up to a wall or an edge",
    ..RANGE.defaulting_to(0.0)
};
/// In a crowd it looks at only this many neighbours, so that a heap of enemies costs no more than a row.
const MAX_NEIGHBOURS: usize = 8;

pub const CLASS: Class = Class {
    name: "enemy",
    doc: "Patrols, and turns at walls, edges and other enemies. A polyline is the route of its feet.",
    properties: &[PACE, LEASH, DIRECTION, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = enlist(
        spawning,
        actor,
        if spawning.plan.view == View::Side {
            "beetle"
        } else {
            "guard"
        },
    );
    let (speed, range, heading) = (
        spawning.length(PACE),
        spawning.length(LEASH),
        spawning.direction(DIRECTION),
    );
    match spawning.line() {
        Some(route) => {
            spawning.follow(actor, spawning.travel(route, speed, Vec2::ZERO));
            spawning.declare(FixtureKind::Bouncer, box_of(&actor.actor, size));
        }
        None => Patrol {
            heading,
            ..Patrol::new(speed, range)
        }
        .add_to(
            spawning,
            actor,
            Walker {
                size,
                speed,
                hop: None,
            },
        ),
    }
    Ok(())
}

/// Walks to and fro.
#[derive(Clone)]
pub struct Patrol {
    pub heading: Vec2,
    speed: f32,
    range: f32,
    home: Option<Vec2>,
}

impl Patrol {
    pub fn new(speed: f32, range: f32) -> Self {
        Self {
            heading: Vec2::NEG_X,
            speed,
            range,
            home: None,
        }
    }

    pub fn add_to(mut self, spawning: &mut Spawning<'_>, actor: &mut Blueprint, walker: Walker) {
        if spawning.plan.view == View::Side && self.heading.x == 0.0 {
            self.heading = Vec2::NEG_X;
        }
        give_legs(spawning, actor.add(self), walker);
    }
}

impl Component for Patrol {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let Some(&mut body) = cx.siblings.get::<CollisionComponent>() else {
            return;
        };
        let (area, heading) = (body.area(), self.heading);
        let home = *self.home.get_or_insert(cx.actor.position);
        let (mut neighbours, mut meets_another) = (0, false);
        cx.stage.bodies.any(area, |other, _| {
            neighbours += 1;
            meets_another = (other.min() - area.min()).as_vec2().dot(heading) > 0.0;
            meets_another || neighbours == MAX_NEIGHBOURS
        });
        let turns = meets_another
            || body.stopped.test(usize::from(heading.x == 0.0))
            || (self.range > 0.0 && (cx.actor.position - home).dot(heading) >= self.range)
            || (body.grounded && !has_ground_ahead(cx, area, heading.x as i32));
        if turns {
            self.heading = -heading;
        }
        if let Some(mover) = cx.siblings.get::<MoveComponent>() {
            // After a turn it stands for a tick, so that one on a narrow perch stays there.
            let velocity = if turns {
                Vec2::ZERO
            } else {
                heading * self.speed
            };
            mover.velocity = if body.gait == Gait::Walk {
                velocity.with_y(mover.velocity.y)
            } else {
                velocity
            };
        }
    }
}
