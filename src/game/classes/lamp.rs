//! A light that shows the beat.

use super::parts::{COLOR, DOORWAY, OFF_BEATS, ON_BEATS, PHASE, PROP, SPRITE, color_of, show};
use super::{Class, Spawning};
use crate::base::{Color, Result, Vec2};
use crate::content::model::map::BlendMode;
use crate::engine::actor::{Blueprint, Component, Cx, draw_order};
use crate::engine::components::{Look, SpriteComponent};
use crate::game::Play;
use crate::game::beat::{Cycle, pulse};

const FLAME_HEIGHT: f32 = 24.0;

pub const CLASS: Class = Class {
    name: "lamp",
    doc: "Glows, brighter on each beat.",
    properties: &[COLOR, ON_BEATS, OFF_BEATS, PHASE, SPRITE],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, DOORWAY);
    actor.add(Lamp {
        color: color_of(spawning.object),
        cycle: spawning.cycle(ON_BEATS, OFF_BEATS),
    });
    spawning.dress(actor, "lamp", "on", PROP);
    let sheet = spawning.art.sheet("glow");
    let mut glow = SpriteComponent::new(&sheet.picture, sheet.frame(0));
    let height = if spawning.object.gid.is_empty() {
        FLAME_HEIGHT
    } else {
        size.y as f32 / 2.0
    };
    glow.area = glow.area.moved(Vec2::NEG_Y * height);
    glow.look = Look {
        color: Color::CLEAR,
        blend: BlendMode::Add,
        ..Look::at_order(draw_order::AIR)
    };
    spawning.declare_scenery();
    actor.add(glow);
    Ok(())
}

#[derive(Clone)]
struct Lamp {
    color: Color,
    cycle: Cycle,
}

impl Component for Lamp {
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let beat = Play::of(cx.shared).beat;
        let is_on = self.cycle.is_on(beat);
        show(&mut cx.siblings, if is_on { "on" } else { "off" }, 1.0);
        if let Some(glow) = cx.siblings.get::<SpriteComponent>() {
            glow.look.color = self.color.faded(if is_on {
                0.45 + 0.45 * pulse(beat)
            } else {
                0.0
            });
        }
    }
}
