//! A plate in the floor that is on while something stands on it.

use super::common::{OPENS, PROP_LOOK, SETS, SPRITE, TILE_SIZE, box_of, show_switched};
use crate::base::{IVec2, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::game::rules::{FixtureKind, Play, View};
use crate::game::spawn::{Class, ClassTraits, Spawning};

/// From the side, how far above the floor it feels anything.
const THICKNESS: f32 = 4.0;

pub(crate) const CLASS: Class = Class {
    name: "plate",
    doc: "Is on while the hero, a crate or an enemy on foot stands on it.",
    properties: &[SETS, OPENS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    opens_doors: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let mut size = spawning.size_or(actor, TILE_SIZE);
    spawning.dress(actor, "plate", "off", PROP_LOOK);
    if spawning.plan.view == View::Side {
        size.y = size.y.min(spawning.plan.metrics.pixels(THICKNESS));
    }
    actor.add(Plate {
        size,
        index: spawning.index,
        is_on: false,
    });
    spawning.declare(FixtureKind::Plate, box_of(&actor.actor, size));
    Ok(())
}

#[derive(Clone)]
struct Plate {
    size: IVec2,
    index: u32,
    is_on: bool,
}

impl Component for Plate {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        let is_pressed = play.hero_touches(area) || cx.stage.bodies.any(area, |_, _| true);
        play.wiring.set_active(self.index, is_pressed);
        if is_pressed != self.is_on {
            self.is_on = is_pressed;
            play.sound(Effect::Click);
            show_switched(&mut cx.siblings, is_pressed);
        }
    }
}
