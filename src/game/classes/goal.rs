//! The end of a level.

use super::common::{PROP_LOOK, SPRITE, box_of};
use crate::base::{IVec2, PixelRect, Result, Vec2, vec2};
use crate::engine::actor::{Actor, Blueprint, Component, Cx};
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, Spawning};

const USUAL_SIZE: Vec2 = vec2(32.0, 32.0);

pub(crate) const CLASS: Class = Class {
    name: "goal",
    doc: "Wins the level.",
    properties: &[SPRITE],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, USUAL_SIZE);
    actor.add(Goal { size });
    spawning.declare(FixtureKind::Goal, box_of(&actor.actor, size));
    spawning.dress(actor, "goal", "idle", PROP_LOOK);
    Ok(())
}

#[derive(Clone)]
struct Goal {
    size: IVec2,
}

impl Component for Goal {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        if play.hero_touches(box_of(cx.actor, self.size)) {
            play.win();
        }
    }
}
