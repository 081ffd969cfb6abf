//! What all enemies have in common: they hurt the hero, and can be beaten.

use super::{box_of, show_clip};
use crate::base::{IVec2, PixelRect, Vec2, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx, Siblings, State, draw_order};
use crate::engine::components::{Look, RouteComponent};
use crate::game::draw::Burst;
use crate::game::rules::{Play, View};
use crate::game::spawn::Spawning;

const SIDE_BODY: Vec2 = vec2(12.0, 11.0);
const TOP_BODY: Vec2 = vec2(10.0, 8.0);
/// An enemy that shows a tile has a box of this share of the tile, up to so many times the usual one.
const TILE_BODY_SHARE: f32 = 0.75;
const MAX_BODY_FACTOR: f32 = 8.0;
const DEFEAT_SHAKE: f32 = 2.0;

/// Hurts the hero at a touch, and dies of a punch or a stomp.
#[derive(Clone)]
pub struct EnemyCombat {
    /// Its box, which stands on its actor.
    pub size: IVec2,
    clip: &'static str,
    /// Its object, if it was placed in the map.
    index: Option<u32>,
}

impl EnemyCombat {
    /// For an enemy with a box of `size`.
    pub fn new(size: IVec2) -> Self {
        Self {
            size,
            clip: "move",
            index: None,
        }
    }

    fn fight(&self, actor: &mut Actor, siblings: &mut Siblings<'_>, play: &mut Play) {
        let area = box_of(actor, self.size);
        let center = area.to_rect().center();
        let is_stomped = is_stomped(play, area);
        if is_stomped || play.hero_punches(area) {
            actor.state = State::Dead;
            play.announce(Effect::Hit, Burst::Poof, center);
            play.burst(Burst::Spark, center);
            play.shake(DEFEAT_SHAKE);
            if is_stomped {
                play.hero.motion.bounce();
            }
        } else if play.hero.motion.hurtbox().overlaps(area) {
            play.hurt(center);
        } else if area.y > play.plan.bounds.bottom() && siblings.get::<RouteComponent>().is_none() {
            actor.state = State::Dead;
            if let Some(index) = self.index {
                play.fallen.push(index);
            }
        }
    }

    fn face_the_way_it_goes(&mut self, actor: &mut Actor, siblings: &mut Siblings<'_>, view: View) {
        let moved = actor.moved();
        actor.face(moved.x);
        if view == View::Side || moved == Vec2::ZERO {
            return;
        }
        let clip = if moved.x != 0.0 {
            "move"
        } else if moved.y > 0.0 {
            "move_down"
        } else {
            "move_up"
        };
        if clip != self.clip {
            self.clip = clip;
            show_clip(siblings, clip, 1.0);
        }
    }
}

impl Component for EnemyCombat {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        self.fight(cx.actor, &mut cx.siblings, play);
        self.face_the_way_it_goes(cx.actor, &mut cx.siblings, play.plan.view);
    }
}

/// Whether the hero has come down on the upper half of `area`.
fn is_stomped(play: &Play, area: PixelRect) -> bool {
    if !play.hero_touches(area) || play.plan.view == View::Top || play.hero.is_reeling {
        return false;
    }
    let feet_before = play.hero.previous_area.bottom();
    let feet_now = play.hero.motion.body.area.bottom();
    feet_now > feet_before && feet_before <= area.y + area.h / 2
}

/// Makes `actor` an enemy that looks like `sheet`, and returns the size of its box.
pub(crate) fn make_enemy(spawning: &mut Spawning<'_>, actor: &mut Blueprint, sheet: &str) -> IVec2 {
    let body = match spawning.plan.view {
        View::Side => SIDE_BODY,
        View::Top => TOP_BODY,
    };
    let usual_size = body * spawning.plan.metrics.scale;
    let object_size = spawning.size_or(actor, SIDE_BODY).as_vec2();
    let size = if spawning.object.gid.is_empty() {
        usual_size
    } else {
        (object_size * TILE_BODY_SHARE).min(usual_size * MAX_BODY_FACTOR)
    };
    spawning.dress(actor, sheet, "move", Look::at_order(draw_order::ENEMY));

    let size = size.as_ivec2().max(IVec2::ONE);
    let mut combat = EnemyCombat::new(size);
    if spawning.index != Spawning::NO_INDEX {
        combat.index = Some(spawning.index);
    }
    actor.add(combat);
    size
}
