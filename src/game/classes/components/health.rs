//! Can be beaten.

use crate::base::{Color, Diagnostic, Rect, Result, vec2};
use crate::engine::actor::{
    Actor, Blueprint, Component, Cx, DrawContext, draw_order, update_order,
};
use crate::game::classes::common::{EnemyCombat, SETS, SPRITE, above, combat_of};
use crate::game::draw::{NIGHT, draw_box};
use crate::game::spawn::{Class, ClassTraits, Property, Spawning};

pub(crate) const HEALTH: Property =
    Property::whole("health", 1, (1.0, 1000.0), "how many hits beat it");
const STOMPABLE: Property = Property::flag("stompable", true, "whether landing on it is a hit");

/// Lengths are pixels on 16 px tiles.
const BAR_WIDTH: f32 = 24.0;
const BAR_HEIGHT: f32 = 2.0;
const BAR_CLEARANCE: f32 = 14.0;
const BAR_COLOR: Color = Color::hex(0xf2695c);

pub(crate) const CLASS: Class = Class {
    name: "health",
    doc: "Is beaten by punches and stomps, and is then on. It counts among the `enemies`.",
    properties: &[HEALTH, STOMPABLE, SETS, SPRITE],
    spawn,
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    can_be_spawned: true,
    ..ClassTraits::DEFAULT
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let health = spawning.number(HEALTH) as u32;
    let can_be_stomped = spawning.flag(STOMPABLE);
    if spawning.waits_for_no_enemies() {
        spawning.report(Diagnostic::error(
            "this enemy waits for itself: it counts among the 'enemies' before it appears; \
             let the others set a flag, and wait for all of that",
        ));
    }
    let combat = combat_of(spawning, actor);
    combat.health = Some(health);
    combat.full_health = health;
    combat.can_be_stomped = can_be_stomped;
    let scale = spawning.plan.metrics.scale;
    let height = combat.size.y as f32 + BAR_CLEARANCE * scale;
    if health > 1 {
        actor.add(HealthBar {
            share_left: 1.0,
            height,
            scale,
        });
    }
    Ok(())
}

/// Shows over an enemy that has been hit how much health it has left.
#[derive(Clone)]
struct HealthBar {
    share_left: f32,
    /// Above the actor's feet.
    height: f32,
    scale: f32,
}

impl HealthBar {
    fn area(&self, actor: &Actor) -> Rect {
        let size = vec2(BAR_WIDTH, BAR_HEIGHT) * self.scale;
        Rect::around(above(actor, self.height).round(), size)
    }
}

impl Component for HealthBar {
    const ORDER: i32 = update_order::ANIMATE;
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        if let Some(combat) = cx.siblings.get::<EnemyCombat>() {
            self.share_left = combat.health.unwrap_or(0) as f32 / combat.full_health as f32;
        }
    }

    fn draw_order_in_view(&self, actor: &Actor, view: Rect) -> Option<i32> {
        let is_shown = self.share_left < 1.0 && self.area(actor).overlaps(view);
        is_shown.then_some(draw_order::EFFECT)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        let whole = self.area(actor);
        let left = Rect {
            w: (whole.w * self.share_left).ceil(),
            ..whole
        };
        draw_box(whole.grown(self.scale), NIGHT, context);
        draw_box(left, BAR_COLOR, context);
    }
}
