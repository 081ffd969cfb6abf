//! A way to another place or another level.

use std::sync::Arc;

use super::common::{DOORWAY_SIZE, EntryTrigger, PROP_LOOK, SPRITE, box_of};
use crate::base::{IVec2, PixelRect, Result};
use crate::content::model::map::Value;
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx};
use crate::game::draw::Burst;
use crate::game::rules::{Destination, Event, FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const MAP: Property = Property::file("map", "the level that it leads to; empty for this one");
const TO: Property = Property::text(
    "to",
    "",
    "the object to arrive at, by its name or picked in Tiled; empty for another level's start",
);

pub(crate) const CLASS: Class = Class {
    name: "portal",
    doc: "Takes the hero elsewhere when it comes in, but not while it still stands there from arriving.",
    properties: &[MAP, TO, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    level_property: Some(MAP),
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, DOORWAY_SIZE);
    let to = arrival_name(spawning);
    let plan = spawning.plan;
    let other_map = spawning.file(MAP).filter(|map| **map != plan.map.path);
    let exit = other_map.map(|map| Destination {
        map,
        to: Arc::clone(&to),
    });
    let kind = match exit.clone() {
        Some(destination) => FixtureKind::Exit(destination),
        None => FixtureKind::Portal(Arc::clone(&to)),
    };
    spawning.declare(kind, box_of(&actor.actor, size));
    plan.index_arrivals();
    actor.add(Portal {
        size,
        exit,
        to,
        trigger: EntryTrigger::default(),
    });
    spawning.dress(actor, "portal", "idle", PROP_LOOK);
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
    /// Where it leads, if that is in another level.
    exit: Option<Destination>,
    to: Arc<str>,
    trigger: EntryTrigger,
}

impl Portal {
    /// Sends the hero on its way. The error is a message for the player.
    fn send_hero(&self, play: &mut Play) -> Result<(), String> {
        if let Some(destination) = self.exit.clone() {
            play.emit(Event::Travel(destination));
            return Ok(());
        }
        if self.to.is_empty() {
            return Err("This portal leads nowhere.".to_owned());
        }
        let Some(feet) = play.plan.arrival(&self.to) else {
            let reason = play.plan.no_arrival(&self.to);
            return Err(format!("This portal is shut: {reason}"));
        };
        play.hero.arrive(&play.plan.metrics, feet);
        Ok(())
    }
}

impl Component for Portal {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let has_entered = self.trigger.update(play, box_of(cx.actor, self.size));
        if !has_entered {
            return;
        }
        match self.send_hero(play) {
            Ok(()) => play.announce(Effect::Portal, Burst::Sparkle, play.hero.center()),
            Err(message) => play.emit(Event::Message(message.into())),
        }
    }
}
