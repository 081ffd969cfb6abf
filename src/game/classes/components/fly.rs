//! Flies to and fro.

use std::f32::consts::TAU;

use crate::base::{Result, TICK_SECONDS, Vec2};
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::game::classes::common::{
    DIRECTION, RANGE, SPEED, SPRITE, box_of, follow_route, make_creature, read_direction,
};
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const SWING_RANGE: Property = RANGE.defaulting_to(32.0);
const BOB_HEIGHT: f32 = 4.0;
const BEATS_PER_BOB: f64 = 2.0;

pub(crate) const CLASS: Class = Class {
    name: "fly",
    doc: "Flies to and fro through walls, bobbing on the beat. A polyline is the route of its middle.",
    properties: &[SPEED, SWING_RANGE, DIRECTION, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    roams: true,
    floats: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = make_creature(spawning, actor);
    let speed = spawning.length(SPEED);
    let range = spawning.length(SWING_RANGE);
    let direction = read_direction(spawning, DIRECTION);
    if let Some(route) = spawning.line() {
        let middle_to_feet = Vec2::Y * size.y as f32 / 2.0;
        follow_route(actor, route, speed, middle_to_feet);
        spawning.declare(FixtureKind::Bouncer, box_of(&actor.actor, size));
        return Ok(());
    }
    actor.add(Flutter {
        amplitude: direction * range,
        radians_per_tick: speed * TICK_SECONDS / range.max(1.0),
        angle: 0.0,
        origin: None,
    });
    let bob = Vec2::Y * BOB_HEIGHT * spawning.plan.metrics.scale;
    let reach = (direction.abs() * range + bob).ceil().as_ivec2();
    let body = box_of(&actor.actor, size);
    let flight_area = body.moved(-reach).union(body.moved(reach));
    spawning.declare(FixtureKind::Bouncer, flight_area);
    Ok(())
}

/// Swings along a sine wave.
#[derive(Clone)]
struct Flutter {
    amplitude: Vec2,
    radians_per_tick: f32,
    angle: f32,
    /// Where it was on its first tick.
    origin: Option<Vec2>,
}

impl Component for Flutter {
    const ORDER: i32 = update_order::MOVE;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let origin = *self.origin.get_or_insert(cx.actor.position);
        self.angle = (self.angle + self.radians_per_tick) % TAU;
        // libm gives the same bits on every platform, which replays rely on.
        let swing = self.amplitude * libm::sinf(self.angle);
        let bob_angle = (play.beat / BEATS_PER_BOB).fract() as f32 * TAU;
        let bob = libm::sinf(bob_angle) * BOB_HEIGHT * play.plan.metrics.scale;
        cx.actor.position = origin + swing + Vec2::Y * bob;
    }
}
