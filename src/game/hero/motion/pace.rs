//! The speeds and forces that follow from the hero's stats.

use crate::base::TICK_SECONDS;
use crate::game::hero::stats::HeroStats;

// These are for the default stats. Others are in proportion.
const JUMP_SPEED: f32 = 318.0;
const FALL_GRAVITY: f32 = 1150.0;
const RELEASED_GRAVITY: f32 = 2700.0;
const APEX_SPEED: f32 = 40.0;

/// How much higher a jump on the beat goes: one tile.
const BEAT_JUMP_GAIN: i32 = 16;
/// A hero who jumps lower than this still bounces so high off an enemy.
const MIN_BOUNCE_HEIGHT: i32 = 16;
/// How far the top of a jump may be from `jump_height`, in pixels.
const HEIGHT_TOLERANCE: f32 = 0.25;
const MAX_CORRECTIONS: usize = 8;

/// Speeds in pixels a second, and gravities in pixels a second squared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct HeroPace {
    /// What the rest was worked out from.
    pub stats: HeroStats,
    pub run_speed: f32,
    pub jump_speed: f32,
    pub beat_jump_speed: f32,
    pub bounce_speed: f32,
    /// While it rises.
    pub gravity: f32,
    pub fall_gravity: f32,
    /// Letting go of jump while rising ends the jump early.
    pub released_gravity: f32,
    /// Slower than this, with jump held, gravity is halved: a moment to aim at the top of the arc.
    pub apex_speed: f32,
}

impl HeroPace {
    pub(super) fn new(stats: HeroStats) -> Self {
        let mut pace = Self {
            stats,
            run_speed: stats.run_speed as f32,
            jump_speed: 0.0,
            beat_jump_speed: 0.0,
            bounce_speed: 0.0,
            gravity: stats.gravity as f32,
            fall_gravity: FALL_GRAVITY * stats.gravity_factor(),
            released_gravity: RELEASED_GRAVITY * stats.gravity_factor(),
            apex_speed: APEX_SPEED * stats.throw_factor(),
        };
        pace.jump_speed = pace.speed_to_rise(stats.jump_height);
        pace.beat_jump_speed = pace.speed_to_rise(stats.jump_height + BEAT_JUMP_GAIN);
        pace.bounce_speed = pace.speed_to_rise(stats.jump_height.max(MIN_BOUNCE_HEIGHT));
        pace
    }

    /// What accelerations are multiplied by, so that a quicker hero takes no longer to start and to stop.
    pub(super) fn grip(&self) -> f32 {
        self.stats.run_factor().max(1.0)
    }

    /// The speed at which a held jump begins if it is to rise by `height`.
    ///
    /// Whole ticks and the slow apex make the textbook formula inexact, so Newton's method corrects it.
    fn speed_to_rise(&self, height: i32) -> f32 {
        let height_factor = height as f32 / HeroStats::DEFAULT.jump_height as f32;
        let mut speed = JUMP_SPEED * height_factor.sqrt() * self.stats.throw_factor();
        for _ in 0..MAX_CORRECTIONS {
            let error = height as f32 - self.rise_from(speed);
            if error.abs() <= HEIGHT_TOLERANCE {
                break;
            }
            let seconds_rising = (speed / self.gravity).max(TICK_SECONDS);
            speed += error / seconds_rising;
        }
        speed
    }

    /// How high a held jump goes that begins at `speed`.
    fn rise_from(&self, mut speed: f32) -> f32 {
        let mut height = 0.0;
        while speed > 0.0 {
            let gravity = if speed < self.apex_speed {
                self.gravity / 2.0
            } else {
                self.gravity
            };
            speed -= gravity * TICK_SECONDS;
            height += speed.max(0.0) * TICK_SECONDS;
        }
        height
    }
}

/// `value` after one tick of changing toward `target` by `rate` a second.
pub(super) fn approach(value: f32, target: f32, rate: f32) -> f32 {
    let max_change = rate * TICK_SECONDS;
    value + (target - value).clamp(-max_change, max_change)
}
