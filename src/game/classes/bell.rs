//! Starts a song and opens the way on.

use std::path::Path;
use std::sync::Arc;

use super::common::{EntryTrigger, OPENS, PROP_LOOK, SETS, SPRITE, box_of, show_clip};
use crate::base::{IVec2, PixelRect, Result, Vec2, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Buttons, Component, Cx};
use crate::game::draw::Burst;
use crate::game::rules::{Event, FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning, link_flag};

const CHART: Property = Property::file("chart", "the chart or song folder to play, if any");
const USUAL_SIZE: Vec2 = vec2(32.0, 32.0);
const RINGING_SHAKE: f32 = 2.0;

pub(crate) const CLASS: Class = Class {
    name: "bell",
    doc: "When touched or punched it plays a chart and opens a door. A song that is given up shuts the door again.",
    properties: &[CHART, OPENS, SETS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    opens_doors: true,
    chart_property: Some(CHART),
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, USUAL_SIZE);
    let chart = spawning.file(CHART);
    let is_ringing = spawning.was_used();
    let first_door = spawning.opened_objects().into_iter().next();
    actor.add(Bell {
        size,
        chart,
        door_flag: first_door.map(|door| link_flag(&door).into()),
        index: spawning.index,
        trigger: EntryTrigger::default(),
        is_ringing,
    });
    spawning.declare(FixtureKind::Switch, box_of(&actor.actor, size));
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
    /// The flag that all bells of its door set.
    door_flag: Option<Arc<str>>,
    index: u32,
    trigger: EntryTrigger,
    is_ringing: bool,
}

impl Bell {
    /// All bells of one door ring together.
    fn has_been_rung(&self, play: &Play) -> bool {
        let is_set = |flag: &Arc<str>| play.wiring.flags().get(flag) > 0;
        play.wiring.is_used(self.index) || self.door_flag.as_ref().is_some_and(is_set)
    }

    fn ring(&self, play: &mut Play, area: PixelRect) {
        play.mark_used(self.index);
        play.last_bell = Some(self.index);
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
        if (is_touched || is_punched) && !self.has_been_rung(play) {
            self.ring(play, area);
        }
        let is_ringing = self.has_been_rung(play);
        if is_ringing != self.is_ringing {
            self.is_ringing = is_ringing;
            show_clip(&mut cx.siblings, clip_name(is_ringing), 1.0);
        }
    }
}
