//! Something rare to find, which the player keeps for good.

use super::common::{PICKUP_LOOK, SETS, SPRITE, TILE_SIZE, box_of};
use crate::base::{Diagnostic, IVec2, PixelRect, Result};
use crate::content::model::pages::MAX_PAGE;
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx, State};
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const NUMBER: Property = Property::whole(
    "number",
    0,
    (0.0, MAX_PAGE as f32),
    "which of the level's pages it is; 0 is the next in this room",
);

pub(crate) const CLASS: Class = Class {
    name: "page",
    doc: "Is taken at a touch, and kept for good.",
    properties: &[NUMBER, SETS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    is_harmless: true,
    floats: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let number = match spawning.number(NUMBER) as u8 {
        0 => spawning.next_page_number(),
        number => number,
    };
    if number > MAX_PAGE {
        let message = format!("a level may have at most {MAX_PAGE} pages");
        return Err(Diagnostic::error(message));
    }
    spawning.declare_page(number);
    let size = spawning.size_or(actor, TILE_SIZE);
    actor.add(MusicPage { size });
    spawning.declare(FixtureKind::Switch, box_of(&actor.actor, size));
    spawning.dress(actor, "page", "idle", PICKUP_LOOK);
    Ok(())
}

#[derive(Clone)]
struct MusicPage {
    size: IVec2,
}

impl Component for MusicPage {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        if play.hero_touches(area) {
            cx.actor.state = State::Dead;
            play.announce(Effect::Bell, Burst::Confetti, area.to_rect().center());
        }
    }
}
