//! A step of the hero, seen from the side.

use super::pace::approach;
use super::{BRAKING, HeroMotion, ICE_CONTROL, MotionEvents, SpecialMove, Stance};
use crate::base::{IVec2, Vec2};
use crate::engine::actor::{Buttons, Command};
use crate::engine::physics::{Surface, Surroundings};
use crate::game::hero::HeroMetrics;
use crate::game::rules::View;

const RUN_ACCELERATION: f32 = 1100.0;
const AIR_CONTROL: f32 = 0.7;
/// The highest bump that the feet step over.
const STEP_HEIGHT: f32 = 3.0;

const FALL_SPEED: f32 = 290.0;
/// Coyote time: how long past an edge a jump still works.
const COYOTE_TICKS: u8 = 6;
/// How long before landing a press of jump is kept.
const JUMP_BUFFER_TICKS: u8 = 9;
/// How far a rising head slips sideways to get round a corner.
const CORNER_SLIP: f32 = 4.0;
/// How long down must be held to drop through a ledge.
const DROP_HOLD_TICKS: u8 = 12;

const CLIMB_SPEED: f32 = 70.0;
const SWIM_SPEED: f32 = 70.0;
const SWIM_ACCELERATION: f32 = 420.0;
const SINK_SPEED: f32 = 28.0;

impl HeroMotion {
    pub(super) fn step_from_the_side(
        &mut self,
        metrics: &HeroMetrics,
        around: &Surroundings<'_>,
        command: Command,
    ) -> MotionEvents {
        let before = self.stance;
        let direction = command.direction();
        self.time_the_keys(command);
        if self.stance != Stance::Climb {
            self.body.ride(around);
        }
        if self.stance == Stance::Ground {
            self.body.ride_conveyor(around, metrics.pixels(STEP_HEIGHT));
        }
        self.choose_stance(around, direction);
        self.regain_moves_if_held_up();
        self.drop_through_ledge(around);

        let mut events = self.bounce_off_floor(around);
        events |= self.jump(around, direction);
        match self.stance {
            Stance::Climb => self.climb(metrics, around, direction),
            Stance::Swim => self.swim(metrics, around, command),
            _ => events |= self.run_and_fall(metrics, around, command),
        }
        self.find_wall(metrics, around);

        if self.stance == Stance::Ground {
            events |= self.land(before);
        }
        if (self.stance == Stance::Swim) != (before == Stance::Swim) {
            events |= MotionEvents::SPLASHED;
        }
        events
    }

    fn time_the_keys(&mut self, command: Command) {
        if command.pressed.contains(Buttons::JUMP) {
            self.jump_buffer_ticks = JUMP_BUFFER_TICKS + 1;
            self.is_jump_on_beat = self.is_on_beat;
        } else {
            self.jump_buffer_ticks = self.jump_buffer_ticks.saturating_sub(1);
        }
        if command.direction() == IVec2::Y {
            self.ticks_down_held = self.ticks_down_held.saturating_add(1);
        } else {
            self.ticks_down_held = 0;
        }
    }

    fn choose_stance(&mut self, around: &Surroundings<'_>, direction: IVec2) {
        let was_jumping = self.stance == Stance::Jump;
        let leaping_speed = Self::STROKE_SPEED.min(self.pace.jump_speed / 2.0);
        self.stance = if self.stun_ticks == 0 && self.holds_ladder(around, direction) {
            Stance::Climb
        } else if was_jumping && self.velocity.y < -leaping_speed {
            // A jump from the surface is not caught by the water that it leaves.
            Stance::Jump
        } else if self.is_wet(around, 0.4, 0.6) {
            Stance::Swim
        } else if self.has_footing(around) {
            Stance::Ground
        } else if was_jumping {
            Stance::Jump
        } else {
            Stance::Air
        };
        self.coyote_ticks = match self.stance {
            Stance::Ground | Stance::Climb => COYOTE_TICKS + 1,
            _ => self.coyote_ticks.saturating_sub(1),
        };
        if matches!(self.stance, Stance::Climb | Stance::Swim) {
            self.end_special_move(View::Side);
        }
    }

    fn has_footing(&self, around: &Surroundings<'_>) -> bool {
        self.velocity.y >= 0.0 && around.has_footing(self.body.area)
    }

