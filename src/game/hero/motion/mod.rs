//! How the hero moves. Lengths are pixels on 16 px tiles; [`HeroMetrics::stretch`] fits them to the map.
//!
//! A step is in `from_the_side.rs` or `from_above.rs`, and the moves that stats grant are in `special_moves.rs`.

mod from_above;
mod from_the_side;
mod pace;
mod special_moves;

use bitflags::bitflags;

use self::pace::HeroPace;
use super::{HeroMetrics, HeroStats};
use crate::base::{PixelRect, TICK_SECONDS, Vec2, vec2};
use crate::engine::actor::Command;
use crate::engine::physics::{Body, Surface, Surroundings, Terrain};
use crate::game::rules::View;

const BRAKING: f32 = 1500.0;
/// On ice, the share of its acceleration and its braking that the hero keeps.
const ICE_CONTROL: f32 = 0.14;
const KNOCKBACK: Vec2 = vec2(120.0, 170.0);
const STUN_TICKS: u8 = 10;

/// What holds the hero up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    /// Standing or running; always so from above.
    Ground,
    /// In a jump that letting go cuts short.
    Jump,
    /// Falling, or thrown.
    Air,
    /// On a ladder.
    Climb,
    /// In water.
    Swim,
}

impl Stance {
    /// Whether nothing holds the hero up.
    pub fn is_airborne(self) -> bool {
        matches!(self, Self::Jump | Self::Air)
    }
}

/// A move that takes the hero over for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpecialMove {
    /// On the way up from a jump in the air.
    AirJump,
    /// Sliding down a wall.
    WallSlide,
    /// Dashing.
    Dash,
    /// Winding up for a ground pound, or dropping in one.
    Pound,
    /// Gliding.
    Glide,
}

bitflags! {
    /// What happened on a tick, for sounds and dust.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MotionEvents: u16 {
        /// Jumped, from anywhere.
        const JUMPED = 1;
        /// Came down on something.
        const LANDED = 1 << 1;
        /// Went into water or out of it.
        const SPLASHED = 1 << 2;
        /// The jump was from the air.
        const AIR_JUMPED = 1 << 3;
        /// Began a dash.
        const DASHED = 1 << 4;
        /// Began a ground pound.
        const WOUND_UP = 1 << 5;
        /// The landing ended a ground pound.
        const POUNDED = 1 << 6;
        /// Began to glide.
        const BEGAN_GLIDING = 1 << 7;
        /// Was thrown by a bouncy tile.
        const BOUNCED = 1 << 8;
    }
}

/// The hero's whole moving state. It is pure and `Copy`, so a search can try many futures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeroMotion {
    /// The box that collides.
    pub body: Body,
    /// Pixels a second on 16 px tiles.
    pub velocity: Vec2,
    /// What holds it up.
    pub stance: Stance,
    /// The move that it is in the middle of.
    pub special: Option<SpecialMove>,
    /// Where a dash goes if no direction is held.
    pub(super) facing: Vec2,
    /// Whether a move that is asked for on this tick is on the beat, and so does a little more.
    pub(crate) is_on_beat: bool,
    /// The same for the last press of jump, which may wait in the buffer.
    is_jump_on_beat: bool,
    /// The same for the last dash.
    is_dash_on_beat: bool,
    pace: HeroPace,
    coyote_ticks: u8,
    jump_buffer_ticks: u8,
    ticks_down_held: u8,
    /// While this is above 0, the direction keys do nothing.
    stun_ticks: u8,
    air_jumps_used: u8,
    /// Whether it has dashed since something last held it up.
    has_dashed: bool,
    ticks_since_dash: u8,
    ticks_since_pound: u8,
    /// The side of the wall that it could jump off: -1, 1, or 0 for none.
    wall_side: i8,
}

impl HeroMotion {
    /// How high a bouncy tile throws it: onto a ledge five tiles up, with time to steer.
    pub(crate) const BOUNCE_HEIGHT: f32 = 84.0;
    /// How far from its side a wall may be for a wall jump.
    pub(crate) const WALL_REACH: f32 = 3.0;
    /// The upward speed of a swimmer's stroke.
    pub(crate) const STROKE_SPEED: f32 = 135.0;

    /// At rest with its feet at `feet`.
    pub fn new(metrics: &HeroMetrics, feet: Vec2) -> Self {
        Self {
            body: Body::standing(feet, metrics.body),
            velocity: Vec2::ZERO,
            stance: Stance::Ground,
            special: None,
            facing: Vec2::X,
            is_on_beat: false,
            is_jump_on_beat: false,
            is_dash_on_beat: false,
            pace: HeroPace::new(metrics.stats),
            coyote_ticks: 0,
            jump_buffer_ticks: 0,
            ticks_down_held: 0,
            stun_ticks: 0,
            air_jumps_used: 0,
            has_dashed: false,
            ticks_since_dash: u8::MAX,
            ticks_since_pound: u8::MAX,
            wall_side: 0,
        }
    }

