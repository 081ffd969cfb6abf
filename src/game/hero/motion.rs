//! How the hero moves. Lengths are pixels on 16 px tiles; [`HeroMetrics::stretch`] fits them to the map.

use bitflags::bitflags;

use super::HeroMetrics;
use crate::base::{IVec2, PixelRect, TICK_SECONDS, Vec2, vec2};
use crate::engine::actor::{Buttons, Command};
use crate::engine::physics::{Body, Surface, Surroundings, Terrain};
use crate::game::rules::View;

const RUN_SPEED: f32 = 110.0;
const RUN_ACCELERATION: f32 = 1100.0;
const BRAKING: f32 = 1500.0;
const AIR_CONTROL: f32 = 0.7;
/// The highest bump that the feet step over.
const STEP_HEIGHT: f32 = 3.0;

const JUMP_SPEED: f32 = 318.0;
const GRAVITY: f32 = 900.0;
const FALL_GRAVITY: f32 = 1150.0;
/// Letting go of jump while rising ends the jump early.
const RELEASED_GRAVITY: f32 = 2700.0;
/// Slower than this, with jump held, gravity is halved: a moment to aim at the top of the arc.
const APEX_SPEED: f32 = 40.0;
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
const STROKE_SPEED: f32 = 135.0;

const WALK_SPEED: f32 = 90.0;
/// From above, how far the body slips sideways to get round a corner.
const WALK_SLIP: f32 = 6.0;
/// From above, the share of its speed that the hero keeps in water.
const WADING: f32 = 0.6;
const FLIGHT_SPEED: f32 = 140.0;
const FLIGHT_ACCELERATION: f32 = 700.0;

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

bitflags! {
    /// What happened on a tick, for sounds and dust.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MotionEvents: u8 {
        /// Left the ground, a ladder or the water with a jump.
        const JUMPED = 1;
        /// Came down on something.
        const LANDED = 2;
        /// Went into water or out of it.
        const SPLASHED = 4;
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
    coyote_ticks: u8,
    jump_buffer_ticks: u8,
    ticks_down_held: u8,
    stun_ticks: u8,
}

/// `value` after one tick of changing toward `target` by `rate` a second.
fn approach(value: f32, target: f32, rate: f32) -> f32 {
    let max_change = rate * TICK_SECONDS;
    value + (target - value).clamp(-max_change, max_change)
}

