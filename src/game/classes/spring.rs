//! Throws the hero upward.

use super::parts::{PROP, SPRITE, TILE, box_of, show, sprite_of};
use super::{Class, ClassTraits, Property, Spawning};
use crate::base::{IVec2, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::game::{Burst, FixtureKind, Play, View};

const HEIGHT: Property = Property::number(
    "height",
    96.0,
    (0.0, 4096.0),
    "the highest ledge that it throws the hero onto",
);
/// It throws this much higher than it says, to leave time to steer.
const CLEARANCE: f32 = 4.0;

pub const CLASS: Class = Class {
    name: "spring",
    doc: "Throws the hero upward, in side view.",
    properties: &[HEIGHT, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE);
    let size = size.with_y((size.y + 1) / 2);
    let height = spawning.number(HEIGHT) + CLEARANCE;
    actor.add(Spring { size, height });
    spawning.declare(FixtureKind::Spring(height), box_of(&actor.actor, size));
    spawning.dress(actor, "spring", "idle", PROP);
    Ok(())
}

#[derive(Clone)]
struct Spring {
    size: IVec2,
    height: f32,
}

impl Component for Spring {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let rising = play.hero.motion.velocity.y < 0.0;
        if play.hero_touches(box_of(cx.actor, self.size)) && !rising && play.plan.view == View::Side
        {
            play.hero.motion.launch(self.height);
            play.announce(Effect::Spring, Burst::Dust, cx.actor.position);
            show(&mut cx.siblings, "bounce", 1.0);
            if let Some(sprite) = sprite_of(&mut cx.siblings) {
                sprite.restart();
            }
        }
    }
}
