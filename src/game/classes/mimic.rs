//! A door that opens for a dance.

use std::sync::Arc;

use super::parts::{PROP, SPRITE, box_of, show, start_open};
use super::{Class, Property, Spawning};
use crate::base::{Color, IVec2, Rect, Result, Vec2, vec2};
use crate::content::model::sound::Effect;
use crate::content::model::sprites::Clip;
use crate::engine::actor::{
    Actor, Blueprint, Component, Cx, DrawContext, draw_order, update_order,
};
use crate::engine::components::{AnimSpriteComponent, Look};
use crate::engine::physics::Block;
use crate::game::{ANIMATIONS, Burst, FixtureKind, Play, View};

const DANCE: Property = Property::whole(
    "dance",
    4,
    (0.0, 9.0),
    "the number key whose animation it wants",
);
const WATCHING_DISTANCE: f32 = 48.0;
/// From the door's feet to those of the dancer in its window.
const WINDOW_SILL: Vec2 = vec2(0.0, -11.0);
/// A player who has watched this long is told the key.
const TICKS_TO_HINT: u32 = 420;

pub const CLASS: Class = Class {
    name: "mimic",
    doc: "A solid door that shows a dance, and opens when the hero does the same within three tiles.",
    properties: &[DANCE, SPRITE],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let (size, dance) = (
        spawning.size_or(actor, vec2(32.0, 48.0)),
        spawning.number(DANCE) as u8,
    );
    let hint = format!("Dance along: press {dance}.").into();
    let is_open = spawning.was_used();
    actor.add(Mimic {
        size,
        dance,
        hint,
        watched: 0,
        is_open,
        index: spawning.index,
    });
    spawning.declare(FixtureKind::DanceDoor(dance), box_of(&actor.actor, size));
    spawning.dress(actor, "mimic", "shut", PROP);
    if is_open {
        start_open(actor);
        return Ok(());
    }

    let sheet = spawning.art.sheet("hero");
    let clip = Clip {
        loops: true,
        ..sheet.clip(ANIMATIONS[usize::from(dance)])
    };
    let order = if spawning.plan.view == View::Top {
        draw_order::ACTOR
    } else {
        PROP.draw_order
    };
    let sprite = AnimSpriteComponent::new(sheet, clip).with_look(Look::at_order(order));
    actor.add(Dancer {
        sprite,
        scale: spawning.plan.metrics.scale,
    });
    Ok(())
}

#[derive(Clone)]
struct Mimic {
    size: IVec2,
    dance: u8,
    hint: Arc<str>,
    watched: u32,
    is_open: bool,
    index: u32,
}

impl Component for Mimic {
    const ORDER: i32 = update_order::BLOCK;

    fn update(&mut self, cx: &mut Cx<'_>) {
        if self.is_open {
            return;
        }
        let (play, area) = (Play::of(cx.shared), box_of(cx.actor, self.size));
        let is_near = play.hero_touches(area.grown(play.plan.metrics.pixels(WATCHING_DISTANCE)));
        self.watched = self.watched.saturating_add(is_near.into());
        self.is_open = is_near && play.hero.chosen == Some(self.dance);
        if !self.is_open {
            if is_near && self.watched > TICKS_TO_HINT {
                play.say(&self.hint, cx.actor.position - vec2(0.0, area.h as f32));
            }
            return cx.stage.add_block(Block::solid(area));
        }
        play.mark_progress(self.index);
        play.announce(Effect::Mimic, Burst::Confetti, area.to_rect().center());
        show(&mut cx.siblings, "open", 0.0);
        if let Some(dancer) = cx.siblings.get::<Dancer>() {
            dancer.sprite.look.color = Color::CLEAR;
        }
    }
}

#[derive(Clone)]
struct Dancer {
    sprite: AnimSpriteComponent,
    scale: f32,
}

impl Dancer {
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
        self.sprite.update(cx);
    }

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        self.sprite.draw_order_in_view(&self.pose(actor), view)
    }

    fn draw(&self, actor: &Actor, scene: &mut DrawContext<'_>) {
        self.sprite.draw(&self.pose(actor), scene);
    }
}