    /// Whether it takes hold of a ladder, or keeps hold of one.
    fn holds_ladder(&self, around: &Surroundings<'_>, direction: IVec2) -> bool {
        let spine = self.spine(0.0, 1.0);
        let below = spine.moved(IVec2::Y);
        let is_ladder = |area| around.terrain.touches(area, Surface::LADDER);
        let is_climbing = self.stance == Stance::Climb;
        if direction.y > 0 {
            is_ladder(below) && around.is_free(below)
        } else if direction.y < 0 {
            is_ladder(spine) && (is_climbing || self.velocity.y >= -CLIMB_SPEED)
        } else {
            is_climbing && is_ladder(spine) && around.is_free(below)
        }
    }

    fn drop_through_ledge(&mut self, around: &Surroundings<'_>) {
        let is_down_with_jump = self.ticks_down_held > 0 && self.jump_buffer_ticks > 0;
        let is_asked_for = is_down_with_jump || self.ticks_down_held >= DROP_HOLD_TICKS;
        if !is_asked_for || self.stance == Stance::Climb {
            return;
        }
        let below = self.body.area.moved(IVec2::Y);
        if !around.has_ledge_under(self.body.area) || !around.is_free(below) {
            return;
        }
        self.body.area = below;
        self.coyote_ticks = 0;
        self.jump_buffer_ticks = 0;
        self.ticks_down_held = 0;
        if self.stance == Stance::Ground {
            self.stance = Stance::Air;
        }
    }

    /// What it stands on, of ice, conveyors and bouncy tiles.
    pub(super) fn floor(&self, around: &Surroundings<'_>) -> Surface {
        if self.stance == Stance::Ground {
            around.terrain.floors_in(self.body.soles())
        } else {
            Surface::empty()
        }
    }

    fn bounce_off_floor(&mut self, around: &Surroundings<'_>) -> MotionEvents {
        if !self.floor(around).contains(Surface::BOUNCE) {
            return MotionEvents::empty();
        }
        self.launch(Self::BOUNCE_HEIGHT);
        MotionEvents::BOUNCED
    }

    fn jump(&mut self, around: &Surroundings<'_>, direction: IVec2) -> MotionEvents {
        if self.jump_buffer_ticks == 0 {
            return MotionEvents::empty();
        }
        let is_swimming = self.stance == Stance::Swim;
        // With water over its head, a jump is a stroke.
        if is_swimming && self.is_wet(around, -0.3, -0.2) {
            self.jump_buffer_ticks = 0;
            self.coyote_ticks = 0;
            self.velocity.y = -Self::STROKE_SPEED;
            return MotionEvents::empty();
        }
        if self.pace.stats.jump_height == 0 {
            return MotionEvents::empty();
        }
        if self.coyote_ticks == 0 && !is_swimming {
            let events = self.jump_in_the_air();
            if !events.is_empty() {
                self.jump_buffer_ticks = 0;
            }
            return events;
        }
        if self.stance == Stance::Climb {
            self.velocity.x = direction.x as f32 * self.pace.run_speed;
        }
        if !self.stance.is_airborne() {
            self.regain_air_moves();
        }
        self.jump_buffer_ticks = 0;
        let speed = if self.is_jump_on_beat {
            self.pace.beat_jump_speed
        } else {
            self.pace.jump_speed
        };
        self.take_off(speed, Stance::Jump);
        MotionEvents::JUMPED
    }

    fn run_and_fall(
        &mut self,
        metrics: &HeroMetrics,
        around: &Surroundings<'_>,
        command: Command,
    ) -> MotionEvents {
        let sideways = Vec2::X * command.direction().x as f32;
        let mut events = self.begin_dash(command, sideways);
        events |= self.begin_pound(command);
        match self.special {
            Some(SpecialMove::Dash) => {}
            Some(SpecialMove::Pound) => self.velocity = self.pound_velocity(),
            _ => {
                self.run(around, command);
                events |= self.fall(command);
            }
        }
        self.move_and_collide(metrics, around);
        if self.stance != Stance::Ground && self.has_footing(around) {
            self.stance = Stance::Ground;
            self.velocity.y = 0.0;
            self.body.remainder.y = 0.0;
        }
        events
    }

    fn run(&mut self, around: &Surroundings<'_>, command: Command) {
        if self.stun_ticks > 0 {
            return;
        }
        let target = command.direction().x as f32 * self.pace.run_speed;
        let keeps_direction = target * self.velocity.x > 0.0;
        let acceleration = if keeps_direction {
            RUN_ACCELERATION
        } else {
            BRAKING
        };
        let control = if self.stance != Stance::Ground {
            AIR_CONTROL
        } else if self.floor(around).contains(Surface::ICE) {
            ICE_CONTROL
        } else {
            1.0
        };
        let rate = acceleration * control * self.pace.grip();
        self.velocity.x = approach(self.velocity.x, target, rate);
    }

