//! The hero's attack.

use super::movement::HeroMovement;
use crate::base::{Rect, Vec2, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Buttons, Component, Cx, update_order};
use crate::game::rules::Play;

/// The number key that shows a punch also throws one.
const PUNCH_DIGIT: u8 = 3;
/// How long a punch can hit. The next one cannot begin sooner.
const HIT_TICKS: u32 = 9;
const ANIMATION_TICKS: u32 = 12;
const FIST_SIZE: Vec2 = vec2(20.0, 20.0);
/// From the hero's middle to the fist's, as a share of the fist's size.
const FIST_OFFSET: f32 = 0.6;

/// Throws punches, and publishes where the fist is.
#[derive(Clone)]
pub(crate) struct HeroPunch {
    ticks_since_punch: u32,
}

impl Default for HeroPunch {
    fn default() -> Self {
        Self {
            ticks_since_punch: u32::MAX,
        }
    }
}

impl HeroPunch {
    pub(crate) fn has_just_begun(&self) -> bool {
        self.ticks_since_punch == 0
    }

    pub(crate) fn is_showing(&self) -> bool {
        self.ticks_since_punch < ANIMATION_TICKS
    }

    fn can_hit(&self) -> bool {
        self.ticks_since_punch < HIT_TICKS
    }
}

impl Component for HeroPunch {
    const ORDER: i32 = update_order::STEER;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        if play.hero.requests.arrive {
            *self = Self::default();
        }
        self.ticks_since_punch = self.ticks_since_punch.saturating_add(1);
        if play.hero.is_frozen {
            return;
        }

        let command = play.hero.command(&mut cx.siblings);
        let is_asked_for =
            command.pressed.contains(Buttons::ATTACK) || command.digit == Some(PUNCH_DIGIT);
        if is_asked_for && !self.can_hit() {
            self.ticks_since_punch = 0;
            play.sound(Effect::Punch);
        }

        play.hero.fist = None;
        if self.can_hit()
            && let Some(movement) = cx.siblings.get::<HeroMovement>()
        {
            let size = FIST_SIZE * play.plan.metrics.scale;
            let center = play.hero.center() + movement.facing * size * FIST_OFFSET;
            play.hero.fist = Some(Rect::around(center, size).covering_pixels());
        }
    }
}
