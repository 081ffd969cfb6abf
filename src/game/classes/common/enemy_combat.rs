//! What all enemies have in common: they hurt the hero, and can be beaten.

use super::{animation_of, box_of, make_creature, show_clip};
use crate::base::{IVec2, PixelRect, Vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Component, Cx, Siblings, State};
use crate::engine::components::RouteComponent;
use crate::game::draw::Burst;
use crate::game::rules::{FixtureKind, Play, View};
use crate::game::spawn::Spawning;

const HIT_SHAKE: f32 = 2.0;
/// Longer than a punch lasts, and than a bounce takes to clear the enemy.
const DAZED_TICKS: u32 = 40;
const BLINK_TICKS: u32 = 8;
const BLINK_OPACITY: f32 = 0.35;

/// Hurts the hero at a touch, and dies of punches or stomps.
#[derive(Clone)]
pub struct EnemyCombat {
    /// Its box, which stands on its actor.
    pub size: IVec2,
    /// How many more hits beat it; none if it cannot be beaten.
    pub(crate) health: Option<u32>,
    pub(crate) full_health: u32,
    /// How many hearts its touch costs.
    pub(crate) damage: u8,
    pub(crate) can_be_stomped: bool,
    pub(crate) has_armor: bool,
    /// Whether a blow glanced off its armor on the last tick.
    was_glanced: bool,
    /// Until it can hit or be hit again.
    pub(crate) dazed_ticks: u32,
    /// Its object, if it was placed in the map.
    pub(crate) index: Option<u32>,
    clip: &'static str,
}

impl EnemyCombat {
    /// For an enemy with a box of `size`, which costs one heart and is beaten by one hit.
    pub fn new(size: IVec2) -> Self {
        Self {
            size,
            health: Some(1),
            full_health: 1,
            damage: 1,
            can_be_stomped: true,
            has_armor: false,
            was_glanced: false,
            dazed_ticks: 0,
            index: None,
            clip: "move",
        }
    }

    fn fight(&mut self, actor: &mut Actor, siblings: &mut Siblings<'_>, play: &mut Play) {
        let area = box_of(actor, self.size);
        let center = area.to_rect().center();
        let is_stomped = self.can_be_stomped && is_stomped(play, area);
        if is_stomped {
            play.hero.motion.bounce();
        }
        let is_punched = play.hero_punches(area);
        let is_strong = is_punched && (play.hero.blow.is_pound || play.hero.blow.is_on_beat);
        let is_glanced = self.has_armor && !is_strong && (is_stomped || is_punched);
        if is_glanced && !self.was_glanced {
            play.announce(Effect::Miss, Burst::Scuff, center);
        }
        self.was_glanced = is_glanced;

        if self.dazed_ticks > 0 {
            self.recover(siblings);
        } else if let Some(health) = self.health
            && (is_stomped || is_punched)
            && !is_glanced
        {
            self.health = Some(health - 1);
            self.take_hit(actor, play, center);
        } else if self.damage > 0 && self.bites(play, area) {
            play.damage(self.damage, Some(center));
        } else if area.y > play.plan.bounds.bottom() && siblings.get::<RouteComponent>().is_none() {
            actor.state = State::Dead;
            if let Some(index) = self.index {
                play.fallen.push(index);
            }
        }
    }

    /// A hero who is bouncing off its armor is still inside its box for a few ticks.
    fn bites(&self, play: &Play, area: PixelRect) -> bool {
        let motion = &play.hero.motion;
        let is_bouncing_off =
            self.has_armor && motion.velocity.y < 0.0 && motion.body.area.y < area.y;
        motion.hurtbox().overlaps(area) && !is_bouncing_off
    }

    fn take_hit(&mut self, actor: &mut Actor, play: &mut Play, center: Vec2) {
        if self.health == Some(0) {
            actor.state = State::Dead;
            play.burst(Burst::Poof, center);
        }
        self.dazed_ticks = DAZED_TICKS;
        play.announce(Effect::Hit, Burst::Spark, center);
        play.shake(HIT_SHAKE);
    }

    fn recover(&mut self, siblings: &mut Siblings<'_>) {
        self.dazed_ticks -= 1;
        let clip = if self.dazed_ticks > 0 {
            "hurt"
        } else {
            self.clip
        };
        let is_faint = self.dazed_ticks % BLINK_TICKS >= BLINK_TICKS / 2;
        let opacity = if is_faint { BLINK_OPACITY } else { 1.0 };
        show_clip(siblings, clip, opacity);
        if let Some(sprite) = animation_of(siblings) {
            sprite.look.color = sprite.look.color.with_alpha(255).faded(opacity);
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

/// The combat component of `actor`. If it has none yet, it gets one that neither hurts nor can be hurt.
pub(crate) fn combat_of<'a>(
    spawning: &mut Spawning<'_>,
    actor: &'a mut Blueprint,
) -> &'a mut EnemyCombat {
    if actor.get_mut::<EnemyCombat>().is_none() {
        let size = make_creature(spawning, actor);
        actor.add(EnemyCombat {
            health: None,
            damage: 0,
            can_be_stomped: false,
            index: (spawning.index != Spawning::NO_INDEX).then_some(spawning.index),
            ..EnemyCombat::new(size)
        });
        // A component that moves it declares wherever it may get to.
        if !spawning.class.traits.roams {
            spawning.declare(FixtureKind::Bouncer, box_of(&actor.actor, size));
        }
    }
    actor.get_mut().expect("it was added above")
}
