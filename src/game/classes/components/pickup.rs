//! Something to take that is not a coin.

use std::sync::Arc;

use crate::base::{IVec2, PixelRect, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx, State};
use crate::game::classes::common::{PICKUP_LOOK, SETS, SPRITE, TILE_SIZE, box_of};
use crate::game::draw::Burst;
use crate::game::rules::{Event, FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const HEALS: Property = Property::whole("heals", 0, (0.0, 20.0), "how many hearts it gives back");
const MESSAGE: Property = Property::text("message", "", "what the player is told");

pub(crate) const CLASS: Class = Class {
    name: "pickup",
    doc: "Is taken at a touch, and is then on.",
    properties: &[SETS, HEALS, MESSAGE, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    is_harmless: true,
    floats: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    actor.add(Pickup {
        size,
        heals: spawning.number(HEALS) as u8,
        message: spawning.text(MESSAGE).trim().into(),
    });
    spawning.declare(FixtureKind::Switch, box_of(&actor.actor, size));
    spawning.dress(actor, "power_up", "idle", PICKUP_LOOK);
    Ok(())
}

#[derive(Clone)]
struct Pickup {
    size: IVec2,
    heals: u8,
    message: Arc<str>,
}

impl Component for Pickup {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        if !play.hero_touches(area) {
            return;
        }
        cx.actor.state = State::Dead;
        let healed = play.tally.health.saturating_add(self.heals);
        play.tally.health = healed.min(play.metrics.stats.hearts);
        play.announce(Effect::Key, Burst::Confetti, area.to_rect().center());
        if !self.message.is_empty() {
            play.emit(Event::Message(Arc::clone(&self.message)));
        }
    }
}
