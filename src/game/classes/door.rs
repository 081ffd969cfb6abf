//! Solid until a key or a bell opens it.

use std::sync::Arc;

use super::common::{
    COLOR, DOORWAY_SIZE, PROP_LOOK, SPRITE, above, box_of, color_of, show_clip, start_open,
};
use crate::base::{Color, IVec2, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Blueprint, Component, Cx, update_order};
use crate::engine::components::Look;
use crate::engine::physics::Block;
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Lock, Play};
use crate::game::spawn::{Class, ClassTraits, Spawning};

/// How near the hero must come to use a key or to read the hint.
const DOORSTEP: f32 = 4.0;

pub(crate) const CLASS: Class = Class {
    name: "door",
    doc: "Solid until the hero brings a key of its colour. If a bell names it, only that bell opens it.",
    properties: &[COLOR, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    receives_signals: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, DOORWAY_SIZE);
    let lock = match spawning.registry.links.signal_to(spawning.object) {
        Some(signal) => Lock::Signal(signal),
        None => Lock::Key(color_of(spawning.object)),
    };
    let is_open = match lock {
        Lock::Signal(signal) => spawning.registry.links.was_sent_earlier(signal),
        Lock::Key(_) => spawning.was_used(),
    };
    let (color, hint) = match lock {
        Lock::Signal(_) => (Color::WHITE, "A bell opens this door."),
        Lock::Key(color) => (color, "Locked. Find the key of its colour."),
    };
    actor.add(Door {
        size,
        lock,
        hint: hint.into(),
        is_open,
        index: spawning.index,
    });
    spawning.declare(FixtureKind::Door(lock), box_of(&actor.actor, size));
    spawning.dress_box(actor, "door", "shut", Look { color, ..PROP_LOOK }, size);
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
    /// Uses up a key of this colour, if the hero has one.
    fn try_key(&mut self, play: &mut Play, color: Color) {
        let Some(place) = play.keys.iter().position(|key| *key == color) else {
            return;
        };
        play.keys.remove(place);
        play.mark_used(self.index);
        self.is_open = true;
    }
}

impl Component for Door {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        let is_hero_near = play.hero_is_near(area, DOORSTEP);
        let was_open = self.is_open;
        match self.lock {
            Lock::Signal(signal) => self.is_open = play.has_signal(signal),
            Lock::Key(color) if is_hero_near && !was_open => self.try_key(play, color),
            Lock::Key(_) => {}
        }
        if self.is_open != was_open {
            play.announce(Effect::Door, Burst::Dust, cx.actor.position);
            if self.is_open {
                show_clip(&mut cx.siblings, "open", 0.0);
            } else {
                show_clip(&mut cx.siblings, "shut", 1.0);
            }
        }
        if !self.is_open {
            cx.stage.add_block(Block::solid(area));
            if is_hero_near {
                play.say(&self.hint, above(cx.actor, area.h as f32));
            }
        }
    }
}
