//! Where the camera looks, and how closely.

use std::ops::RangeInclusive;

use super::style::{NIGHT, REFERENCE_VIEW};
use crate::base::{IVec2, PixelRect, Vec2, vec2};
use crate::engine::actor::DrawContext;
use crate::engine::physics::{Surface, Terrain};
use crate::game::hero::SharedHero;
use crate::game::plan::LevelPlan;
use crate::game::rules::View;

/// How far ahead of the hero the camera may look.
const MAX_LEAD: Vec2 = vec2(36.0, 16.0);
/// How much the camera gains on the hero for each pixel that it moves.
const LEAD_GAIN: f32 = 0.35;
/// How far above the hero's feet the middle of the view is, from the side and from above.
const SIDE_EYE_HEIGHT: f32 = 30.0;
const TOP_EYE_HEIGHT: f32 = 9.0;
/// In a fall faster than this, the camera looks down by the excess times [`FALL_LEAD_SECONDS`].
const FAST_FALL_SPEED: f32 = 190.0;
const FALL_LEAD_SECONDS: f32 = 0.8;
/// From the side, a jump this high above the last footing does not move the camera.
const HEADROOM: f32 = 64.0;
/// How far the camera may trail behind a hero who rises or falls.
const MAX_LAG: f32 = 22.0;
/// The share of the way to its target height that the camera goes in a tick.
const EASING: f32 = 0.1;
/// Before a drop the camera looks down, so that what is at the bottom shows. It looks for one this far ahead.
const DROP_AHEAD: [f32; 3] = [16.0, 36.0, 56.0];
/// The bottom of a shallower drop shows anyway, and that of a deeper one cannot be shown.
const DROP_DEPTHS: RangeInclusive<i32> = 48..=144;
const DROP_PROBE_STEP: usize = 8;
const MAX_LOOK_DOWN: f32 = 52.0;
/// In pixels a tick. It comes back up slowly, so that a row of pits does not rock it.
const LOOK_DOWN_SPEED: f32 = 1.5;
const LOOK_UP_SPEED: f32 = 0.5;
const FADE_PER_TICK: f32 = 1.0 / 12.0;

/// Below this ideal zoom a map is shown at less than its full size.
const MIN_ZOOM_FOR_FULL_SIZE: f32 = 0.7;
/// Large tiles would rather be shown a little too large than far too small.
const LARGE_TILE_BIAS: f32 = 0.35;
const MIN_ZOOM: f32 = 1.0 / 64.0;

/// The whole-number zoom, or for large tiles the halving, that shows about as many tiles as [`REFERENCE_VIEW`].
pub(crate) fn suitable_zoom(scale: f32, window: IVec2) -> f32 {
    let ideal = (window.as_vec2() / REFERENCE_VIEW).min_element() / scale;
    if ideal >= MIN_ZOOM_FOR_FULL_SIZE {
        let bias = if scale > 1.0 { LARGE_TILE_BIAS } else { 0.0 };
        (ideal + bias).floor().max(1.0)
    } else {
        let exponent = ideal.max(MIN_ZOOM).log2().round();
        exponent.exp2()
    }
}

/// Looks ahead of the hero. From the side it keeps to the height of the ground, so that jumps do not rock it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HeroCamera {
    view: View,
    scale: f32,
    /// Where it aimed before the last tick and after it. Frames lie in between.
    previous: CameraAim,
    current: CameraAim,
    /// The y of the hero's last footing, dragged along by a fall or a high jump.
    ground_y: f32,
    /// How far below that it looks for the sake of a drop, in pixels on 16 px tiles.
    look_down: f32,
    /// How dark the view is around a death or a portal, from 0 to 1.
    darkness: f32,
}

#[derive(Clone, Copy, Debug)]
struct CameraAim {
    /// From the hero to where the camera looks.
    lead: Vec2,
    /// From the side, the y of the feet that the camera is level with.
    feet_y: f32,
}

impl HeroCamera {
    pub(crate) fn new(plan: &LevelPlan) -> Self {
        Self::level_with(plan.start.y, plan.view, plan.metrics.scale)
    }

    fn level_with(feet_y: f32, view: View, scale: f32) -> Self {
        let aim = CameraAim {
            lead: Vec2::ZERO,
            feet_y,
        };
        Self {
            view,
            scale,
            previous: aim,
            current: aim,
            ground_y: feet_y,
            look_down: 0.0,
            darkness: 0.0,
        }
    }

    /// Jumps to a hero who was put somewhere, and fades in from there.
    pub(crate) fn cut_to(&mut self, hero: &SharedHero) {
        *self = Self::level_with(hero.motion.feet().y, self.view, self.scale);
        self.darkness = 1.0;
    }

