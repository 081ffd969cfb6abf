//! A way to another place or another level.

use std::path::Path;
use std::sync::Arc;

use super::parts::{DOORWAY, PROP, SPRITE, Threshold, box_of};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{IVec2, Result};
use crate::content::model::map::Value;
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::game::{Burst, Destination, Event, FixtureKind, Play};

const MAP: Property = Property::file("map", "the level that it leads to; empty for this one");
const TO: Property = Property::text(
    "to",
    "",
    "the object to arrive at, by its name or picked in Tiled; empty for another level's start",
);

pub const CLASS: Class = Class {
    name: "portal",
    doc: "Takes the hero elsewhere when it comes in, but not while it still stands there from arriving.",
    properties: &[MAP, TO, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    level_property: Some(MAP),
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, DOORWAY);
    let to = arrival_name(spawning);
    let other_map = spawning
        .file(MAP)
        .filter(|map| **map != spawning.plan.map.path);
    let kind = match &other_map {
        Some(map) => FixtureKind::Exit(Destination {
            map: Arc::clone(map),
            to: Arc::clone(&to),
        }),
        None => FixtureKind::Portal(Arc::clone(&to)),
    };
    spawning.declare(kind, box_of(&actor.actor, size));
    spawning.plan.index_arrivals();
    actor.add(Portal {
        size,
        other_map,
        to,
        threshold: Threshold::default(),
    });
    spawning.dress(actor, "portal", "idle", PROP);
    Ok(())
}

/// The `to` property, as [`LevelPlan::arrival`](crate::game::plan::LevelPlan::arrival) reads it.
fn arrival_name(spawning: &mut Spawning<'_>) -> Arc<str> {
    match spawning.object.properties.get(TO.name) {
        Some(Value::Object(0)) => "".into(),
        Some(Value::Object(id)) => format!("#{id}").into(),
        _ => spawning.text(TO).into(),
    }
}

#[derive(Clone)]
struct Portal {
    size: IVec2,
    other_map: Option<Arc<Path>>,
    to: Arc<str>,
    threshold: Threshold,
}

impl Component for Portal {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        if !self.threshold.crossed(play, box_of(cx.actor, self.size)) {
            return;
        }
        if let Some(map) = &self.other_map {
            play.tell(Event::Travel {
                map: Arc::clone(map),
                to: Arc::clone(&self.to),
            });
        } else if self.to.is_empty() {
            return play.tell(Event::Message("This portal leads nowhere.".into()));
        } else if let Some(feet) = play.plan.arrival(&self.to) {
            play.hero.arrive(&play.plan.metrics, feet);
        } else {
            let message = format!("This portal is shut: {}", play.plan.no_arrival(&self.to));
            return play.tell(Event::Message(message.into()));
        }
        play.announce(Effect::Portal, Burst::Sparkle, play.hero.center());
    }
}
