//! A solid box.

use super::common::{PROP_LOOK, SETS, SPRITE, TILE_SIZE, box_of};
use crate::base::{IVec2, Result};
use crate::content::model::map::MapObject;
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx, State, update_order};
use crate::engine::physics::Block;
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, ObjectClass, Property, Spawning};

const BREAKABLE: Property = Property::flag("breakable", false, "whether a punch breaks it");
const BREAKING_SHAKE: f32 = 2.0;

pub(crate) const CLASS: Class = Class {
    name: "obstacle",
    doc: "A solid box of any size.",
    properties: &[BREAKABLE, SETS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    is_fixed_wall,
    ..ClassTraits::DEFAULT
};

fn is_fixed_wall(object: &MapObject) -> bool {
    BREAKABLE.read_flag(object) != Ok(true) && !ObjectClass::is_customised(object)
}

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    let is_breakable = spawning.flag(BREAKABLE);
    actor.add(Obstacle {
        size,
        is_breakable,
        index: spawning.index,
    });
    let kind = if is_breakable {
        FixtureKind::Breakable
    } else {
        FixtureKind::Wall
    };
    spawning.declare(kind, box_of(&actor.actor, size));
    spawning.dress_box(actor, "crate", "idle", PROP_LOOK, size);
    Ok(())
}

#[derive(Clone)]
struct Obstacle {
    size: IVec2,
    is_breakable: bool,
    index: u32,
}

impl Component for Obstacle {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        if self.is_breakable && play.hero_punches(area) {
            cx.actor.state = State::Dead;
            play.mark_used(self.index);
            play.announce(Effect::Hit, Burst::Poof, area.to_rect().center());
            play.shake(BREAKING_SHAKE);
        } else {
            cx.stage.add_block(Block::solid(area));
        }
    }
}
