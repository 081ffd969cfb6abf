//! Where a death returns to.

use super::common::{DOORWAY_SIZE, PROP_LOOK, SPRITE, box_of, show_clip};
use crate::base::{IVec2, PixelRect, Result, Vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx};
use crate::engine::physics::Surface;
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, Spawning};

pub(crate) const CLASS: Class = Class {
    name: "checkpoint",
    doc: "Refills the hearts, and a death returns here.",
    properties: &[SPRITE],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, DOORWAY_SIZE);
    actor.add(Checkpoint {
        size,
        respawn_point: None,
    });
    spawning.declare(FixtureKind::Checkpoint, box_of(&actor.actor, size));
    spawning.dress(actor, "checkpoint", "off", PROP_LOOK);
    Ok(())
}

#[derive(Clone)]
struct Checkpoint {
    size: IVec2,
    /// While it is lit, the place that it has made the hero's checkpoint.
    respawn_point: Option<Vec2>,
}

impl Component for Checkpoint {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        // While it is lit, it must notice when the hero takes another.
        self.respawn_point
            .is_none()
            .then(|| box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        if let Some(point) = self.respawn_point {
            if point == play.checkpoint {
                return;
            }
            // The hero has taken another checkpoint.
            self.respawn_point = None;
            show_clip(&mut cx.siblings, "off", 1.0);
        }
        let area = box_of(cx.actor, self.size);
        if !play.hero_touches(area) {
            return;
        }
        let body_here = play.plan.metrics.body_at(cx.actor.position);
        play.checkpoint = if cx.stage.terrain.touches(body_here, Surface::SOLID) {
            play.hero.motion.feet()
        } else {
            cx.actor.position
        };
        self.respawn_point = Some(play.checkpoint);
        play.tally.health = play.metrics.stats.hearts;
        play.announce(Effect::Checkpoint, Burst::Sparkle, area.to_rect().center());
        show_clip(&mut cx.siblings, "on", 1.0);
    }
}
