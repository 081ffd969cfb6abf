//! The moves that stats grant: air jumps, wall jumps, the dash, the ground pound and the glide.

use super::pace::approach;
use super::{HeroMotion, MotionEvents, SpecialMove, Stance};
use crate::base::{PixelRect, Vec2};
use crate::engine::actor::{Buttons, Command};
use crate::engine::physics::Surroundings;
use crate::game::hero::HeroMetrics;
use crate::game::rules::View;

/// How long a wall jump carries the hero away before it can steer back.
const WALL_KICK_TICKS: u8 = 8;
const WALL_SLIDE_SPEED: f32 = 55.0;
const GLIDE_SPEED: f32 = 40.0;
/// How quickly a glide or a wall slows a fall.
const FALL_BRAKING: f32 = 2400.0;

/// A dash covers three tiles, or more for a hero who is very quick anyway.
const DASH_SPEED: f32 = 288.0;
const DASH_TICKS: u8 = 10;
/// On the beat it covers a tile more.
const BEAT_DASH_TICKS: u8 = 14;
/// From the start of one dash to the start of the next.
const DASH_REPEAT_TICKS: u8 = 26;

/// How long the hero hangs in the air before it drops.
const POUND_WIND_UP_TICKS: u8 = 8;
const POUND_SPEED: f32 = 420.0;

impl HeroMotion {
    /// Whether a press of jump would be a jump in the air. One that would only slow its rise does not count.
    pub(crate) fn can_air_jump(&self) -> bool {
        self.air_jumps_used < self.pace.stats.air_jumps
            && self.stance.is_airborne()
            && self.velocity.y > -self.pace.jump_speed
    }

    /// Whether a press of dash would be a dash.
    pub(crate) fn can_dash(&self) -> bool {
        self.pace.stats.dash
            && !self.has_dashed
            && self.ticks_since_dash >= DASH_REPEAT_TICKS
            && self.stun_ticks == 0
            && self.special != Some(SpecialMove::Pound)
    }

    /// Whether it is in the air, beside a wall that it can jump off.
    pub(crate) fn is_at_wall(&self) -> bool {
        self.wall_side != 0 && self.stance.is_airborne()
    }

    /// Whether it is on the way down in a ground pound.
    pub(in crate::game::hero) fn is_pounding(&self) -> bool {
        self.special == Some(SpecialMove::Pound) && self.velocity.y > 0.0
    }

    pub(super) fn time_special_moves(&mut self, view: View) {
        self.ticks_since_dash = self.ticks_since_dash.saturating_add(1);
        self.ticks_since_pound = self.ticks_since_pound.saturating_add(1);
        let dash_ticks = if self.is_dash_on_beat {
            BEAT_DASH_TICKS
        } else {
            DASH_TICKS
        };
        if self.special == Some(SpecialMove::Dash) && self.ticks_since_dash >= dash_ticks {
            self.end_special_move(view);
        }
    }

    /// Not during a dash, which may yet carry it over an edge.
    pub(super) fn regain_moves_if_held_up(&mut self) {
        if !self.stance.is_airborne() && self.special != Some(SpecialMove::Dash) {
            self.regain_air_moves();
        }
    }

    pub(super) fn regain_air_moves(&mut self) {
        self.air_jumps_used = 0;
        self.has_dashed = false;
    }

    /// The speed of a dash does not outlast it.
    pub(super) fn end_special_move(&mut self, view: View) {
        if self.special == Some(SpecialMove::Dash) {
            let speed = self.pace.run_speed;
            match view {
                View::Side => self.velocity.x = self.velocity.x.clamp(-speed, speed),
                View::Top => self.velocity = self.velocity.clamp_length_max(speed),
            }
        }
        self.special = None;
    }