    fn fall(&mut self, command: Command) -> MotionEvents {
        if self.stance == Stance::Ground {
            self.velocity.y = 0.0;
            return MotionEvents::empty();
        }
        let speed_before = self.velocity.y;
        self.velocity.y = approach(speed_before, FALL_SPEED, self.gravity(command));
        self.slow_the_fall(command, speed_before)
    }

    fn gravity(&self, command: Command) -> f32 {
        let is_jumping = self.stance == Stance::Jump;
        let holds_jump = command.held.contains(Buttons::JUMP);
        let is_rising = self.velocity.y < 0.0;
        if is_jumping && holds_jump && self.velocity.y.abs() < self.pace.apex_speed {
            self.pace.gravity / 2.0
        } else if is_jumping && !holds_jump && is_rising {
            self.pace.released_gravity
        } else if is_rising {
            self.pace.gravity
        } else {
            self.pace.fall_gravity
        }
    }

    /// The ground ends every special move but a dash.
    fn land(&mut self, stance_before: Stance) -> MotionEvents {
        let mut events = MotionEvents::empty();
        events.set(MotionEvents::LANDED, stance_before.is_airborne());
        if self.special == Some(SpecialMove::Pound) {
            events |= MotionEvents::POUNDED;
            self.velocity.y = 0.0;
            // Down is still held, and must not drop the hero through a ledge at once.
            self.ticks_down_held = 0;
        }
        if self.special != Some(SpecialMove::Dash) {
            self.special = None;
        }
        events
    }

    fn move_and_collide(&mut self, metrics: &HeroMetrics, around: &Surroundings<'_>) {
        let is_grounded = self.stance == Stance::Ground;
        let travel = self.travel(metrics);
        let step_height = metrics.pixels(STEP_HEIGHT);
        let hit_wall = self.body.walk(around, travel.x, step_height, is_grounded);
        if hit_wall {
            self.velocity.x = 0.0;
        }
        if is_grounded {
            return;
        }
        let slip = metrics.pixels(CORNER_SLIP);
        let hit_floor_or_ceiling = self.body.fall(around, travel.y, slip);
        if hit_floor_or_ceiling {
            self.velocity.y = 0.0;
        }
    }

    fn climb(&mut self, metrics: &HeroMetrics, around: &Surroundings<'_>, direction: IVec2) {
        self.velocity = direction.as_vec2() * CLIMB_SPEED;
        let mut slip = 0;
        if direction.y != 0 {
            // Going up or down, it keeps to the ladder and slips into the hole that the ladder goes through.
            self.velocity.x /= 2.0;
            slip = metrics.body.x;
        }
        let travel = self.travel(metrics);
        self.body.glide(around, travel, slip);

        let spine = self.spine(0.0, 1.0);
        if direction.y < 0 && !around.terrain.touches(spine, Surface::LADDER) {
            // Over the top: stand on it, with no hop.
            self.body.fall(around, -travel.y + 1.0, 0);
            self.velocity.y = 0.0;
            self.stance = Stance::Ground;
        }
    }

    fn swim(&mut self, metrics: &HeroMetrics, around: &Surroundings<'_>, command: Command) {
        let direction = command.direction().as_vec2();
        let wants_up = direction.y < 0.0 || command.held.contains(Buttons::JUMP);
        let is_at_surface = !self.is_wet(around, 0.15, 0.25);
        let target_y = if direction.y > 0.0 {
            SWIM_SPEED
        } else if !wants_up {
            SINK_SPEED
        } else if is_at_surface {
            0.0
        } else {
            -SWIM_SPEED
        };
        // Water stops a dive quickly, and so does its surface a swimmer from below.
        let must_brake = self.velocity.y > SWIM_SPEED || (is_at_surface && self.velocity.y < 0.0);
        let mut acceleration_y = if must_brake {
            BRAKING
        } else {
            SWIM_ACCELERATION
        };
        if self.velocity.y < -Self::STROKE_SPEED {
            // Strong gravity makes throws quicker, but they must go no further through water for that.
            acceleration_y *= self.pace.stats.gravity_factor().max(1.0);
        }
        self.velocity.x = approach(self.velocity.x, direction.x * SWIM_SPEED, SWIM_ACCELERATION);
        self.velocity.y = approach(self.velocity.y, target_y, acceleration_y);
        self.move_and_collide(metrics, around);
    }
}
