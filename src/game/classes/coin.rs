//! Something to collect.

use super::common::{PICKUP_LOOK, SETS, SPRITE, TILE_SIZE, box_of};
use crate::base::{IVec2, PixelRect, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx, State};
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const WORTH: Property = Property::whole("worth", 1, (0.0, 1000.0), "how many coins it counts for");

pub(crate) const CLASS: Class = Class {
    name: "coin",
    doc: "Counts when touched.",
    properties: &[WORTH, SETS, SPRITE],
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
    let worth = spawning.number(WORTH) as u32;
    actor.add(Coin { size, worth });
    spawning.declare(FixtureKind::Coin(worth), box_of(&actor.actor, size));
    spawning.dress(actor, "coin", "spin", PICKUP_LOOK);
    Ok(())
}

#[derive(Clone)]
struct Coin {
    size: IVec2,
    worth: u32,
}

impl Component for Coin {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        if play.hero_touches(area) {
            cx.actor.state = State::Dead;
            play.tally.add_coins(self.worth);
            play.announce(Effect::Coin, Burst::Sparkle, area.to_rect().center());
        }
    }
}
