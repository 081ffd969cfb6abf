//! Moves one stride on each beat.

use crate::base::{Result, Vec2};
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::components::Route;
use crate::game::classes::common::{
    DIRECTION, PHASE, RANGE, SPRITE, box_of, make_creature, read_direction,
};
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const STRIDE: Property = Property::number("stride", 16.0, (1.0, 128.0), "how far one step goes");
const EVERY: Property = Property::number("step_beats", 1.0, (0.25, 1024.0), "beats between steps");
const PAUSE: Property = Property::whole(
    "pause",
    0,
    (0.0, 1024.0),
    "steps that it sits out at each end",
);
const WAY: Property = RANGE
    .defaulting_to(0.0)
    .described_as("how far it goes before it turns back; with 0 it stands");
/// The share of the time between steps that a step takes.
const STEP_SHARE: f64 = 0.4;

pub(crate) const CLASS: Class = Class {
    name: "step",
    doc: "Takes one step on each beat, through walls too. A polyline is the route of its feet; a polygon is a ring.",
    properties: &[STRIDE, EVERY, PAUSE, PHASE, WAY, DIRECTION, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    roams: true,
    floats: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = make_creature(spawning, actor);
    let start = actor.actor.position;
    let end = start + read_direction(spawning, DIRECTION) * spawning.length(WAY);
    let stride = spawning.length(STRIDE);
    let beats_per_step = spawning.number(EVERY).into();
    let pause = spawning.number(PAUSE).into();
    let phase = spawning.number(PHASE).into();

    let corners = if spawning.route.is_empty() {
        &[start, end]
    } else {
        spawning.route
    };
    let body = box_of(&actor.actor, size);
    let mut covered = body;
    for corner in corners {
        covered = covered.union(body.moved((*corner - start).as_ivec2()).grown(1));
    }
    spawning.declare(FixtureKind::Bouncer, covered);

    if let Some(route) = spawning.line().or_else(|| Route::new(&[start, end], false)) {
        let stepper = Stepper {
            steps: f64::from(route.length() / stride).round().max(1.0),
            is_ring: route.point(0.0) == route.point(1.0),
            route,
            beats_per_step,
            pause,
            phase,
        };
        actor.actor.teleport(stepper.position_at(0.0));
        actor.add(stepper);
    }
    Ok(())
}

/// Its place depends on the beat alone, so it never drifts.
#[derive(Clone)]
pub(super) struct Stepper {
    route: Route,
    is_ring: bool,
    /// How many steps one trip takes.
    steps: f64,
    pause: f64,
    beats_per_step: f64,
    phase: f64,
}

impl Stepper {
    /// Which way the step goes that it takes at `beat`. None while it sits one out.
    pub(super) fn heading_at(&self, beat: f64) -> Option<Vec2> {
        let step = self.steps_at(beat).floor();
        (self.position_after(step + 1.0) - self.position_after(step)).try_normalize()
    }

    fn steps_at(&self, beat: f64) -> f64 {
        (beat - self.phase) / self.beats_per_step
    }

    fn position_at(&self, beat: f64) -> Vec2 {
        let steps = self.steps_at(beat);
        let progress = ((steps - steps.floor()) / STEP_SHARE).min(1.0);
        self.position_after(steps.floor() + progress).round()
    }

    fn position_after(&self, steps: f64) -> Vec2 {
        let trip_length = self.steps + self.pause;
        let mut fraction = (steps.rem_euclid(trip_length) / self.steps).min(1.0);
        let is_on_the_way_back = steps.rem_euclid(2.0 * trip_length) >= trip_length;
        if is_on_the_way_back && !self.is_ring {
            fraction = 1.0 - fraction;
        }
        self.route.point(fraction as f32)
    }
}

impl Component for Stepper {
    const ORDER: i32 = update_order::MOVE;

    fn update(&mut self, cx: &mut Cx<'_>) {
        cx.actor.position = self.position_at(Play::of(cx.shared).beat);
    }
}
