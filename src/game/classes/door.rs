//! Solid until a key or a bell opens it.

use std::sync::Arc;

use super::parts::{COLOR, DOORWAY, PROP, SPRITE, box_of, color_of, show, start_open};
use super::{Class, ClassTraits, Spawning};
use crate::base::{Color, IVec2, PixelRect, Result, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::components::Look;
use crate::engine::physics::Block;
use crate::game::{Burst, FixtureKind, Lock, Play};

pub const CLASS: Class = Class {
    name: "door",
    doc: "Solid until the hero brings a key of its colour. If a bell names it, only that bell opens it.",
    properties: &[COLOR, SPRITE],
    spawn,
};

pub const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    receives_signals: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let (size, color) = (spawning.size_or(actor, DOORWAY), color_of(spawning.object));
    let (object, bells) = (spawning.object, &spawning.cast.bell_doors);
    let (lock, color, hint) = match bells
        .get(object.name.as_str())
        .or_else(|| bells.get(&object.id.to_string()))
    {
        Some(bell) => (Lock::Signal(*bell), Color::WHITE, "A bell opens this door."),
        None => (
            Lock::Key(color),
            color,
            "Locked. Find the key of its colour.",
        ),
    };
    let is_open = match lock {
        Lock::Key(_) => spawning.was_used(),
        Lock::Signal(signal) => spawning.cast.rung_signals.contains(&signal),
    };
    actor.add(Door {
        size,
        lock,
        hint: hint.into(),
        is_open,
        index: spawning.index,
    });
    spawning.declare(FixtureKind::Door(lock), box_of(&actor.actor, size));
    spawning.dress_box(actor, "door", "shut", Look { color, ..PROP }, size);
    if is_open {
        start_open(actor);
    }
    Ok(())
}

#[derive(Clone)]
struct Door {
    size: IVec2,
    lock: Lock,
    hint: Arc<str>,
    is_open: bool,
    index: u32,
}

impl Door {
    fn unlock(&self, play: &mut Play, color: Color, doorstep: PixelRect) -> bool {
        let key = play
            .keyring
            .iter()
            .position(|key| *key == color)
            .filter(|_| play.hero_touches(doorstep));
        key.inspect(|key| {
            play.keyring.remove(*key);
            play.mark_progress(self.index);
        })
        .is_some()
    }
}

impl Component for Door {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let (play, area) = (Play::of(cx.shared), box_of(cx.actor, self.size));
        let doorstep = area.grown(play.plan.metrics.pixels(4.0));
        let is_open = match self.lock {
            Lock::Signal(signal) => play.has_rung(signal),
            Lock::Key(color) => self.is_open || self.unlock(play, color, doorstep),
        };
        if std::mem::replace(&mut self.is_open, is_open) != is_open {
            play.announce(Effect::Door, Burst::Dust, cx.actor.position);
            show(
                &mut cx.siblings,
                if is_open { "open" } else { "shut" },
                if is_open { 0.0 } else { 1.0 },
            );
        }
        if !is_open {
            cx.stage.add_block(Block::solid(area));
            if play.hero_touches(doorstep) {
                play.say(&self.hint, cx.actor.position - vec2(0.0, area.h as f32));
            }
        }
    }
}
