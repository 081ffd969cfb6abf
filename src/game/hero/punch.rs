//! The hero's attack.

use super::movement::HeroMovement;
use super::shared_hero::Blow;
use super::{MotionEvents, SpecialMove};
use crate::base::{PixelRect, Rect, Vec2, vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Buttons, Component, Cx, update_order};
use crate::game::draw::Burst;
use crate::game::rules::{Play, View};

/// The number key that shows a punch also throws one.
const PUNCH_DIGIT: u8 = 3;
/// How long a punch can hit. The next one cannot begin sooner.
const HIT_TICKS: u32 = 9;
const ANIMATION_TICKS: u32 = 12;
const FIST_SIZE: Vec2 = vec2(20.0, 20.0);
/// A blow on the beat is so many times as large.
const BEAT_GAIN: f32 = 1.6;
/// From the hero's middle to the fist's, as a share of the fist's size.
const FIST_OFFSET: f32 = 0.6;
/// The fist's middle is at most this far inside the hero's box.
const EDGE_INSET: f32 = 2.0;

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
        let Some(movement) = cx.siblings.get::<HeroMovement>() else {
            return;
        };
        let motion = play.hero.motion;
        if movement.events.contains(MotionEvents::WOUND_UP) {
            play.hero.blow = Blow {
                is_pound: true,
                is_on_beat: motion.is_on_beat,
            };
        }
        let has_landed_pound = movement.events.contains(MotionEvents::POUNDED);
        if motion.special == Some(SpecialMove::Pound) || has_landed_pound {
            *self = Self::default();
            let is_hitting = motion.is_pounding() || has_landed_pound;
            let fist = pound_box(motion.body.area, fist_size(play), has_landed_pound);
            play.hero.fist = is_hitting.then_some(fist);
            return;
        }

        let is_asked_for =
            command.pressed.contains(Buttons::ATTACK) || command.digit == Some(PUNCH_DIGIT);
        if is_asked_for && !self.can_hit() {
            self.ticks_since_punch = 0;
            // From above there is no air to drop through, so the punch itself pounds the ground.
            let is_pound = play.plan.view == View::Top && play.metrics.stats.ground_pound;
            play.hero.blow = Blow {
                is_pound,
                is_on_beat: motion.is_on_beat,
            };
            let sound = if is_pound {
                Effect::Pound
            } else {
                Effect::Punch
            };
            play.sound(sound);
        }

        play.hero.fist = None;
        if self.can_hit() {
            let size = fist_size(play);
            // The fist of a large hero still sticks out of its box.
            let to_edge = play.metrics.body.as_vec2() / 2.0 - EDGE_INSET * play.metrics.scale;
            let offset = (size * FIST_OFFSET).max(to_edge);
            let center = play.hero.center() + movement.facing * offset;
            play.hero.fist = Some(Rect::around(center, size).covering_pixels());
            if play.hero.blow.is_on_beat && self.has_just_begun() {
                play.burst(Burst::Sparkle, center);
            }
        }
    }
}

fn fist_size(play: &Play) -> Vec2 {
    let gain = if play.hero.blow.is_on_beat {
        BEAT_GAIN
    } else {
        1.0
    };
    FIST_SIZE * gain * play.metrics.scale
}

/// What a ground pound hits: what is under the feet, and as it lands what is beside them too.
fn pound_box(body: PixelRect, fist_size: Vec2, has_landed: bool) -> PixelRect {
    let mut size = vec2(body.w as f32, fist_size.y);
    if has_landed {
        size.x += fist_size.x;
    }
    Rect::around(body.to_rect().feet(), size).covering_pixels()
}
