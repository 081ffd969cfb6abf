//! A block that comes and goes on the beat.

use super::parts::{OFF_BEATS, ON_BEATS, PHASE, PROP, SPRITE, TILE, box_of, show, sprite_of};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{Color, IVec2, Result};
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::physics::Block;
use crate::game::beat::{Cycle, pulse};
use crate::game::{FixtureKind, Play};

const ON: Property = ON_BEATS.defaulting_to(2.0);
const OFF: Property = OFF_BEATS.defaulting_to(2.0);
const RESTING: Color = Color::hex(0xd8d4e4);

pub const CLASS: Class = Class {
    name: "beat_block",
    doc: "Solid for some beats, then gone for some. It blinks before each change, and waits for a hero inside it.",
    properties: &[ON, OFF, PHASE, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let (size, cycle) = (spawning.size_or(actor, TILE), spawning.cycle(ON, OFF));
    spawning.declare(FixtureKind::Ledge, box_of(&actor.actor, size));
    let clips = if cycle.phase == 0.0 {
        ["off", "on"]
    } else {
        ["off_b", "on_b"]
    };
    actor
        .add(BeatBlock { size, cycle })
        .add(BeatBlockLook { size, cycle, clips });
    spawning.dress_box(
        actor,
        "beat_block",
        clips[usize::from(cycle.is_on(0.0))],
        PROP,
        size,
    );
    Ok(())
}

#[derive(Clone)]
struct BeatBlock {
    size: IVec2,
    cycle: Cycle,
}

impl Component for BeatBlock {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let (play, area) = (Play::of(cx.shared), box_of(cx.actor, self.size));
        if self.cycle.is_on(play.beat) && !play.hero_touches(area) {
            cx.stage.add_block(Block::solid(area));
        }
    }
}

#[derive(Clone)]
struct BeatBlockLook {
    size: IVec2,
    cycle: Cycle,
    clips: [&'static str; 2],
}

impl Component for BeatBlockLook {
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let is_solid =
            self.cycle.is_on(play.beat) && !play.hero_touches(box_of(cx.actor, self.size));
        let blinks = self.cycle.changes_soon(play.beat) && (play.beat * 4.0).fract() < 0.5;
        let opacity = [[0.2, 0.4], [1.0, 0.6]][usize::from(is_solid)][usize::from(blinks)];
        show(
            &mut cx.siblings,
            self.clips[usize::from(is_solid || blinks)],
            opacity,
        );
        if let Some(sprite) = sprite_of(&mut cx.siblings) {
            sprite.look.color = RESTING
                .mixed(Color::WHITE, pulse(play.beat))
                .faded(if blinks { opacity } else { 1.0 });
        }
    }
}
