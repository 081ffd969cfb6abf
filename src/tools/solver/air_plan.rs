//! When one of the search's moves uses the hero's air jumps, its dash and its glide.

use crate::base::{Random, Vec2};
use crate::game::{Buttons, HeroMotion, HeroStats, SpecialMove};

/// Nearer to its target than this, in pixels on 16 px tiles, a dash would overshoot.
const MIN_DASH_GAP: f32 = 28.0;
/// A target is glided to if it is further across than this for each pixel down.
const GLIDE_SLOPE: f32 = 0.3;

/// The moments for each special move. Lengths are pixels on 16 px tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AirPlan {
    /// How far below its target the hero falls before it jumps again.
    sag: f32,
    /// How fast it must be falling by then.
    fall_speed: f32,
    /// Whether it dashes at the top of an arc.
    dashes_in_air: bool,
    /// Whether that waits for its last arc.
    dashes_last: bool,
    dashes_on_ground: bool,
    glides: bool,
}

impl AirPlan {
    /// Uses each move as soon as it helps.
    pub(crate) const PLAIN: Self = Self {
        sag: -4.0,
        fall_speed: 0.0,
        dashes_in_air: true,
        dashes_last: true,
        dashes_on_ground: false,
        glides: true,
    };

    /// Other moments for the moves that `stats` grant.
    pub(crate) fn random(stats: HeroStats, random: &mut Random) -> Self {
        let mut plan = Self::PLAIN;
        if stats.air_jumps > 0 && random.rand_range(0..3) > 0 {
            plan.sag = random.rand_range(0..80) as f32 - 32.0;
            plan.fall_speed = random.rand_range(0..400) as f32 - 140.0;
        }
        if stats.dash {
            plan.dashes_in_air = random.rand_range(0..4) > 0;
            plan.dashes_last = random.rand_range(0..2) > 0;
            plan.dashes_on_ground = random.rand_range(0..3) == 0;
        }
        if stats.glide {
            plan.glides = random.rand_range(0..4) > 0;
        }
        plan
    }

    /// The buttons to hold in place of `held`, after `before`, for a hero whose target is `gap` away.
    pub(crate) fn apply(
        self,
        mut held: Buttons,
        before: Buttons,
        hero: &HeroMotion,
        stats: HeroStats,
        gap: Vec2,
    ) -> Buttons {
        if !hero.stance.is_airborne() {
            if self.dashes_on_ground && hero.can_dash() && gap.length() > MIN_DASH_GAP {
                held |= Buttons::DASH - before;
            }
            return held;
        }
        let is_falling = hero.velocity.y >= 0.0;
        let saves_dash = self.dashes_last && hero.can_air_jump();
        let wants_dash = self.dashes_in_air && !saves_dash && gap.x.abs() > MIN_DASH_GAP;
        if is_falling && wants_dash && hero.can_dash() {
            held |= Buttons::DASH - before;
        }

        let has_sunk = -gap.y > self.sag && hero.velocity.y >= self.fall_speed.max(0.0);
        let needs_glide = is_falling && gap.x.abs() > gap.y * GLIDE_SLOPE;
        if has_sunk && hero.can_air_jump() {
            // A key that is down has to be let go of first.
            held.set(Buttons::JUMP, !before.contains(Buttons::JUMP));
        } else if hero.special == Some(SpecialMove::AirJump) {
            held |= Buttons::JUMP;
        } else if is_falling && stats.glide {
            held.set(Buttons::JUMP, self.glides && needs_glide);
        }
        held
    }
}
