//! Dust, sparks and confetti. Lengths are pixels on 16 px tiles.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use super::marks::draw_dot;
use crate::base::{Color, Random, Rect, TICK_SECONDS, Vec2, vec2};
use crate::content::model::sprites::{Art, SpriteSheet};
use crate::engine::actor::{Actor, DrawContext};
use crate::engine::components::Look;
use crate::engine::render::Quad;

const MAX_PARTICLES: usize = 192;
const MAX_LIFE_TICKS: u64 = 90;
const RANDOM_SEED: u64 = 7;
const SPECK_GRAVITY: f32 = 190.0;

const RING_SECONDS: f32 = 0.28;
const RING_GLINTS: usize = 8;
/// A ring ends at this radius, and has grown by so much.
const RING_RADIUS: f32 = 13.0;
const RING_GROWTH: f32 = 9.0;
const GOLD: [Color; 2] = [Color::hex(0xfde274), Color::hex(0xfffdf7)];

const SCUFF: Spray = Spray {
    count: 2,
    colors: &[Color::hex(0xfff0cf)],
    speed: 22.0,
    side: 1.0,
    seconds: 0.25,
};
const SPARKLE: Spray = Spray {
    count: 7,
    colors: &GOLD,
    speed: 70.0,
    side: 1.0,
    seconds: 0.45,
};
const CONFETTI: Spray = Spray {
    count: 44,
    colors: &[
        Color::hex(0xfde274),
        Color::hex(0xf2695c),
        Color::hex(0x45bfb0),
        Color::hex(0xf0a3b8),
        Color::hex(0x8fcdf0),
    ],
    speed: 120.0,
    side: 2.0,
    seconds: 1.4,
};

/// A kind of particles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    /// Two puffs at the feet.
    Dust,
    /// A grain or two behind a running foot.
    Scuff,
    /// The flash of a hit.
    Spark,
    /// The cloud that something vanishes in.
    Poof,
    /// Water.
    Splash,
    /// A note that floats up.
    Note,
    /// A pop of gold.
    Sparkle,
    /// A shower of colours.
    Confetti,
}

/// Square specks that are thrown up and apart.
struct Spray {
    count: usize,
    colors: &'static [Color],
    speed: f32,
    side: f32,
    seconds: f32,
}

#[derive(Clone, Copy)]
enum ParticleKind {
    /// The `play` clip of the sheet with this name.
    Sprite(&'static str),
    /// Glints that fly apart.
    Ring,
    Speck {
        color: Color,
        side: f32,
        seconds: f32,
    },
}

/// Its place is a function of its age, so it needs no update.
#[derive(Clone, Copy)]
struct Particle {
    kind: ParticleKind,
    origin: Vec2,
    velocity: Vec2,
    birth_tick: u64,
}

/// The particles of one level.
#[derive(Clone)]
pub(crate) struct Particles {
    /// Oldest first.
    alive: VecDeque<Particle>,
    scale: f32,
    tick: u64,
    /// Its own numbers, so that particles never change what spawners do.
    random: Random,
}

impl Particles {
    pub(crate) fn new(scale: f32) -> Self {
        Self {
            alive: VecDeque::new(),
            scale,
            tick: 0,
            random: Random::new(RANDOM_SEED),
        }
    }

    pub(crate) fn reserve(&mut self) {
        self.alive.reserve(MAX_PARTICLES);
    }

    pub(crate) fn tick(&mut self) {
        self.tick += 1;
        while let Some(oldest) = self.alive.front()
            && oldest.birth_tick + MAX_LIFE_TICKS < self.tick
        {
            self.alive.pop_front();
        }
    }

