//! Something to collect.

use super::parts::{PICKUP, SPRITE, TILE, box_of};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{IVec2, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx, State};
use crate::game::{Burst, FixtureKind, Play};

const WORTH: Property = Property::whole("worth", 1, (0.0, 1000.0), "how many coins it counts for");

pub const CLASS: Class = Class {
    name: "coin",
    doc: "Counts when touched.",
    properties: &[WORTH, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    is_harmless: true,
    floats: true,
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE);
    let coin = Coin {
        size,
        worth: spawning.number(WORTH) as u32,
    };
    spawning.cast.total_coins = spawning.cast.total_coins.saturating_add(coin.worth);
    spawning.declare(FixtureKind::Coin(coin.worth), box_of(&actor.actor, size));
    spawning.dress(actor.add(coin), "coin", "spin", PICKUP);
    Ok(())
}

#[derive(Clone)]
struct Coin {
    size: IVec2,
    worth: u32,
}

impl Component for Coin {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let (play, area) = (Play::of(cx.shared), box_of(cx.actor, self.size));
        if play.hero_touches(area) {
            cx.actor.state = State::Dead;
            play.tally.coins = play.tally.coins.saturating_add(self.worth);
            play.tally.total_coins = play.tally.total_coins.max(play.tally.coins);
            play.announce(Effect::Coin, Burst::Sparkle, area.to_rect().center());
        }
    }
}
