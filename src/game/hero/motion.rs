//! How the hero moves. Lengths are pixels on 16 px tiles; [`HeroMetrics::stretch`] fits them to the map.

use bitflags::bitflags;

use super::HeroMetrics;
use crate::base::{IVec2, PixelRect, TICK_SECONDS, Vec2, vec2};
use crate::engine::actor::{Buttons, Command};
use crate::engine::physics::{Body, Surface, Surroundings};
use crate::game::View;

const RUN_SPEED: f32 = 110.0;
const RUN_ACCELERATION: f32 = 1100.0;
const BRAKING: f32 = 1500.0;
const AIR_CONTROL: f32 = 0.7;
const STRIDE: f32 = 3.0;

const JUMP_SPEED: f32 = 318.0;
const GRAVITY: f32 = 900.0;
const FALL_GRAVITY: f32 = 1150.0;
/// Letting go of jump while rising ends the jump early.
const RELEASED_GRAVITY: f32 = 2700.0;
/// Slower than this, with jump held, gravity is halved: a moment to aim at the top of the arc.
const APEX_SPEED: f32 = 40.0;
const FALL_SPEED: f32 = 290.0;
const COYOTE_TICKS: u8 = 6;
const JUMP_BUFFER_TICKS: u8 = 9;
const CORNER_SLIP: f32 = 4.0;
const DROP_HOLD_TICKS: u8 = 12;

const CLIMB_SPEED: f32 = 70.0;
const SWIM_SPEED: f32 = 70.0;
const SWIM_ACCELERATION: f32 = 420.0;
const SINK_SPEED: f32 = 28.0;
const STROKE_SPEED: f32 = 135.0;

const WALK_SPEED: f32 = 90.0;
const WALK_SLIP: f32 = 6.0;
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

bitflags! {
    /// What happened on a tick, for sounds and dust.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Steps: u8 {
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
    coyote: u8,
    jump_buffer: u8,
    down_held: u8,
    stunned: u8,
}

fn approach(value: f32, target: f32, rate: f32) -> f32 {
    value + (target - value).clamp(-rate * TICK_SECONDS, rate * TICK_SECONDS)
}

impl HeroMotion {
    /// At rest with its feet at `feet`.
    pub fn new(metrics: &HeroMetrics, feet: Vec2) -> Self {
        let body = Body::standing(feet, metrics.body);
        Self {
            body,
            velocity: Vec2::ZERO,
            stance: Stance::Ground,
            coyote: 0,
            jump_buffer: 0,
            down_held: 0,
            stunned: 0,
        }
    }

    /// The middle of its bottom edge.
    pub fn feet(&self) -> Vec2 {
        self.body.feet()
    }

    /// The part that hazards hurt: a little less than the body, so that a near miss is a miss.
    pub fn tender_area(&self) -> PixelRect {
        let area = self.body.area;
        PixelRect::new(
            area.x + area.w / 5,
            area.y + area.h / 5,
            area.w - area.w / 5 * 2,
            area.h - area.h / 5,
        )
    }

    /// Whether a hazard in the terrain hurts it: one that it is in, or a solid one that it stands on.
    pub fn touches_hazard(&self, around: &Surroundings<'_>) -> bool {
        let tender = self.tender_area();
        let soles = PixelRect::new(tender.x, tender.bottom(), tender.w, 1);
        around.terrain.touches(tender, Surface::HAZARD)
            || around
                .terrain
                .any_collider(soles, Surface::HAZARD, |piece| {
                    piece.surface.contains(Surface::SOLID)
                })
    }

    /// Throws it upward by `height` pixels on 16 px tiles, whatever keys are held.
    pub fn launch(&mut self, height: f32) {
        self.velocity.y = -(2.0 * GRAVITY * height.max(0.0)).sqrt() - GRAVITY * TICK_SECONDS;
        (self.stance, self.coyote, self.jump_buffer) = (Stance::Air, 0, 0);
    }

    /// Bounces it off an enemy: as high as a jump if jump is held.
    pub fn bounce(&mut self) {
        (self.velocity.y, self.stance, self.coyote) = (-JUMP_SPEED, Stance::Jump, 0);
    }

    /// Knocks it away from `source` and takes control for a moment.
    pub fn knock_back(&mut self, metrics: &HeroMetrics, source: Vec2) {
        let away = self.body.area.to_rect().center() - source;
        self.stunned = STUN_TICKS;
        match metrics.view {
            View::Top => self.velocity = away.normalize_or(Vec2::Y) * KNOCKBACK.y,
            View::Side => {
                (self.velocity, self.stance) =
                    (KNOCKBACK * vec2(away.x.signum(), -1.0), Stance::Air)
            }
        }
    }

