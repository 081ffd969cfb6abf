//! Where a death returns to.

use super::parts::{DOORWAY, PROP, SPRITE, box_of, show};
use super::{Class, Spawning};
use crate::base::{IVec2, Result, Vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::engine::physics::Surface;
use crate::game::{Burst, FULL_HEALTH, FixtureKind, Play};

pub const CLASS: Class = Class {
    name: "checkpoint",
    doc: "Refills the hearts, and a death returns here.",
    properties: &[SPRITE],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, DOORWAY);
    spawning.declare(FixtureKind::Checkpoint, box_of(&actor.actor, size));
    spawning.dress(
        actor.add(Checkpoint { size, lit_at: None }),
        "checkpoint",
        "off",
        PROP,
    );
    Ok(())
}

#[derive(Clone)]
struct Checkpoint {
    size: IVec2,
    lit_at: Option<Vec2>,
}

impl Component for Checkpoint {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let (play, area) = (Play::of(cx.shared), box_of(cx.actor, self.size));
        if self
            .lit_at
            .take_if(|place| *place != play.checkpoint)
            .is_some()
        {
            show(&mut cx.siblings, "off", 1.0);
        }
        if !play.hero_touches(area) {
            return;
        }
        if self.lit_at.is_none() {
            let in_wall = cx
                .stage
                .terrain
                .touches(play.plan.metrics.body_at(cx.actor.position), Surface::SOLID);
            play.checkpoint = if in_wall {
                play.hero.motion.feet()
            } else {
                cx.actor.position
            };
            self.lit_at = Some(play.checkpoint);
            play.announce(Effect::Checkpoint, Burst::Sparkle, area.to_rect().center());
            show(&mut cx.siblings, "on", 1.0);
            play.tally.health = FULL_HEALTH;
        }
    }
}
