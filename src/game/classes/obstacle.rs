//! A solid box.

use super::parts::{PROP, SPRITE, TILE, box_of};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{IVec2, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx, State, update_order};
use crate::engine::physics::Block;
use crate::game::{Burst, FixtureKind, Play};

const BREAKABLE: Property = Property::flag("breakable", false, "whether a punch breaks it");

pub const CLASS: Class = Class {
    name: "obstacle",
    doc: "A solid box of any size.",
    properties: &[BREAKABLE, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    is_fixed_wall: |object| object.bool_or(BREAKABLE.name, false) != Ok(true),
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE);
    let breakable = spawning.flag(BREAKABLE);
    actor.add(Obstacle {
        size,
        breakable,
        index: spawning.index,
    });
    let kind = if breakable {
        FixtureKind::Breakable
    } else {
        FixtureKind::Wall
    };
    spawning.declare(kind, box_of(&actor.actor, size));
    spawning.dress_box(actor, "crate", "idle", PROP, size);
    Ok(())
}

#[derive(Clone)]
struct Obstacle {
    size: IVec2,
    breakable: bool,
    index: u32,
}

impl Component for Obstacle {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let (play, area) = (Play::of(cx.shared), box_of(cx.actor, self.size));
        if !(self.breakable && play.hero_punches(area)) {
            return cx.stage.add_block(Block::solid(area));
        }
        cx.actor.state = State::Dead;
        play.mark_progress(self.index);
        play.announce(Effect::Hit, Burst::Poof, area.to_rect().center());
        play.shake(2.0);
    }
}