    /// Moves it by one tick.
    pub fn step(
        &mut self,
        metrics: &HeroMetrics,
        around: &Surroundings<'_>,
        command: Command,
    ) -> Steps {
        self.stunned = self.stunned.saturating_sub(1);
        match metrics.view {
            View::Side => self.step_from_the_side(metrics, around, command),
            View::Top => self.step_from_above(metrics, around, command),
        }
    }

    fn travel(&self, metrics: &HeroMetrics) -> Vec2 {
        self.velocity * metrics.stretch * TICK_SECONDS
    }

    /// The thin column down the middle of the body, from `from` to `to` of its height.
    fn spine(&self, from: f32, to: f32) -> PixelRect {
        let area = self.body.area;
        let [top, bottom] = [from, to].map(|share| (area.h as f32 * share) as i32);
        PixelRect::new(
            area.x + area.w / 4,
            area.y + top,
            area.w - area.w / 4 * 2,
            (bottom - top).max(1),
        )
    }

    fn step_from_above(
        &mut self,
        metrics: &HeroMetrics,
        around: &Surroundings<'_>,
        command: Command,
    ) -> Steps {
        let direction = command.direction().as_vec2();
        let direction = if direction.x * direction.y == 0.0 {
            direction
        } else {
            direction * metrics.diagonal
        };
        let wet = !metrics.flight && around.terrain.touches(self.spine(0.5, 1.0), Surface::WATER);
        let (speed, rate) = match metrics.flight {
            true => (FLIGHT_SPEED, FLIGHT_ACCELERATION),
            false => (WALK_SPEED * if wet { WADING } else { 1.0 }, BRAKING),
        };
        if self.stunned == 0 {
            self.velocity = self
                .velocity
                .move_towards(direction * speed, rate * TICK_SECONDS);
        }
        self.body
            .glide(around, self.travel(metrics), metrics.pixels(WALK_SLIP));
        let before = std::mem::replace(
            &mut self.stance,
            if wet { Stance::Swim } else { Stance::Ground },
        );
        if before == self.stance {
            Steps::empty()
        } else {
            Steps::SPLASHED
        }
    }

    fn step_from_the_side(
        &mut self,
        metrics: &HeroMetrics,
        around: &Surroundings<'_>,
        command: Command,
    ) -> Steps {
        let (before, direction) = (self.stance, command.direction());
        self.jump_buffer = match command.pressed.contains(Buttons::JUMP) {
            true => JUMP_BUFFER_TICKS + 1,
            false => self.jump_buffer.saturating_sub(1),
        };
        self.down_held = if direction == IVec2::Y {
            self.down_held.saturating_add(1)
        } else {
            0
        };
        if self.stance != Stance::Climb {
            self.body.ride(around);
        }
        self.choose_stance(around, direction);
        self.drop_through_ledge(around);
        let mut steps = self.jump(around, direction);
        match self.stance {
            Stance::Climb => self.climb(metrics, around, direction),
            Stance::Swim => self.swim(metrics, around, command),
            _ => self.run_and_fall(metrics, around, command),
        }
        steps.set(
            Steps::LANDED,
            self.stance == Stance::Ground && matches!(before, Stance::Air | Stance::Jump),
        );
        steps.set(
            Steps::SPLASHED,
            (self.stance == Stance::Swim) != (before == Stance::Swim),
        );
        steps
    }

    fn choose_stance(&mut self, around: &Surroundings<'_>, direction: IVec2) {
        let footing = self.velocity.y >= 0.0 && around.has_footing(self.body.area);
        let ladder = |shift: i32| {
            around.terrain.touches(
                self.spine(0.0, 1.0).moved(IVec2::Y * shift),
                Surface::LADDER,
            )
        };
        let floor = || !around.is_free(self.spine(0.0, 1.0).moved(IVec2::Y));
        let climbs = match (self.stance, direction.y) {
            (_, 1) => ladder(1) && !floor(),
            (Stance::Climb, 0) => ladder(0) && !floor(),
            (Stance::Climb, _) => ladder(0),
            (_, -1) => ladder(0) && self.velocity.y >= -CLIMB_SPEED,
            _ => false,
        };
        self.stance = match self.stance {
            _ if climbs && self.stunned == 0 => Stance::Climb,
            Stance::Jump if self.velocity.y < -STROKE_SPEED => Stance::Jump,
            _ if around.terrain.touches(self.spine(0.4, 0.6), Surface::WATER) => Stance::Swim,
            _ if footing => Stance::Ground,
            Stance::Jump => Stance::Jump,
            _ => Stance::Air,
        };
        self.coyote = match self.stance {
            Stance::Ground | Stance::Climb => COYOTE_TICKS + 1,
            _ => self.coyote.saturating_sub(1),
        };
    }

