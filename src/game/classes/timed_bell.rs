//! A bell that is on for as long as it rings.

use super::common::{OPENS, PROP_LOOK, SETS, SPRITE, box_of, show_clip};
use crate::base::{IVec2, Result, Vec2, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const BEATS: Property = Property::number("beats", 4.0, (0.25, 1024.0), "beats that it rings for");
const USUAL_SIZE: Vec2 = vec2(32.0, 32.0);
/// A blow on the beat makes it ring so many times as long.
const BEAT_GAIN: f64 = 2.0;

pub(crate) const CLASS: Class = Class {
    name: "timed_bell",
    doc: "Is on for some beats after a punch, and for twice as many after one on the beat.",
    properties: &[BEATS, OPENS, SETS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    opens_doors: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, USUAL_SIZE);
    actor.add(TimedBell {
        size,
        beats: spawning.number(BEATS).into(),
        index: spawning.index,
        rings_until: 0.0,
        was_punched: false,
    });
    spawning.declare(FixtureKind::Switch, box_of(&actor.actor, size));
    spawning.dress(actor, "bell", "idle", PROP_LOOK);
    Ok(())
}

#[derive(Clone)]
struct TimedBell {
    size: IVec2,
    beats: f64,
    index: u32,
    /// The beat at which it falls silent.
    rings_until: f64,
    was_punched: bool,
}

impl Component for TimedBell {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        let center = area.to_rect().center();
        let is_punched = play.hero_punches(area);
        if is_punched && !self.was_punched {
            let gain = if play.hero.blow.is_on_beat {
                BEAT_GAIN
            } else {
                1.0
            };
            self.rings_until = play.beat + self.beats * gain;
            play.announce(Effect::Bell, Burst::Note, center);
        }
        self.was_punched = is_punched;

        let is_ringing = play.beat < self.rings_until;
        play.wiring.set_active(self.index, is_ringing);
        if is_ringing && play.beat_that_begins().is_some() {
            play.announce(Effect::Click, Burst::Note, center);
        }
        show_clip(
            &mut cx.siblings,
            if is_ringing { "ring" } else { "idle" },
            1.0,
        );
    }
}
