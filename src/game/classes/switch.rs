//! A button that stays pressed.

use super::common::{OPENS, PROP_LOOK, SETS, SPRITE, TILE_SIZE, box_of, show_switched};
use crate::base::{IVec2, PixelRect, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx};
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Spawning};

pub(crate) const CLASS: Class = Class {
    name: "switch",
    doc: "Turns on for good when it is touched or punched.",
    properties: &[SETS, OPENS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    opens_doors: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    let is_on = spawning.was_used();
    actor.add(Switch {
        size,
        index: spawning.index,
        is_on,
    });
    spawning.declare(FixtureKind::Switch, box_of(&actor.actor, size));
    spawning.dress(actor, "switch", if is_on { "on" } else { "off" }, PROP_LOOK);
    Ok(())
}

#[derive(Clone)]
struct Switch {
    size: IVec2,
    index: u32,
    is_on: bool,
}

impl Component for Switch {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        if !self.is_on && (play.hero_touches(area) || play.hero_punches(area)) {
            self.is_on = true;
            play.mark_used(self.index);
            play.announce(Effect::Checkpoint, Burst::Sparkle, area.to_rect().center());
            show_switched(&mut cx.siblings, true);
        }
    }
}
