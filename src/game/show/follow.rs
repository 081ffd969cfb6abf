//! Where the camera looks, and how closely.

use crate::base::{IVec2, Vec2, vec2};
use crate::engine::actor::DrawContext;
use crate::game::plan::LevelPlan;
use crate::game::{Outcome, Play, Stance, View};

/// The view that the art is made for.
pub const HOME_VIEW: Vec2 = vec2(384.0, 216.0);
const MAX_LEAD: Vec2 = vec2(36.0, 16.0);
/// How much the camera gains on the hero for each pixel that it moves.
const LEAD_GAIN: f32 = 0.35;
const EYE_HEIGHT: f32 = 30.0;
const HALF_A_HERO: f32 = 9.0;
/// In a fall faster than this, the camera looks down by the excess times [`FALL_LEAD_SECONDS`].
const PLUNGE_SPEED: f32 = 190.0;
const FALL_LEAD_SECONDS: f32 = 0.8;
/// From the side, a jump this high above the last footing does not move the camera.
const HEADROOM: f32 = 64.0;
const MAX_LAG: f32 = 22.0;
const EASING: f32 = 0.1;
const CURTAIN_STEP: f32 = 1.0 / 12.0;

/// The whole-number zoom, or for large tiles the halving, that shows about as many tiles as [`HOME_VIEW`].
pub fn suitable_zoom(scale: f32, window: IVec2) -> f32 {
    let ideal = (window.as_vec2() / HOME_VIEW).min_element() / scale;
    match ideal >= 0.7 {
        true => (ideal + if scale > 1.0 { 0.35 } else { 0.0 })
            .floor()
            .max(1.0),
        false => ideal.max(1.0 / 64.0).log2().round().exp2(),
    }
}

/// Looks ahead of the hero. From the side it keeps to the height of the ground, so that jumps do not rock it.
#[derive(Clone, Copy, Debug)]
pub struct Follow {
    view: View,
    scale: f32,
    /// From the hero to the camera's centre, before the last tick and after it.
    lead: [Vec2; 2],
    /// The feet that the camera is level with, likewise.
    level: [f32; 2],
    footing: f32,
    /// How dark the view is, around a death or a portal.
    curtain: f32,
}

impl Follow {
    pub fn new(plan: &LevelPlan) -> Self {
        let (view, scale, footing) = (plan.view, plan.metrics.scale, plan.start.y);
        Self {
            view,
            scale,
            lead: [Vec2::ZERO; 2],
            level: [footing; 2],
            footing,
            curtain: 0.0,
        }
    }

    pub fn tick(&mut self, play: &Play) {
        let (hero, scale) = (&play.hero, self.scale);
        let feet = hero.motion.feet();
        if hero.since_arrival == 0 {
            *self = Self {
                lead: [Vec2::ZERO; 2],
                level: [feet.y; 2],
                footing: feet.y,
                curtain: 1.0,
                ..*self
            };
            return;
        }
        let fading = hero.outcome == Outcome::Dead && hero.since_ending > 24;
        self.curtain =
            (self.curtain + if fading { CURTAIN_STEP } else { -CURTAIN_STEP }).clamp(0.0, 1.0);

        // Only the hero's own steps add to the lead, so the camera stops when it does.
        let stepped = (hero.motion.body.area.min() - hero.previous_area.min()).as_vec2();
        let stepped = Vec2::select(
            (stepped * hero.motion.velocity).cmpgt(Vec2::ZERO),
            stepped,
            Vec2::ZERO,
        );
        self.lead = [
            self.lead[1],
            (self.lead[1] + stepped * LEAD_GAIN).clamp(-MAX_LEAD * scale, MAX_LEAD * scale),
        ];

        self.footing = match hero.motion.stance {
            Stance::Jump | Stance::Air => self.footing.clamp(feet.y, feet.y + HEADROOM * scale),
            _ => feet.y,
        };
        let plunge = if self.footing == feet.y {
            (hero.motion.velocity.y - PLUNGE_SPEED).max(0.0)
        } else {
            0.0
        };
        let level = self.level[1]
            + (self.footing + plunge * FALL_LEAD_SECONDS * scale - self.level[1]) * EASING;
        self.level = [
            self.level[1],
            level.clamp(
                feet.y - MAX_LAG * scale,
                feet.y + (HEADROOM + MAX_LAG) * scale,
            ),
        ];
    }

    /// The hero and the lead are rounded apart. Rounding their sum would make the hero tremble on the screen.
    pub fn center(&self, feet: Vec2, progress: f32) -> Vec2 {
        let ahead = feet + self.lead[0].lerp(self.lead[1], progress).round();
        match self.view {
            View::Top => ahead - Vec2::Y * (HALF_A_HERO * self.scale).round(),
            View::Side => ahead.with_y(
                self.level[0] + (self.level[1] - self.level[0]) * progress
                    - EYE_HEIGHT * self.scale,
            ),
        }
    }

    pub fn draw_curtain(&self, scene: &mut DrawContext<'_>) {
        if self.curtain > 0.0 {
            scene
                .frame
                .world
                .fill(scene.frame.canvas_area(), super::NIGHT.faded(self.curtain));
        }
    }
}
