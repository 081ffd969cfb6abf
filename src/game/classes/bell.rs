//! Starts a song and opens the way on.

use std::path::Path;
use std::sync::Arc;

use super::parts::{PROP, SPRITE, Threshold, box_of, is_unset, show};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{Diagnostic, IVec2, Result, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Buttons, Component, Cx};
use crate::game::play::RungBell;
use crate::game::{Burst, Event, FixtureKind, Lock, Play};

const CHART: Property = Property::file("chart", "the chart or song folder to play, if any");
const OPENS: Property = Property::text("opens", "", "the name of the door that it opens");

pub const CLASS: Class = Class {
    name: "bell",
    doc: "When touched or punched it plays a chart and opens a door. A song that is given up shuts the door again.",
    properties: &[CHART, OPENS, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    opens_doors: true,
    chart_property: Some(CHART),
    signal_property: Some(OPENS),
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let (size, chart, opens) = (
        spawning.size_or(actor, vec2(32.0, 32.0)),
        spawning.file(CHART),
        spawning.text(OPENS),
    );
    if !is_unset(&opens) && !spawning.cast.doors.contains(&opens) {
        spawning.report(Diagnostic::error(format!(
            "property 'opens' names no door: '{opens}'"
        )));
    }
    // Door numbers count up from 0, so a bell with no door takes a number from the other end.
    let signal = spawning
        .cast
        .bell_doors
        .get(&opens)
        .copied()
        .unwrap_or(!spawning.index);
    let index = spawning.index;
    let rings = spawning.was_used();
    if rings {
        spawning.cast.rung.push(RungBell { signal, index });
    }
    actor.add(Bell {
        size,
        chart,
        signal,
        index,
        threshold: Threshold::default(),
        rings,
    });
    spawning.declare(
        FixtureKind::Opener(Lock::Signal(signal)),
        box_of(&actor.actor, size),
    );
    spawning.dress(actor, "bell", if rings { "ring" } else { "idle" }, PROP);
    Ok(())
}

#[derive(Clone)]
struct Bell {
    size: IVec2,
    chart: Option<Arc<Path>>,
    signal: u32,
    index: u32,
    threshold: Threshold,
    rings: bool,
}

impl Component for Bell {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let (play, area) = (Play::of(cx.shared), box_of(cx.actor, self.size));
        let punched = play.hero_punches(area) && cx.stage.command.pressed.contains(Buttons::ATTACK);
        if (self.threshold.crossed(play, area) || punched) && !play.has_rung(self.signal) {
            play.rung.push(RungBell {
                signal: self.signal,
                index: self.index,
            });
            play.mark_progress(self.index);
            play.announce(Effect::Bell, Burst::Note, area.to_rect().center());
            play.shake(2.0);
            if let Some(chart) = self.chart.clone() {
                play.tell(Event::Bell { chart });
            }
        }
        let rings = play.has_rung(self.signal);
        if std::mem::replace(&mut self.rings, rings) != rings {
            show(&mut cx.siblings, if rings { "ring" } else { "idle" }, 1.0);
        }
    }
}
