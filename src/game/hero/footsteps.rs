//! The sounds and the dust of the hero's moves.

use super::movement::HeroMovement;
use super::{MotionEvents, SharedHero, SpecialMove, Stance};
use crate::base::Vec2;
use crate::content::model::sound::Effect;
use crate::engine::actor::{Component, Cx, update_order};
use crate::game::draw::Burst;
use crate::game::rules::Play;

/// Slower than this, in pixels a second, the hero's feet make no sound.
const QUIET_SPEED: f32 = 60.0;
const TICKS_PER_FOOTFALL: u32 = 15;
const TICKS_PER_DASH_PUFF: u32 = 3;
const TICKS_PER_SCUFF: u32 = 7;
/// How far the view shakes, in pixels.
const POUND_SHAKE: f32 = 2.5;

/// Announces each splash, jump, landing, running step and special move.
#[derive(Clone)]
pub(crate) struct HeroFootsteps;

impl Component for HeroFootsteps {
    const ORDER: i32 = update_order::STEER;
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        if play.hero.is_frozen {
            return;
        }
        let Some(movement) = cx.siblings.get::<HeroMovement>() else {
            return;
        };
        announce_events(movement.events, play);
        leave_trail(movement.facing, play);
    }
}

fn announce_events(events: MotionEvents, play: &mut Play) {
    let hero = play.hero;
    let feet = hero.motion.feet();
    let take_off = hero.previous_area.to_rect().feet();
    if events.contains(MotionEvents::SPLASHED) {
        play.announce(Effect::Splash, Burst::Splash, hero.center());
    } else if events.contains(MotionEvents::BOUNCED) {
        play.announce(Effect::Spring, Burst::Dust, take_off);
    } else if events.contains(MotionEvents::POUNDED) {
        play.announce(Effect::Pound, Burst::Poof, feet);
        play.shake(POUND_SHAKE);
    } else if events.contains(MotionEvents::DASHED) {
        play.announce(Effect::Dash, Burst::Dust, take_off);
    } else if events.contains(MotionEvents::WOUND_UP) {
        play.sound(Effect::Punch);
    } else if events.contains(MotionEvents::AIR_JUMPED) {
        play.announce(Effect::AirJump, Burst::Dust, take_off);
    } else if events.contains(MotionEvents::JUMPED) {
        play.announce(Effect::Jump, Burst::Dust, take_off);
    } else if events.contains(MotionEvents::LANDED) {
        play.announce(Effect::Land, Burst::Dust, feet);
    } else if events.contains(MotionEvents::BEGAN_GLIDING) {
        play.sound(Effect::Glide);
    } else if is_footfall(&hero) && !play.metrics.flight {
        play.announce(Effect::Step, Burst::Scuff, feet);
    }
}

/// The dust behind a special move.
fn leave_trail(facing: Vec2, play: &mut Play) {
    let hero = play.hero;
    let is_due = |ticks: u32| hero.ticks_since_arrival.is_multiple_of(ticks);
    match hero.motion.special {
        Some(SpecialMove::Dash) if is_due(TICKS_PER_DASH_PUFF) => {
            play.burst(Burst::Dust, hero.motion.feet());
        }
        Some(SpecialMove::WallSlide) if is_due(TICKS_PER_SCUFF) => {
            let hand = hero.center() + facing * play.metrics.body.x as f32 / 2.0;
            play.announce(Effect::Step, Burst::Scuff, hand);
        }
        Some(SpecialMove::Glide) if is_due(TICKS_PER_SCUFF) => {
            play.burst(Burst::Scuff, hero.center());
        }
        _ => {}
    }
}

fn is_footfall(hero: &SharedHero) -> bool {
    hero.motion.stance == Stance::Ground
        && hero.motion.velocity.length() > QUIET_SPEED
        && hero.ticks_since_arrival.is_multiple_of(TICKS_PER_FOOTFALL)
}
