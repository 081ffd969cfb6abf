//! Opens one door of its colour.

use super::parts::{COLOR, PICKUP, SPRITE, TILE, box_of, color_of};
use super::{Class, ClassTraits, Spawning};
use crate::base::{Color, IVec2, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx, State};
use crate::engine::components::Look;
use crate::game::{Burst, FixtureKind, Lock, Play};

pub const CLASS: Class = Class {
    name: "key",
    doc: "Opens one door of its colour.",
    properties: &[COLOR, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    opens_doors: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let (size, color) = (spawning.size_or(actor, TILE), color_of(spawning.object));
    actor.add(Key {
        size,
        color,
        index: spawning.index,
    });
    spawning.declare(
        FixtureKind::Opener(Lock::Key(color)),
        box_of(&actor.actor, size),
    );
    spawning.dress(actor, "key", "idle", Look { color, ..PICKUP });
    Ok(())
}

#[derive(Clone)]
struct Key {
    size: IVec2,
    color: Color,
    index: u32,
}

impl Component for Key {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let (play, area) = (Play::of(cx.shared), box_of(cx.actor, self.size));
        if play.hero_touches(area) {
            cx.actor.state = State::Dead;
            play.keyring.push(self.color);
            play.mark_progress(self.index);
            play.announce(Effect::Key, Burst::Sparkle, area.to_rect().center());
        }
    }
}
