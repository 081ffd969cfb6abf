//! Starts a song and opens the way on.

use std::path::Path;
use std::sync::Arc;

use super::common::{EntryTrigger, PROP_LOOK, SPRITE, box_of, show_clip};
use crate::base::{Diagnostic, IVec2, PixelRect, Result, Vec2, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Buttons, Component, Cx};
use crate::game::draw::Burst;
use crate::game::rules::{Event, FixtureKind, Lock, Play, SentSignal};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning, is_unset};

const CHART: Property = Property::file("chart", "the chart or song folder to play, if any");
const OPENS: Property = Property::text("opens", "", "the name of the door that it opens");
const USUAL_SIZE: Vec2 = vec2(32.0, 32.0);
const RINGING_SHAKE: f32 = 2.0;

pub(crate) const CLASS: Class = Class {
    name: "bell",
    doc: "When touched or punched it plays a chart and opens a door. A song that is given up shuts the door again.",
    properties: &[CHART, OPENS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    opens_doors: true,
    chart_property: Some(CHART),
    signal_property: Some(OPENS),
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, USUAL_SIZE);
    let chart = spawning.file(CHART);
    let door = spawning.text(OPENS);
    if !is_unset(&door) && !spawning.registry.links.has_receiver(&door) {
        let message = format!("property 'opens' names no door: '{door}'");
        spawning.report(Diagnostic::error(message));
    }
    let sender = spawning.index;
    let signal = spawning.registry.links.signal_from(sender, &door);
    let is_ringing = spawning.was_used();
    if is_ringing {
        spawning
            .registry
            .sent_signals
            .push(SentSignal { signal, sender });
    }
    actor.add(Bell {
        size,
        chart,
        signal,
        index: spawning.index,
        trigger: EntryTrigger::default(),
        is_ringing,
    });
    let kind = FixtureKind::Opener(Lock::Signal(signal));
    spawning.declare(kind, box_of(&actor.actor, size));
    spawning.dress(actor, "bell", clip_name(is_ringing), PROP_LOOK);
    Ok(())
}

fn clip_name(is_ringing: bool) -> &'static str {
    if is_ringing { "ring" } else { "idle" }
}

#[derive(Clone)]
struct Bell {
    size: IVec2,
    chart: Option<Arc<Path>>,
    signal: u32,
    index: u32,
    trigger: EntryTrigger,
    is_ringing: bool,
}

impl Bell {
    fn ring(&self, play: &mut Play, area: PixelRect) {
        play.send_signal(SentSignal {
            signal: self.signal,
            sender: self.index,
        });
        play.announce(Effect::Bell, Burst::Note, area.to_rect().center());
        play.shake(RINGING_SHAKE);
        if let Some(chart) = self.chart.clone() {
            play.emit(Event::Bell { chart });
        }
    }
}

impl Component for Bell {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        let is_touched = self.trigger.update(play, area);
        let is_punched =
            play.hero_punches(area) && cx.stage.command.pressed.contains(Buttons::ATTACK);
        if (is_touched || is_punched) && !play.has_signal(self.signal) {
            self.ring(play, area);
        }
        // All bells of one door ring together, and stop if the signal is taken back.
        let is_ringing = play.has_signal(self.signal);
        if is_ringing != self.is_ringing {
            self.is_ringing = is_ringing;
            show_clip(&mut cx.siblings, clip_name(is_ringing), 1.0);
        }
    }
}