    pub(crate) fn burst(&mut self, burst: Burst, at: Vec2) {
        use ParticleKind::{Ring, Sprite};
        match burst {
            Burst::Dust => {
                for side in [-1.0, 1.0] {
                    let beside_foot = at + vec2(4.0 * side, -3.0) * self.scale;
                    self.add(Sprite("dust"), beside_foot, vec2(26.0 * side, -6.0));
                }
            }
            Burst::Scuff => self.spray(&SCUFF, at),
            Burst::Spark => self.add(Sprite("spark"), at, Vec2::ZERO),
            Burst::Poof => self.add(Sprite("poof"), at, vec2(0.0, -10.0)),
            Burst::Splash => self.add(Sprite("splash"), at, Vec2::ZERO),
            Burst::Note => {
                let sideways = self.random.rand_float() * 40.0 - 20.0;
                self.add(Sprite("note"), at, vec2(sideways, -24.0));
            }
            Burst::Sparkle => {
                self.add(Ring, at, Vec2::ZERO);
                self.spray(&SPARKLE, at);
            }
            Burst::Confetti => self.spray(&CONFETTI, at),
        }
    }

    fn spray(&mut self, spray: &Spray, at: Vec2) {
        for number in 0..spray.count {
            let speck = ParticleKind::Speck {
                color: spray.colors[number % spray.colors.len()],
                side: spray.side,
                seconds: spray.seconds,
            };
            let angle = self.random.rand_float() * TAU;
            let strength = 0.3 + 0.7 * self.random.rand_float();
            let outward = Vec2::from_angle(angle) * strength;
            let upward = vec2(0.0, -0.7);
            self.add(speck, at, (outward + upward) * spray.speed);
        }
    }

    fn add(&mut self, kind: ParticleKind, origin: Vec2, velocity: Vec2) {
        if self.alive.len() == MAX_PARTICLES {
            self.alive.pop_front();
        }
        self.alive.push_back(Particle {
            kind,
            origin,
            velocity,
            birth_tick: self.tick,
        });
    }

    pub(crate) fn draw(&self, art: &Art, context: &mut DrawContext<'_>) {
        for particle in &self.alive {
            let ticks = (self.tick - particle.birth_tick) as f32 + context.progress;
            let age = ticks * TICK_SECONDS;
            let mut travelled = particle.velocity * age;
            if let ParticleKind::Speck { .. } = particle.kind {
                travelled.y += SPECK_GRAVITY * age * age / 2.0;
            }
            let at = particle.origin + travelled * self.scale;
            match particle.kind {
                ParticleKind::Sprite(name) => self.draw_sprite(art.sheet(name), at, age, context),
                ParticleKind::Ring if age < RING_SECONDS => self.draw_ring(at, age, context),
                ParticleKind::Speck {
                    color,
                    side,
                    seconds,
                } if age < seconds => {
                    // It fades over the last third of its life.
                    let opacity = 3.0 - 3.0 * age / seconds;
                    draw_dot(at, side * self.scale, color.faded(opacity), context);
                }
                ParticleKind::Ring | ParticleKind::Speck { .. } => {}
            }
        }
    }

    fn draw_sprite(&self, sheet: &SpriteSheet, at: Vec2, age: f32, context: &mut DrawContext<'_>) {
        let clip = sheet.clip("play");
        let is_playing = age * clip.fps < clip.frame_count() as f32;
        if !is_playing {
            return;
        }
        let source = sheet.frame(clip.frame_at(age.into()));
        let area = Rect::at(-sheet.anchor, source.size().as_vec2());
        let mut pose = Actor::at(at);
        pose.scale *= self.scale;
        Look::default().draw(Quad::new(&sheet.picture, source, area), &pose, context);
    }

    fn draw_ring(&self, center: Vec2, age: f32, context: &mut DrawContext<'_>) {
        let life_left = 1.0 - age / RING_SECONDS;
        let radius = RING_RADIUS - RING_GROWTH * life_left * life_left;
        let side = if life_left > 0.4 { 2.0 } else { 1.0 };
        for glint in 0..RING_GLINTS {
            let angle = glint as f32 * TAU / RING_GLINTS as f32;
            let at = center + Vec2::from_angle(angle) * radius * self.scale;
            draw_dot(at, side * self.scale, GOLD[glint % GOLD.len()], context);
        }
    }
}
