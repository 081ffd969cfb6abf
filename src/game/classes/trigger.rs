//! An unseen area that notices the hero.

use super::common::{OPENS, SETS, TILE_SIZE, box_of};
use crate::base::{IVec2, PixelRect, Result};
use crate::engine::actor::{Actor, Blueprint, Component, Cx};
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, Property, Spawning};

const STAYS_ON: Property =
    Property::flag("stays_on", true, "whether it stays on when the hero leaves");

pub(crate) const CLASS: Class = Class {
    name: "trigger",
    doc: "An unseen area that turns on when the hero comes in.",
    properties: &[STAYS_ON, SETS, OPENS],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    let stays_on = spawning.flag(STAYS_ON);
    actor.add(Trigger {
        size,
        index: spawning.index,
        stays_on,
    });
    spawning.declare(FixtureKind::Switch, box_of(&actor.actor, size));
    Ok(())
}

#[derive(Clone)]
struct Trigger {
    size: IVec2,
    index: u32,
    stays_on: bool,
}

impl Component for Trigger {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let is_inside = play.hero_touches(box_of(cx.actor, self.size));
        if !self.stays_on {
            play.wiring.set_active(self.index, is_inside);
        } else if is_inside {
            play.mark_used(self.index);
        }
    }
}
