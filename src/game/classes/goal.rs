//! The end of a level.

use super::parts::{PROP, SPRITE, box_of};
use super::{Class, Spawning};
use crate::base::{IVec2, Result, vec2};
use crate::engine::actor::{Blueprint, Component, Cx};
use crate::game::{FixtureKind, Play};

pub const CLASS: Class = Class {
    name: "goal",
    doc: "Wins the level.",
    properties: &[SPRITE],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, vec2(32.0, 32.0));
    spawning.declare(FixtureKind::Goal, box_of(&actor.actor, size));
    spawning.dress(actor.add(Goal { size }), "goal", "idle", PROP);
    Ok(())
}

#[derive(Clone)]
struct Goal {
    size: IVec2,
}

impl Component for Goal {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        if play.hero_touches(box_of(cx.actor, self.size)) {
            play.win();
        }
    }
}
