//! An enemy that flies.

use std::f32::consts::TAU;

use super::foe::enlist;
use super::parts::{DIRECTION, RANGE, SPEED, SPRITE, box_of};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{Result, TICK_SECONDS, Vec2};
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::game::{FixtureKind, Play};

const SWING: Property = RANGE.defaulting_to(32.0);
const BOB: f32 = 4.0;

pub const CLASS: Class = Class {
    name: "flyer",
    doc: "Flies to and fro through walls, bobbing on the beat. A polyline is the route of its middle.",
    properties: &[SPEED, SWING, DIRECTION, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    is_dangerous: true,
    floats: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = enlist(spawning, actor, "moth");
    let (speed, range, way) = (
        spawning.length(SPEED),
        spawning.length(SWING),
        spawning.direction(DIRECTION),
    );
    if let Some(route) = spawning.line() {
        spawning.follow(
            actor,
            spawning.travel(route, speed, Vec2::Y * size.y as f32 / 2.0),
        );
        spawning.declare(FixtureKind::Bouncer, box_of(&actor.actor, size));
    } else {
        actor.add(Flutter {
            reach: way * range,
            turn: speed * TICK_SECONDS / range.max(1.0),
            angle: 0.0,
            home: None,
        });
        let swing = (way.abs() * range + Vec2::Y * BOB * spawning.plan.metrics.scale)
            .ceil()
            .as_ivec2();
        let home = box_of(&actor.actor, size);
        spawning.declare(
            FixtureKind::Bouncer,
            home.moved(-swing).union(home.moved(swing)),
        );
    }
    Ok(())
}

#[derive(Clone)]
struct Flutter {
    reach: Vec2,
    turn: f32,
    angle: f32,
    home: Option<Vec2>,
}

impl Component for Flutter {
    const ORDER: i32 = update_order::MOVE;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        self.angle = (self.angle + self.turn) % TAU;
        // libm gives the same bits on every platform, which replays rely on.
        let bob =
            libm::sinf((play.beat / 2.0).fract() as f32 * TAU) * BOB * play.plan.metrics.scale;
        let home = *self.home.get_or_insert(cx.actor.position);
        cx.actor.position = home + self.reach * libm::sinf(self.angle) + Vec2::Y * bob;
    }
}
