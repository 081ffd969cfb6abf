//! Opens one door of its colour.

use super::common::{COLOR, PICKUP_LOOK, SETS, SPRITE, TILE_SIZE, box_of, color_of};
use crate::base::{Color, IVec2, PixelRect, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx, State};
use crate::engine::components::Look;
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Spawning};

pub(crate) const CLASS: Class = Class {
    name: "key",
    doc: "Opens one door of its colour.",
    properties: &[COLOR, SETS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    opens_doors: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    let color = color_of(spawning.object);
    actor.add(DoorKey {
        size,
        color,
        index: spawning.index,
    });
    spawning.declare(FixtureKind::Key(color), box_of(&actor.actor, size));
    spawning.dress(
        actor,
        "key",
        "idle",
        Look {
            color,
            ..PICKUP_LOOK
        },
    );
    Ok(())
}

#[derive(Clone)]
struct DoorKey {
    size: IVec2,
    color: Color,
    index: u32,
}

impl Component for DoorKey {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        if play.hero_touches(area) {
            cx.actor.state = State::Dead;
            play.keys.push(self.color);
            play.mark_used(self.index);
            play.announce(Effect::Key, Burst::Sparkle, area.to_rect().center());
        }
    }
}
