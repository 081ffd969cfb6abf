//! Leaps straight up on the beat, as a fish does out of water.

use crate::base::{IVec2, Result, Vec2};
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::game::classes::common::{
    OFF_BEATS, ON_BEATS, PHASE, SPRITE, box_of, make_creature, read_cycle, show_clip,
};
use crate::game::rules::{BeatCycle, FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const HEIGHT: Property = Property::number("height", 64.0, (0.0, 1024.0), "how high it leaps");
const FLIGHT: Property = ON_BEATS
    .defaulting_to(2.0)
    .described_as("beats that a leap takes");
const REST: Property = OFF_BEATS
    .defaulting_to(1.0)
    .described_as("beats between leaps");

pub(crate) const CLASS: Class = Class {
    name: "leap",
    doc: "Leaps straight up on the beat, through walls too, and falls back to its place.",
    properties: &[HEIGHT, FLIGHT, REST, PHASE, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    roams: true,
    floats: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = make_creature(spawning, actor);
    let height = spawning.number(HEIGHT) * spawning.plan.metrics.stretch.y;
    actor.add(Leaper {
        cycle: read_cycle(spawning, FLIGHT, REST),
        home: actor.actor.position,
        height,
    });
    let body = box_of(&actor.actor, size);
    let at_the_top = body.moved(IVec2::NEG_Y * height.ceil() as i32);
    spawning.declare(FixtureKind::Bouncer, body.union(at_the_top));
    Ok(())
}

#[derive(Clone)]
struct Leaper {
    /// It is in the air while this is on.
    cycle: BeatCycle,
    home: Vec2,
    height: f32,
}

impl Component for Leaper {
    const ORDER: i32 = update_order::MOVE;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let Some(progress) = self.cycle.share_of_on(Play::of(cx.shared).beat) else {
            cx.actor.position = self.home;
            show_clip(&mut cx.siblings, "move", 1.0);
            return;
        };
        let rise = 4.0 * progress * (1.0 - progress) * self.height;
        cx.actor.position = self.home - Vec2::Y * rise;
        show_clip(
            &mut cx.siblings,
            if progress < 0.5 { "rise" } else { "fall" },
            1.0,
        );
    }
}