    /// Dashes along `direction`, or the way that it faces if that is zero.
    pub(super) fn begin_dash(&mut self, command: Command, direction: Vec2) -> MotionEvents {
        if !command.pressed.contains(Buttons::DASH) || !self.can_dash() {
            return MotionEvents::empty();
        }
        let speed = DASH_SPEED.max(2.0 * self.pace.run_speed);
        self.velocity = direction.normalize_or(self.facing) * speed;
        self.special = Some(SpecialMove::Dash);
        if self.stance == Stance::Jump {
            self.stance = Stance::Air;
        }
        self.has_dashed = true;
        self.is_dash_on_beat = self.is_on_beat;
        self.ticks_since_dash = 0;
        MotionEvents::DASHED
    }

    pub(super) fn begin_pound(&mut self, command: Command) -> MotionEvents {
        let is_asked_for = command.pressed.contains(Buttons::ATTACK) && command.direction().y > 0;
        let is_able = self.pace.stats.ground_pound
            && self.stance.is_airborne()
            && self.stun_ticks == 0
            && self.special != Some(SpecialMove::Pound);
        if !is_asked_for || !is_able {
            return MotionEvents::empty();
        }
        self.special = Some(SpecialMove::Pound);
        self.stance = Stance::Air;
        self.ticks_since_pound = 0;
        self.coyote_ticks = 0;
        MotionEvents::WOUND_UP
    }

    pub(super) fn pound_velocity(&self) -> Vec2 {
        if self.ticks_since_pound < POUND_WIND_UP_TICKS {
            Vec2::ZERO
        } else {
            Vec2::Y * POUND_SPEED
        }
    }

    /// Jumps off a wall, or else in the air, if it can.
    pub(super) fn jump_in_the_air(&mut self) -> MotionEvents {
        if self.special == Some(SpecialMove::Pound) {
            return MotionEvents::empty();
        }
        let is_rising_fast = self.velocity.y <= -self.pace.jump_speed;
        if self.is_at_wall() && !is_rising_fast {
            self.take_off(self.pace.jump_speed, Stance::Jump);
            self.velocity.x = -f32::from(self.wall_side) * self.pace.run_speed;
            self.stun_ticks = WALL_KICK_TICKS;
            self.regain_air_moves();
            MotionEvents::JUMPED
        } else if self.can_air_jump() {
            self.take_off(self.pace.jump_speed, Stance::Jump);
            self.air_jumps_used += 1;
            self.special = Some(SpecialMove::AirJump);
            MotionEvents::JUMPED | MotionEvents::AIR_JUMPED
        } else {
            MotionEvents::empty()
        }
    }

    /// Notes the wall that its hand can reach. Ice, doors and the edge of the map give no hold.
    pub(super) fn find_wall(&mut self, metrics: &HeroMetrics, around: &Surroundings<'_>) {
        self.wall_side = 0;
        if !metrics.stats.wall_jump {
            return;
        }
        let area = self.body.area;
        let reach = metrics.pixels(Self::WALL_REACH);
        for (side, x) in [(-1, area.x - reach), (1, area.right())] {
            let hand = PixelRect::new(x, area.y + area.h / 2, reach, 1);
            if around.terrain.has_grip(hand) {
                self.wall_side = side;
            }
        }
    }

    /// Chooses among the moves that last only while the hero falls, and slows the fall for them.
    pub(super) fn slow_the_fall(&mut self, command: Command, speed_before: f32) -> MotionEvents {
        if self.velocity.y <= 0.0 {
            return MotionEvents::empty();
        }
        let was_gliding = self.special == Some(SpecialMove::Glide);
        let holds_wall = self.is_at_wall() && command.direction().x == i32::from(self.wall_side);
        let glides = self.pace.stats.glide && command.held.contains(Buttons::JUMP);
        let max_speed = if holds_wall {
            self.special = Some(SpecialMove::WallSlide);
            WALL_SLIDE_SPEED
        } else if glides {
            self.special = Some(SpecialMove::Glide);
            GLIDE_SPEED
        } else {
            self.special = None;
            return MotionEvents::empty();
        };
        if self.velocity.y > max_speed {
            self.velocity.y = approach(speed_before.max(max_speed), max_speed, FALL_BRAKING);
        }
        if self.special == Some(SpecialMove::Glide) && !was_gliding {
            MotionEvents::BEGAN_GLIDING
        } else {
            MotionEvents::empty()
        }
    }
}
