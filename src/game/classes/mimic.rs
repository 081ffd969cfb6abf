//! A door that opens for a dance, or for a phrase in time.

use std::sync::Arc;

use super::common::{PROP_LOOK, SETS, SPRITE, above, box_of, show_clip, start_open};
use super::phrase::{BAR, Caller, NEEDS, PHRASE, add_door_caller};
use crate::base::{Color, IVec2, Rect, Result, Vec2, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{
    Actor, Blueprint, Component, Cx, DrawContext, draw_order, update_order,
};
use crate::engine::components::{AnimSpriteComponent, Look};
use crate::engine::physics::Block;
use crate::game::draw::Burst;
use crate::game::hero::ANIMATIONS;
use crate::game::rules::{FixtureKind, Play, View};
use crate::game::spawn::{Class, Property, Spawning};

const DANCE: Property = Property::whole(
    "dance",
    4,
    (0.0, 9.0),
    "the number key whose animation it wants, if it has no phrase",
);
const USUAL_SIZE: Vec2 = vec2(32.0, 48.0);
const WATCHING_DISTANCE: f32 = 48.0;
/// From the door's feet to those of the dancer in its window.
const WINDOW_SILL: Vec2 = vec2(0.0, -11.0);
/// A player who has watched this long is told the key.
const TICKS_TO_HINT: u32 = 420;

pub(crate) const CLASS: Class = Class {
    name: "mimic",
    doc: "A solid door that shows a dance or a phrase, and opens when the hero does the same within three tiles.",
    properties: &[DANCE, PHRASE, NEEDS, BAR, SETS, SPRITE],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, USUAL_SIZE);
    let dance = spawning.number(DANCE) as u8;
    let is_open = spawning.was_used();
    let has_phrase = !spawning.text(PHRASE).trim().is_empty();
    if has_phrase {
        add_door_caller(spawning, actor, size, WATCHING_DISTANCE)?;
    } else {
        // It is of no use without a phrase, but a bad value is still reported.
        spawning.number(BAR);
    }
    actor.add(Mimic {
        size,
        dance: (!has_phrase).then_some(dance),
        hint: format!("Dance along: press {dance}.").into(),
        ticks_watched: 0,
        is_open,
        index: spawning.index,
    });
    spawning.declare(FixtureKind::DanceDoor(dance), box_of(&actor.actor, size));
    spawning.dress(actor, "mimic", "shut", PROP_LOOK);
    if is_open {
        start_open(actor);
    } else {
        actor.add(Dancer::new(spawning, dance));
    }
    Ok(())
}

#[derive(Clone)]
struct Mimic {
    size: IVec2,
    /// None if it wants a phrase.
    dance: Option<u8>,
    hint: Arc<str>,
    ticks_watched: u32,
    is_open: bool,
    index: u32,
}

impl Component for Mimic {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        if self.is_open {
            return;
        }
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        let is_watching = self.dance.is_some() && play.hero_is_near(area, WATCHING_DISTANCE);
        if is_watching && play.hero.dance == self.dance {
            play.mark_used(self.index);
            play.announce(Effect::Mimic, Burst::Confetti, area.to_rect().center());
        }
        if play.wiring.is_used(self.index) {
            self.is_open = true;
            show_clip(&mut cx.siblings, "open", 0.0);
            if let Some(dancer) = cx.siblings.get::<Dancer>() {
                dancer.sprite.look.color = Color::CLEAR;
            }
            return;
        }
        cx.stage.add_block(Block::solid(area));
        if is_watching {
            self.ticks_watched = self.ticks_watched.saturating_add(1);
            if self.ticks_watched > TICKS_TO_HINT {
                play.say(&self.hint, above(cx.actor, area.h as f32));
            }
        }
    }
}

/// The figure in the door's window, which shows the dance.
#[derive(Clone)]
struct Dancer {
    sprite: AnimSpriteComponent,
    scale: f32,
}

impl Dancer {
    fn new(spawning: &Spawning<'_>, dance: u8) -> Self {
        let sheet = spawning.art.sheet("hero");
        let mut clip = sheet.clip(ANIMATIONS[usize::from(dance)]);
        clip.loops = true;
        let look = match spawning.plan.view {
            View::Side => PROP_LOOK,
            View::Top => Look::at_order(draw_order::ACTOR),
        };
        Self {
            sprite: AnimSpriteComponent::new(sheet, clip).with_look(look),
            scale: spawning.plan.metrics.scale,
        }
    }

    fn pose(&self, door: &Actor) -> Actor {
        let mut pose = Actor::at(door.position + WINDOW_SILL * self.scale);
        pose.scale *= self.scale;
        pose
    }
}

impl Component for Dancer {
    /// After the door's own sprite, so that it is drawn in front.
    const ORDER: i32 = update_order::ANIMATE + 1;
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        if let Some(caller) = cx.siblings.get::<Caller>() {
            self.sprite
                .play_named(caller.clip_called(Play::of(cx.shared).beat));
        }
        self.sprite.update(cx);
    }

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        self.sprite.draw_order_in_view(&self.pose(actor), view)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        self.sprite.draw(&self.pose(actor), context);
    }
}
