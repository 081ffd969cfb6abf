//! A block that comes and goes on the beat.

use super::common::{
    OFF_BEATS, ON_BEATS, PHASE, PROP_LOOK, SPRITE, TILE_SIZE, animation_of, block_clip, box_of,
    read_cycle, show_clip,
};
use crate::base::{Color, IVec2, Result};
use crate::engine::actor::{Actor, Blueprint, Component, Cx, update_order};
use crate::engine::physics::Block;
use crate::game::rules::{BeatCycle, FixtureKind, Play, pulse};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const ON: Property = ON_BEATS.defaulting_to(2.0);
const OFF: Property = OFF_BEATS.defaulting_to(2.0);
/// Its tint between beats.
const RESTING_COLOR: Color = Color::hex(0xd8d4e4);
const BLINKS_PER_BEAT: f64 = 4.0;

pub(crate) const CLASS: Class = Class {
    name: "beat_block",
    doc: "Solid for some beats, then gone for some. It blinks before each change, and waits for a hero inside it.",
    properties: &[ON, OFF, PHASE, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    let cycle = read_cycle(spawning, ON, OFF);
    let block = BeatBlock { size, cycle };
    actor.add(block).add(BeatBlockLook { block });
    spawning.declare(FixtureKind::Ledge, box_of(&actor.actor, size));
    let clip = clip_name(&cycle, cycle.is_on(0.0));
    spawning.dress_box(actor, "beat_block", clip, PROP_LOOK, size);
    Ok(())
}

/// A block that starts late has another colour, so that the player can tell two sets apart.
fn clip_name(cycle: &BeatCycle, is_lit: bool) -> &'static str {
    block_clip(cycle.phase != 0.0, is_lit)
}

#[derive(Clone, Copy)]
struct BeatBlock {
    size: IVec2,
    cycle: BeatCycle,
}

impl BeatBlock {
    fn is_solid(&self, play: &Play, actor: &Actor) -> bool {
        self.cycle.is_on(play.beat) && !play.hero_touches(box_of(actor, self.size))
    }
}

impl Component for BeatBlock {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        if self.is_solid(Play::of(cx.shared), cx.actor) {
            cx.stage
                .add_block(Block::solid(box_of(cx.actor, self.size)));
        }
    }
}

/// Shows whether the block is solid, and blinks before that changes.
#[derive(Clone)]
struct BeatBlockLook {
    block: BeatBlock,
}

impl Component for BeatBlockLook {
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let cycle = &self.block.cycle;
        let is_solid = self.block.is_solid(play, cx.actor);
        let is_blinking =
            cycle.changes_soon(play.beat) && (play.beat * BLINKS_PER_BEAT).fract() < 0.5;
        let opacity = match (is_solid, is_blinking) {
            (true, false) => 1.0,
            (true, true) => 0.6,
            (false, true) => 0.4,
            (false, false) => 0.2,
        };
        let clip = clip_name(cycle, is_solid || is_blinking);
        show_clip(&mut cx.siblings, clip, opacity);
        if let Some(sprite) = animation_of(&mut cx.siblings) {
            let tint = RESTING_COLOR.mixed(Color::WHITE, pulse(play.beat));
            sprite.look.color = if is_blinking {
                tint.faded(opacity)
            } else {
                tint.with_alpha(sprite.look.color.a)
            };
        }
    }
}
