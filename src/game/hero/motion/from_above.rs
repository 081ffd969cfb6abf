//! A step of the hero, seen from above.

use glam::BVec2;

use super::{
    BRAKING, HeroMotion, ICE_CONTROL, KNOCKBACK, MotionEvents, STUN_TICKS, SpecialMove, Stance,
};
use crate::base::{IVec2, TICK_SECONDS, Vec2};
use crate::engine::actor::Command;
use crate::engine::physics::{Surface, Surroundings};
use crate::game::hero::HeroMetrics;

/// For the default `run_speed`. Others are in proportion.
const WALK_SPEED: f32 = 90.0;
const FLIGHT_SPEED: f32 = 140.0;
const FLIGHT_ACCELERATION: f32 = 700.0;
/// How far the body slips sideways to get round a corner.
const WALK_SLIP: f32 = 6.0;
/// The share of its speed that the hero keeps in water.
const WADING: f32 = 0.6;

impl HeroMotion {
    pub(super) fn step_from_above(
        &mut self,
        metrics: &HeroMetrics,
        around: &Surroundings<'_>,
        command: Command,
    ) -> MotionEvents {
        let mut direction = command.direction().as_vec2();
        if direction.x != 0.0 && direction.y != 0.0 {
            direction *= metrics.diagonal;
        }
        let mut floor = Surface::empty();
        if !metrics.flight {
            self.body.ride_conveyor_from_above(around);
            floor = around.terrain.floors_in(self.body.middle());
        }
        let is_wading = !metrics.flight && self.is_wet(around, 0.5, 1.0);

        self.regain_moves_if_held_up();
        let mut events = self.begin_dash(command, direction);
        if self.stun_ticks == 0 && self.special != Some(SpecialMove::Dash) {
            self.steer(metrics, direction, is_wading, floor);
        }
        let travel = self.travel(metrics);
        let stopped = self.body.glide(around, travel, metrics.pixels(WALK_SLIP));
        events |= self.rebound(around, stopped);
        if floor.contains(Surface::ICE) && !events.contains(MotionEvents::BOUNCED) {
            // Speed is slow to fade on ice, so it would hold the hero against a wall.
            self.velocity = Vec2::select(stopped, Vec2::ZERO, self.velocity);
        }

        let before = self.stance;
        self.stance = if is_wading {
            Stance::Swim
        } else {
            Stance::Ground
        };
        events.set(MotionEvents::SPLASHED, self.stance != before);
        events
    }

    fn steer(&mut self, metrics: &HeroMetrics, direction: Vec2, is_wading: bool, floor: Surface) {
        let usual_speed = if metrics.flight {
            FLIGHT_SPEED
        } else if is_wading {
            WALK_SPEED * WADING
        } else {
            WALK_SPEED
        };
        let acceleration = if metrics.flight {
            FLIGHT_ACCELERATION
        } else if floor.contains(Surface::ICE) {
            BRAKING * ICE_CONTROL
        } else {
            BRAKING
        };
        let speed = usual_speed * metrics.stats.run_factor();
        let max_change = acceleration * self.pace.grip() * TICK_SECONDS;
        self.velocity = self.velocity.move_towards(direction * speed, max_change);
    }

    /// A bouncy wall throws back a hero whom it has `stopped`.
    fn rebound(&mut self, around: &Surroundings<'_>, stopped: BVec2) -> MotionEvents {
        if !stopped.any() {
            return MotionEvents::empty();
        }
        let heading = self.velocity.signum().as_ivec2();
        let into_wall = IVec2::select(stopped, heading, IVec2::ZERO);
        let ahead = self.body.area.moved(into_wall);
        if !around.terrain.floors_in(ahead).contains(Surface::BOUNCE) {
            return MotionEvents::empty();
        }
        self.special = None;
        self.velocity = Vec2::select(stopped, -heading.as_vec2() * KNOCKBACK.y, self.velocity);
        self.stun_ticks = STUN_TICKS;
        MotionEvents::BOUNCED
    }
}
