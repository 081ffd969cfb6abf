//! A light that shows the beat.

use super::common::{
    COLOR, DOORWAY_SIZE, OFF_BEATS, ON_BEATS, PHASE, PROP_LOOK, SPRITE, color_of, read_cycle,
    show_clip,
};
use crate::base::{Color, IVec2, Result, Vec2};
use crate::content::model::map::BlendMode;
use crate::engine::actor::{Blueprint, Component, Cx, draw_order};
use crate::engine::components::{Look, SpriteComponent};
use crate::game::rules::{BeatCycle, Play, pulse};
use crate::game::spawn::{Class, ClassTraits, Spawning};

const FLAME_HEIGHT: f32 = 24.0;
/// The opacity of the glow between beats, and what each beat adds to that.
const RESTING_GLOW: f32 = 0.45;
const BEAT_GLOW: f32 = 0.45;

pub(crate) const CLASS: Class = Class {
    name: "lamp",
    doc: "Glows, brighter on each beat. A wired lamp is lit while its condition holds.",
    properties: &[COLOR, ON_BEATS, OFF_BEATS, PHASE, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    uses_condition: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, DOORWAY_SIZE);
    let color = color_of(spawning.object);
    let cycle = read_cycle(spawning, ON_BEATS, OFF_BEATS);
    actor.add(Lamp {
        color,
        cycle,
        index: spawning.index,
    });
    spawning.declare_scenery();
    spawning.dress(actor, "lamp", "on", PROP_LOOK);
    actor.add(glow(spawning, size));
    Ok(())
}

/// The light around the flame, or around the middle of a lamp that shows a tile.
fn glow(spawning: &Spawning<'_>, size: IVec2) -> SpriteComponent {
    let height = if spawning.object.gid.is_empty() {
        FLAME_HEIGHT
    } else {
        size.y as f32 / 2.0
    };
    let sheet = spawning.art.sheet("glow");
    let mut glow = SpriteComponent::new(&sheet.picture, sheet.frame(0));
    glow.area = glow.area.moved(Vec2::NEG_Y * height);
    glow.look = Look {
        color: Color::CLEAR,
        blend: BlendMode::Add,
        ..Look::at_order(draw_order::AIR)
    };
    glow
}

#[derive(Clone)]
struct Lamp {
    color: Color,
    cycle: BeatCycle,
    index: u32,
}

impl Component for Lamp {
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let beat = play.beat;
        let has_power = play.wiring.gate(self.index).unwrap_or(true);
        let (clip, brightness) = if has_power && self.cycle.is_on(beat) {
            ("on", RESTING_GLOW + BEAT_GLOW * pulse(beat))
        } else {
            ("off", 0.0)
        };
        show_clip(&mut cx.siblings, clip, 1.0);
        if let Some(glow) = cx.siblings.get::<SpriteComponent>() {
            glow.look.color = self.color.faded(brightness);
        }
    }
}
