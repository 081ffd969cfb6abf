//! Throws the hero upward.

use super::common::{PROP_LOOK, SPRITE, TILE_SIZE, animation_of, box_of, show_clip};
use crate::base::{IVec2, PixelRect, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx};
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play, View};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

const HEIGHT: Property = Property::number(
    "height",
    96.0,
    (0.0, 4096.0),
    "the highest ledge that it throws the hero onto",
);
/// It throws this much higher than it says, to leave time to steer.
const CLEARANCE: f32 = 4.0;

pub(crate) const CLASS: Class = Class {
    name: "spring",
    doc: "Throws the hero upward, in side view.",
    properties: &[HEIGHT, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let mut size = spawning.size_or(actor, TILE_SIZE);
    // The spring itself is the lower half of its box.
    size.y = (size.y + 1) / 2;
    let height = spawning.number(HEIGHT) + CLEARANCE;
    actor.add(Spring { size, height });
    spawning.declare(FixtureKind::Spring(height), box_of(&actor.actor, size));
    spawning.dress(actor, "spring", "idle", PROP_LOOK);
    Ok(())
}

#[derive(Clone)]
struct Spring {
    size: IVec2,
    height: f32,
}

impl Component for Spring {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let is_touched = play.hero_touches(box_of(cx.actor, self.size));
        let is_rising = play.hero.motion.velocity.y < 0.0;
        if !is_touched || is_rising || play.plan.view == View::Top {
            return;
        }
        play.hero.motion.launch(self.height);
        play.announce(Effect::Spring, Burst::Dust, cx.actor.position);
        show_clip(&mut cx.siblings, "bounce", 1.0);
        if let Some(sprite) = animation_of(&mut cx.siblings) {
            sprite.restart();
        }
    }
}