    fn drop_through_ledge(&mut self, around: &Surroundings<'_>) {
        let asked =
            self.down_held >= DROP_HOLD_TICKS || (self.down_held > 0 && self.jump_buffer > 0);
        let below = self.body.area.moved(IVec2::Y);
        if asked
            && around.has_ledge_under(self.body.area)
            && around.is_free(below)
            && self.stance != Stance::Climb
        {
            self.body.area = below;
            (self.coyote, self.jump_buffer, self.down_held) = (0, 0, 0);
            if self.stance == Stance::Ground {
                self.stance = Stance::Air;
            }
        }
    }

    fn jump(&mut self, around: &Surroundings<'_>, direction: IVec2) -> Steps {
        let swimming = self.stance == Stance::Swim;
        if self.jump_buffer == 0 || (self.coyote == 0 && !swimming) {
            return Steps::empty();
        }
        (self.jump_buffer, self.coyote) = (0, 0);
        if swimming
            && around
                .terrain
                .touches(self.spine(-0.3, -0.2), Surface::WATER)
        {
            self.velocity.y = -STROKE_SPEED;
            return Steps::empty();
        }
        if self.stance == Stance::Climb {
            self.velocity.x = direction.x as f32 * RUN_SPEED;
        }
        (self.velocity.y, self.stance) = (-JUMP_SPEED, Stance::Jump);
        Steps::JUMPED
    }

    fn run_and_fall(&mut self, metrics: &HeroMetrics, around: &Surroundings<'_>, command: Command) {
        let grounded = self.stance == Stance::Ground;
        let target = command.direction().x as f32 * RUN_SPEED;
        let rate = if target * self.velocity.x > 0.0 {
            RUN_ACCELERATION
        } else {
            BRAKING
        };
        if self.stunned == 0 {
            self.velocity.x = approach(
                self.velocity.x,
                target,
                rate * if grounded { 1.0 } else { AIR_CONTROL },
            );
        }
        let holding = command.held.contains(Buttons::JUMP);
        let gravity = match self.stance == Stance::Jump {
            true if holding && self.velocity.y.abs() < APEX_SPEED => GRAVITY / 2.0,
            true if !holding && self.velocity.y < 0.0 => RELEASED_GRAVITY,
            _ if self.velocity.y < 0.0 => GRAVITY,
            _ => FALL_GRAVITY,
        };
        self.velocity.y = if grounded {
            0.0
        } else {
            approach(self.velocity.y, FALL_SPEED, gravity)
        };
        self.move_against_ground(metrics, around, grounded);
        if !grounded && self.velocity.y >= 0.0 && around.has_footing(self.body.area) {
            (self.stance, self.velocity.y, self.body.remainder.y) = (Stance::Ground, 0.0, 0.0);
        }
    }

    fn move_against_ground(
        &mut self,
        metrics: &HeroMetrics,
        around: &Surroundings<'_>,
        grounded: bool,
    ) {
        let travel = self.travel(metrics);
        if self
            .body
            .walk(around, travel.x, metrics.pixels(STRIDE), grounded)
        {
            self.velocity.x = 0.0;
        }
        if !grounded
            && self
                .body
                .fall(around, travel.y, metrics.pixels(CORNER_SLIP))
        {
            self.velocity.y = 0.0;
        }
    }

    fn climb(&mut self, metrics: &HeroMetrics, around: &Surroundings<'_>, direction: IVec2) {
        self.velocity =
            direction.as_vec2() * CLIMB_SPEED * vec2(if direction.y == 0 { 1.0 } else { 0.5 }, 1.0);
        self.body.glide(
            around,
            self.travel(metrics),
            metrics.body.x * direction.y.abs(),
        );
        if direction.y < 0
            && !around
                .terrain
                .touches(self.spine(0.0, 1.0), Surface::LADDER)
        {
            // Over the top: stand on it, with no hop.
            self.body.fall(around, -self.travel(metrics).y + 1.0, 0);
            (self.velocity.y, self.stance) = (0.0, Stance::Ground);
        }
    }

    fn swim(&mut self, metrics: &HeroMetrics, around: &Surroundings<'_>, command: Command) {
        let direction = command.direction().as_vec2();
        let rising =
            direction.y < 0.0 || (direction.y == 0.0 && command.held.contains(Buttons::JUMP));
        let afloat = !around
            .terrain
            .touches(self.spine(0.15, 0.25), Surface::WATER);
        let vertical = match (rising, afloat) {
            (true, true) => 0.0,
            (true, false) => -SWIM_SPEED,
            (false, _) if direction.y > 0.0 => SWIM_SPEED,
            (false, _) => SINK_SPEED,
        };
        let plunging = self.velocity.y > SWIM_SPEED || (afloat && self.velocity.y < 0.0);
        self.velocity.x = approach(self.velocity.x, direction.x * SWIM_SPEED, SWIM_ACCELERATION);
        self.velocity.y = approach(
            self.velocity.y,
            vertical,
            if plunging { BRAKING } else { SWIM_ACCELERATION },
        );
        self.move_against_ground(metrics, around, false);
    }
}
