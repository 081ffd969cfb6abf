//! Sets flags on the beat.

use super::common::{OFF_BEATS, ON_BEATS, OPENS, PHASE, SETS, read_cycle};
use crate::base::Result;
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::game::rules::{BeatCycle, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const ON: Property = ON_BEATS.defaulting_to(2.0);
const OFF: Property = OFF_BEATS.defaulting_to(2.0);

pub(crate) const CLASS: Class = Class {
    name: "metronome",
    doc: "Unseen. It is on for some beats, then off for some.",
    properties: &[ON, OFF, PHASE, SETS, OPENS],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    follows_beat: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    actor.add(Metronome {
        index: spawning.index,
        cycle: read_cycle(spawning, ON, OFF),
    });
    spawning.declare_scenery();
    Ok(())
}

#[derive(Clone)]
struct Metronome {
    index: u32,
    cycle: BeatCycle,
}

impl Component for Metronome {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        play.wiring
            .set_active(self.index, self.cycle.is_on(play.beat));
    }
}
