//! Solid until a key or its condition opens it.

use std::sync::Arc;

use super::common::{
    COLOR, DOORWAY_SIZE, PROP_LOOK, SETS, SPRITE, above, box_of, color_of, show_clip, show_open,
    start_open,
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
    doc: "Solid until the hero brings a key of its colour. A wired door is open while its condition holds, and takes no key.",
    properties: &[COLOR, SETS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    carries_hero: true,
    can_be_opened: true,
    uses_condition: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, DOORWAY_SIZE);
    let (lock, color, hint) = if spawning.has_condition() {
        // The usual gold would say that a gold key opens it.
        let has_own_color = COLOR.read_text(spawning.object) != Ok(COLOR.default.to_string());
        let color = if has_own_color {
            color_of(spawning.object)
        } else {
            Color::WHITE
        };
        (Lock::Condition, color, "Shut. Something else opens it.")
    } else {
        let color = color_of(spawning.object);
        (
            Lock::Key(color),
            color,
            "Locked. Find the key of its colour.",
        )
    };
    let is_open = spawning.was_used() && lock != Lock::Condition;
    actor.add(Door {
        size,
        lock,
        hint: hint.into(),
        is_open,
        is_new: true,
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
    /// Whether this is its first tick, on which it takes its state with no sound.
    is_new: bool,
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
            Lock::Condition => {
                self.is_open = play.wiring.gate(self.index) == Some(true);
                play.wiring.set_active(self.index, self.is_open);
            }
            Lock::Key(color) if is_hero_near && !was_open => self.try_key(play, color),
            Lock::Key(_) => {}
        }
        let is_new = std::mem::take(&mut self.is_new);
        if is_new && self.is_open && self.lock == Lock::Condition {
            show_open(&mut cx.siblings);
        } else if self.is_open != was_open {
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
