//! Turns on and off some time after its condition does.

use super::common::{OPENS, SETS};
use crate::base::{Result, TICKS_PER_SECOND};
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::game::rules::Play;
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const DELAY: Property = Property::number(
    "delay",
    0.0,
    (0.0, 3600.0),
    "seconds that its condition must hold",
);
const LINGER: Property = Property::number(
    "linger",
    3.0,
    (0.0, 3600.0),
    "seconds that it stays on after that fails",
);

pub(crate) const CLASS: Class = Class {
    name: "timer",
    doc: "Follows its condition, but turns on late and off late. With no condition it counts from the start.",
    properties: &[DELAY, LINGER, SETS, OPENS],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    uses_condition: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let to_ticks = |seconds: f32| (seconds * TICKS_PER_SECOND as f32).round() as u32;
    actor.add(DelayTimer {
        index: spawning.index,
        delay_ticks: to_ticks(spawning.number(DELAY)),
        linger_ticks: to_ticks(spawning.number(LINGER)),
        is_on: false,
        ticks_behind: 0,
    });
    spawning.declare_scenery();
    Ok(())
}

#[derive(Clone)]
struct DelayTimer {
    index: u32,
    delay_ticks: u32,
    linger_ticks: u32,
    is_on: bool,
    /// For how long its condition has differed from its state.
    ticks_behind: u32,
}

impl Component for DelayTimer {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let wiring = &mut Play::of(cx.shared).wiring;
        let holds = wiring.gate(self.index).unwrap_or(true);
        if holds == self.is_on {
            self.ticks_behind = 0;
            return;
        }
        self.ticks_behind += 1;
        let wait = if holds {
            self.delay_ticks
        } else {
            self.linger_ticks
        };
        if self.ticks_behind > wait {
            self.is_on = holds;
            self.ticks_behind = 0;
            wiring.set_active(self.index, holds);
        }
    }
}
