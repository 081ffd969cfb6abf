//! The sounds and the dust of the hero's moves.

use super::movement::HeroMovement;
use super::{MotionEvents, SharedHero, Stance};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Component, Cx, update_order};
use crate::game::draw::Burst;
use crate::game::rules::Play;

/// Slower than this, in pixels a second, the hero's feet make no sound.
const QUIET_SPEED: f32 = 60.0;
const TICKS_PER_FOOTFALL: u32 = 15;

/// Announces each splash, jump, landing and running step.
#[derive(Clone)]
pub(crate) struct HeroFootsteps;

impl Component for HeroFootsteps {
    const ORDER: i32 = update_order::STEER;
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let hero = play.hero;
        if hero.is_frozen {
            return;
        }
        let Some(movement) = cx.siblings.get::<HeroMovement>() else {
            return;
        };
        if movement.events.contains(MotionEvents::SPLASHED) {
            play.announce(Effect::Splash, Burst::Splash, hero.center());
        } else if movement.events.contains(MotionEvents::JUMPED) {
            let take_off = hero.previous_area.to_rect().feet();
            play.announce(Effect::Jump, Burst::Dust, take_off);
        } else if movement.events.contains(MotionEvents::LANDED) {
            play.announce(Effect::Land, Burst::Dust, hero.motion.feet());
        } else if is_footfall(&hero) && !play.plan.metrics.flight {
            play.announce(Effect::Step, Burst::Scuff, hero.motion.feet());
        }
    }
}

fn is_footfall(hero: &SharedHero) -> bool {
    hero.motion.stance == Stance::Ground
        && hero.motion.velocity.length() > QUIET_SPEED
        && hero.ticks_since_arrival.is_multiple_of(TICKS_PER_FOOTFALL)
}