    /// The middle of its bottom edge.
    pub fn feet(&self) -> Vec2 {
        self.body.feet()
    }

    /// The part that hazards hurt: a little less than the body, so that a near miss is a miss.
    pub fn hurtbox(&self) -> PixelRect {
        let area = self.body.area;
        let inset = area.size() / 5;
        PixelRect::new(
            area.x + inset.x,
            area.y + inset.y,
            area.w - inset.x * 2,
            area.h - inset.y,
        )
    }

    /// Whether a hazard in the terrain hurts it: one that it is in, or a solid one that it stands on.
    pub fn touches_hazard(&self, terrain: &Terrain) -> bool {
        let hurtbox = self.hurtbox();
        let soles = PixelRect::new(hurtbox.x, hurtbox.bottom(), hurtbox.w, 1);
        terrain.touches(hurtbox, Surface::HAZARD)
            || terrain.any_collider(soles, Surface::HAZARD, |collider| {
                collider.surface.contains(Surface::SOLID)
            })
    }

    /// Throws it upward by `height` pixels on 16 px tiles, whatever keys are held.
    pub fn launch(&mut self, height: f32) {
        let gravity = self.pace.gravity;
        let speed = (2.0 * gravity * height.max(0.0)).sqrt();
        // The next step applies gravity before it moves.
        self.take_off(speed + gravity * TICK_SECONDS, Stance::Air);
        self.jump_buffer_ticks = 0;
        self.regain_air_moves();
    }

    /// Bounces it off an enemy: as high as a jump if jump is held.
    pub fn bounce(&mut self) {
        self.take_off(self.pace.bounce_speed, Stance::Jump);
        self.regain_air_moves();
    }

    /// Knocks it away from `source` and takes control for a moment.
    pub fn knock_back(&mut self, metrics: &HeroMetrics, source: Vec2) {
        let away = self.body.area.to_rect().center() - source;
        self.stun_ticks = STUN_TICKS;
        self.special = None;
        match metrics.view {
            View::Top => self.velocity = away.normalize_or(Vec2::Y) * KNOCKBACK.y,
            View::Side => {
                self.velocity = KNOCKBACK * vec2(away.x.signum(), -self.pace.stats.throw_factor());
                self.stance = Stance::Air;
            }
        }
    }

    /// Moves it by one tick.
    pub fn step(
        &mut self,
        metrics: &HeroMetrics,
        around: &Surroundings<'_>,
        command: Command,
    ) -> MotionEvents {
        if metrics.stats != self.pace.stats {
            self.change_stats(metrics.view, metrics.stats);
        }
        self.stun_ticks = self.stun_ticks.saturating_sub(1);
        self.time_special_moves(metrics.view);
        match metrics.view {
            View::Side => self.step_from_the_side(metrics, around, command),
            View::Top => self.step_from_above(metrics, around, command),
        }
    }

    /// A hero who is rising when gravity changes still rises as far as it was going to.
    fn change_stats(&mut self, view: View, stats: HeroStats) {
        if view == View::Side && self.velocity.y < 0.0 {
            self.velocity.y *= stats.throw_factor() / self.pace.stats.throw_factor();
        }
        self.pace = HeroPace::new(stats);
    }

    /// Sends it upward at `speed`, whatever it was doing.
    fn take_off(&mut self, speed: f32, stance: Stance) {
        self.end_special_move(View::Side);
        self.velocity.y = -speed;
        self.stance = stance;
        self.coyote_ticks = 0;
    }

    /// How far its velocity takes it in one tick, in map pixels.
    pub(super) fn travel(&self, metrics: &HeroMetrics) -> Vec2 {
        self.velocity * metrics.stretch * TICK_SECONDS
    }

    /// The thin column down the middle of the body, between two shares of its height.
    fn spine(&self, from: f32, to: f32) -> PixelRect {
        let area = self.body.area;
        let top = (area.h as f32 * from) as i32;
        let bottom = (area.h as f32 * to) as i32;
        let inset = area.w / 4;
        let height = (bottom - top).max(1);
        PixelRect::new(area.x + inset, area.y + top, area.w - inset * 2, height)
    }

    /// Whether water touches its spine between two shares of its height.
    fn is_wet(&self, around: &Surroundings<'_>, from: f32, to: f32) -> bool {
        around.terrain.touches(self.spine(from, to), Surface::WATER)
    }
}