    pub(crate) fn tick(&mut self, hero: &SharedHero, terrain: &Terrain, fades_out: bool) {
        if hero.has_just_arrived() {
            self.cut_to(hero);
            return;
        }
        if fades_out {
            self.darkness = (self.darkness + FADE_PER_TICK).min(1.0);
        } else {
            self.darkness = (self.darkness - FADE_PER_TICK).max(0.0);
        }
        self.previous = self.current;
        self.look_ahead(hero);
        if self.view == View::Side && !hero.motion.stance.is_airborne() {
            self.look_into_drop(hero.motion.feet(), terrain);
        }
        self.follow_height(hero);
    }

    fn look_into_drop(&mut self, feet: Vec2, terrain: &Terrain) {
        let mut wanted: f32 = 0.0;
        for ahead in DROP_AHEAD {
            let rim = feet + Vec2::X * ahead.copysign(self.current.lead.x) * self.scale;
            let depth = self.depth_below(rim, terrain).unwrap_or(0);
            wanted = wanted.max((depth - DROP_DEPTHS.start()) as f32);
        }
        let change = wanted.min(MAX_LOOK_DOWN) - self.look_down;
        self.look_down += change.clamp(-LOOK_UP_SPEED, LOOK_DOWN_SPEED);
    }

    /// How far below `rim` there is ground, water or a hazard, in pixels on 16 px tiles.
    fn depth_below(&self, rim: Vec2, terrain: &Terrain) -> Option<i32> {
        let bottom = Surface::SOLID | Surface::ONE_WAY | Surface::WATER | Surface::HAZARD;
        let mut depths = (0..=*DROP_DEPTHS.end()).step_by(DROP_PROBE_STEP);
        depths.find(|&depth| {
            let height = (depth as f32 * self.scale) as i32 + 1;
            terrain.touches(
                PixelRect::new(rim.x as i32, rim.y as i32, 1, height),
                bottom,
            )
        })
    }

    /// Only the hero's own steps add to the lead, so the camera stops when it does.
    fn look_ahead(&mut self, hero: &SharedHero) {
        let moved = (hero.motion.body.area.min() - hero.previous_area.min()).as_vec2();
        let is_own_step = (moved * hero.motion.velocity).cmpgt(Vec2::ZERO);
        let stepped = Vec2::select(is_own_step, moved, Vec2::ZERO);
        let max_lead = MAX_LEAD * self.scale;
        self.current.lead = (self.current.lead + stepped * LEAD_GAIN).clamp(-max_lead, max_lead);
    }

    fn follow_height(&mut self, hero: &SharedHero) {
        let feet_y = hero.motion.feet().y;
        if hero.motion.stance.is_airborne() {
            if feet_y > self.ground_y {
                // What it was looking down at is coming up.
                self.look_down = (self.look_down - LOOK_DOWN_SPEED).max(0.0);
            }
            self.ground_y = self.ground_y.clamp(feet_y, feet_y + HEADROOM * self.scale);
        } else {
            self.ground_y = feet_y;
        }
        let mut target = self.ground_y + self.look_down * self.scale;
        if self.ground_y == feet_y {
            let excess_speed = (hero.motion.velocity.y - FAST_FALL_SPEED).max(0.0);
            target += excess_speed * FALL_LEAD_SECONDS * self.scale;
        }
        let eased = self.current.feet_y + (target - self.current.feet_y) * EASING;
        let highest = feet_y - MAX_LAG * self.scale;
        let lowest = feet_y + (HEADROOM + MAX_LAG) * self.scale;
        self.current.feet_y = eased.clamp(highest, lowest);
    }

    /// The middle of the view, `progress` (0 to 1) of the way through the last tick.
    pub(crate) fn center(&self, feet: Vec2, progress: f32) -> Vec2 {
        // The lead is rounded on its own. Rounding the sum would make the hero tremble on the screen.
        let lead = self.previous.lead.lerp(self.current.lead, progress).round();
        let mut center = feet + lead;
        match self.view {
            View::Top => center.y -= (TOP_EYE_HEIGHT * self.scale).round(),
            View::Side => {
                let change = self.current.feet_y - self.previous.feet_y;
                center.y = self.previous.feet_y + change * progress - SIDE_EYE_HEIGHT * self.scale;
            }
        }
        center
    }

    pub(crate) fn draw_fade(&self, context: &mut DrawContext<'_>) {
        if self.darkness > 0.0 {
            let whole_view = context.frame.canvas_area();
            context
                .frame
                .world
                .fill(whole_view, NIGHT.faded(self.darkness));
        }
    }
}
