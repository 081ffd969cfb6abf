//! A block that the hero's chord makes solid.

use super::common::{PROP_LOOK, SPRITE, TILE_SIZE, block_clip, box_of, show_clip};
use crate::base::{IVec2, Result};
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::physics::Block;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const INVERTED: Property = Property::flag(
    "inverted",
    false,
    "whether it is solid except during a chord",
);
const GHOST_OPACITY: f32 = 0.4;

pub(crate) const CLASS: Class = Class {
    name: "ghost_block",
    doc: "Solid only while the hero holds a chord. It waits for a hero inside it.",
    properties: &[INVERTED, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    floats: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    let is_inverted = spawning.flag(INVERTED);
    let block = GhostBlock {
        size,
        is_inverted,
        was_solid: None,
    };
    let kind = if is_inverted {
        FixtureKind::ChordWall
    } else {
        FixtureKind::ChordLedge
    };
    spawning.declare(kind, box_of(&actor.actor, size));
    let starts_solid = is_inverted;
    let clip = block_clip(is_inverted, starts_solid);
    spawning.dress_box(actor, "ghost_block", clip, PROP_LOOK, size);
    actor.add(block);
    Ok(())
}

#[derive(Clone)]
struct GhostBlock {
    size: IVec2,
    is_inverted: bool,
    /// None before the first tick.
    was_solid: Option<bool>,
}

impl Component for GhostBlock {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        let is_solid = play.hero.holds_chord != self.is_inverted && !play.hero_touches(area);
        if is_solid {
            cx.stage.add_block(Block::solid(area));
        }
        if self.was_solid != Some(is_solid) {
            self.was_solid = Some(is_solid);
            let opacity = if is_solid { 1.0 } else { GHOST_OPACITY };
            let clip = block_clip(self.is_inverted, is_solid);
            show_clip(&mut cx.siblings, clip, opacity);
        }
    }
}
