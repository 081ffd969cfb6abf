//! Solid boxes, and what breaks them.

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

pub(crate) const SLAB_CLASS: Class = Class {
    name: "cracked_slab",
    doc: "A solid box that only a ground pound breaks.",
    properties: &[SETS, SPRITE],
    spawn: spawn_slab,
};

pub(crate) const SLAB_TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    ..ClassTraits::DEFAULT
};

fn is_fixed_wall(object: &MapObject) -> bool {
    BREAKABLE.read_flag(object) != Ok(true) && !ObjectClass::is_customised(object)
}

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let kind = if spawning.flag(BREAKABLE) {
        FixtureKind::Breakable
    } else {
        FixtureKind::Wall
    };
    add_obstacle(spawning, actor, kind, "crate");
    Ok(())
}

fn spawn_slab(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    add_obstacle(spawning, actor, FixtureKind::Slab, "cracked_slab");
    Ok(())
}

fn add_obstacle(
    spawning: &mut Spawning<'_>,
    actor: &mut Blueprint,
    kind: FixtureKind,
    sheet: &str,
) {
    let size = spawning.size_or(actor, TILE_SIZE);
    actor.add(Obstacle {
        size,
        is_breakable: kind != FixtureKind::Wall,
        needs_pound: kind == FixtureKind::Slab,
        index: spawning.index,
    });
    spawning.declare(kind, box_of(&actor.actor, size));
    spawning.dress_box(actor, sheet, "idle", PROP_LOOK, size);
}

#[derive(Clone)]
struct Obstacle {
    size: IVec2,
    is_breakable: bool,
    needs_pound: bool,
    index: u32,
}

impl Component for Obstacle {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        let is_hard_enough = play.hero.blow.is_pound || !self.needs_pound;
        if self.is_breakable && is_hard_enough && play.hero_punches(area) {
            cx.actor.state = State::Dead;
            play.mark_used(self.index);
            play.announce(Effect::Hit, Burst::Poof, area.to_rect().center());
            play.shake(BREAKING_SHAKE);
        } else {
            cx.stage.add_block(Block::solid(area));
        }
    }
}
