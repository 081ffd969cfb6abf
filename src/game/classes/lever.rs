//! A lever that can be pulled both ways.

use std::sync::Arc;

use super::common::{OPENS, PROP_LOOK, SETS, SPRITE, TILE_SIZE, above, box_of, show_switched};
use crate::base::{IVec2, PixelRect, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Buttons, Component, Cx};
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, ClassTraits, Spawning};

const PULLING_DISTANCE: f32 = 6.0;
const BUBBLE_HEIGHT: f32 = 32.0;

pub(crate) const CLASS: Class = Class {
    name: "lever",
    doc: "Turns on, and off again, when it is punched or the talk key is pressed at it.",
    properties: &[SETS, OPENS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    opens_doors: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    actor.add(Lever {
        size,
        pulling_distance: spawning.plan.metrics.pixels(PULLING_DISTANCE),
        index: spawning.index,
        prompt: "{talk}: pull".into(),
        was_punched: false,
    });
    spawning.declare(FixtureKind::Lever, box_of(&actor.actor, size));
    let clip = if spawning.was_used() { "on" } else { "off" };
    spawning.dress(actor, "lever", clip, PROP_LOOK);
    Ok(())
}

#[derive(Clone)]
struct Lever {
    size: IVec2,
    /// In map pixels.
    pulling_distance: i32,
    index: u32,
    prompt: Arc<str>,
    /// On the last tick. A punch lasts for several, and counts once.
    was_punched: bool,
}

impl Component for Lever {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size).grown(self.pulling_distance))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        let is_on = play.wiring.is_used(self.index);
        let is_near = play.hero_touches(area.grown(self.pulling_distance));
        let is_pulled = is_near && cx.stage.command.pressed.contains(Buttons::TALK);
        let is_punched = play.hero_punches(area);
        if is_pulled || (is_punched && !self.was_punched) {
            play.wiring.set_used(self.index, !is_on);
            play.announce(Effect::Door, Burst::Spark, area.to_rect().center());
            show_switched(&mut cx.siblings, !is_on);
        } else if is_near && !is_on {
            let height = BUBBLE_HEIGHT * play.metrics.scale;
            play.say(&self.prompt, above(cx.actor, height));
        }
        self.was_punched = is_punched;
    }
}