impl HeroMotion {
    /// At rest with its feet at `feet`.
    pub fn new(metrics: &HeroMetrics, feet: Vec2) -> Self {
        let body = Body::standing(feet, metrics.body);
        Self {
            body,
            velocity: Vec2::ZERO,
            stance: Stance::Ground,
            coyote_ticks: 0,
            jump_buffer_ticks: 0,
            ticks_down_held: 0,
            stun_ticks: 0,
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
        let speed = (2.0 * GRAVITY * height.max(0.0)).sqrt();
        // The next step applies gravity before it moves.
        self.velocity.y = -speed - GRAVITY * TICK_SECONDS;
        self.stance = Stance::Air;
        self.coyote_ticks = 0;
        self.jump_buffer_ticks = 0;
    }

    /// Bounces it off an enemy: as high as a jump if jump is held.
    pub fn bounce(&mut self) {
        self.velocity.y = -JUMP_SPEED;
        self.stance = Stance::Jump;
        self.coyote_ticks = 0;
    }

    /// Knocks it away from `source` and takes control for a moment.
    pub fn knock_back(&mut self, metrics: &HeroMetrics, source: Vec2) {
        let away = self.body.area.to_rect().center() - source;
        self.stun_ticks = STUN_TICKS;
        match metrics.view {
            View::Top => self.velocity = away.normalize_or(Vec2::Y) * KNOCKBACK.y,
            View::Side => {
                self.velocity = KNOCKBACK * vec2(away.x.signum(), -1.0);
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
        self.stun_ticks = self.stun_ticks.saturating_sub(1);
        match metrics.view {
            View::Side => self.step_from_the_side(metrics, around, command),
            View::Top => self.step_from_above(metrics, around, command),
        }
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

    fn step_from_above(
        &mut self,
        metrics: &HeroMetrics,
        around: &Surroundings<'_>,
        command: Command,
    ) -> MotionEvents {
        let mut direction = command.direction().as_vec2();
        if direction.x != 0.0 && direction.y != 0.0 {
            direction *= metrics.diagonal;
        }
        let is_wading = !metrics.flight && self.is_wet(around, 0.5, 1.0);
        let speed = if metrics.flight {
            FLIGHT_SPEED
        } else if is_wading {
            WALK_SPEED * WADING
        } else {
            WALK_SPEED
        };
        let acceleration = if metrics.flight {
            FLIGHT_ACCELERATION
        } else {
            BRAKING
        };
        if self.stun_ticks == 0 {
            let max_change = acceleration * TICK_SECONDS;
            self.velocity = self.velocity.move_towards(direction * speed, max_change);
        }
        let travel = self.travel(metrics);
        self.body.glide(around, travel, metrics.pixels(WALK_SLIP));

        let before = self.stance;
        self.stance = if is_wading {
            Stance::Swim
        } else {
            Stance::Ground
        };
        if self.stance == before {
            MotionEvents::empty()
        } else {
            MotionEvents::SPLASHED
        }
    }

    fn step_from_the_side(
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
        self.choose_stance(around, direction);
        self.drop_through_ledge(around);
        let mut events = self.jump(around, direction);
        match self.stance {
            Stance::Climb => self.climb(metrics, around, direction),
            Stance::Swim => self.swim(metrics, around, command),
            _ => self.run_and_fall(metrics, around, command),
        }
        if self.stance == Stance::Ground && before.is_airborne() {
            events |= MotionEvents::LANDED;
        }
        if (self.stance == Stance::Swim) != (before == Stance::Swim) {
            events |= MotionEvents::SPLASHED;
        }
        events
    }

    fn time_the_keys(&mut self, command: Command) {
        if command.pressed.contains(Buttons::JUMP) {
            self.jump_buffer_ticks = JUMP_BUFFER_TICKS + 1;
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
        self.stance = if self.stun_ticks == 0 && self.holds_ladder(around, direction) {
            Stance::Climb
        } else if was_jumping && self.velocity.y < -STROKE_SPEED {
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

    fn jump(&mut self, around: &Surroundings<'_>, direction: IVec2) -> MotionEvents {
        let is_swimming = self.stance == Stance::Swim;
        let can_jump = self.coyote_ticks > 0 || is_swimming;
        if self.jump_buffer_ticks == 0 || !can_jump {
            return MotionEvents::empty();
        }
        self.jump_buffer_ticks = 0;
        self.coyote_ticks = 0;
        // With water over its head, a jump is a stroke.
        if is_swimming && self.is_wet(around, -0.3, -0.2) {
            self.velocity.y = -STROKE_SPEED;
            return MotionEvents::empty();
        }
        if self.stance == Stance::Climb {
            self.velocity.x = direction.x as f32 * RUN_SPEED;
        }
        self.velocity.y = -JUMP_SPEED;
        self.stance = Stance::Jump;
        MotionEvents::JUMPED
    }

    fn run_and_fall(&mut self, metrics: &HeroMetrics, around: &Surroundings<'_>, command: Command) {
        let is_grounded = self.stance == Stance::Ground;
        if self.stun_ticks == 0 {
            let target = command.direction().x as f32 * RUN_SPEED;
            let keeps_direction = target * self.velocity.x > 0.0;
            let acceleration = if keeps_direction {
                RUN_ACCELERATION
            } else {
                BRAKING
            };
            let control = if is_grounded { 1.0 } else { AIR_CONTROL };
            self.velocity.x = approach(self.velocity.x, target, acceleration * control);
        }
        if is_grounded {
            self.velocity.y = 0.0;
        } else {
            self.velocity.y = approach(self.velocity.y, FALL_SPEED, self.gravity(command));
        }
        self.move_and_collide(metrics, around);
        if !is_grounded && self.has_footing(around) {
            self.stance = Stance::Ground;
            self.velocity.y = 0.0;
            self.body.remainder.y = 0.0;
        }
    }

    fn gravity(&self, command: Command) -> f32 {
        let is_jumping = self.stance == Stance::Jump;
        let holds_jump = command.held.contains(Buttons::JUMP);
        let is_rising = self.velocity.y < 0.0;
        if is_jumping && holds_jump && self.velocity.y.abs() < APEX_SPEED {
            GRAVITY / 2.0
        } else if is_jumping && !holds_jump && is_rising {
            RELEASED_GRAVITY
        } else if is_rising {
            GRAVITY
        } else {
            FALL_GRAVITY
        }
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
        let acceleration_y = if must_brake {
            BRAKING
        } else {
            SWIM_ACCELERATION
        };
        self.velocity.x = approach(self.velocity.x, direction.x * SWIM_SPEED, SWIM_ACCELERATION);
        self.velocity.y = approach(self.velocity.y, target_y, acceleration_y);
        self.move_and_collide(metrics, around);
    }
}
