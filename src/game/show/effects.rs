//! Dust, sparks, shake and speech: what actors ask to have shown.

use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::sync::Arc;

use super::speech::Speech;
use crate::base::{Color, Random, Rect, TICK_SECONDS, Vec2, vec2};
use crate::content::model::sprites::Art;
use crate::engine::actor::{Actor, DrawContext};
use crate::engine::components::Look;
use crate::engine::render::Quad;

const MAX_PARTICLES: usize = 192;
const LONGEST_LIFE_TICKS: u64 = 90;
const RING_SECONDS: f32 = 0.28;
const SHAKE_FADE: f32 = 0.8;
const GOLD: [Color; 2] = [Color::hex(0xfde274), Color::hex(0xfffdf7)];
const PARTY: [Color; 5] = [
    Color::hex(0xfde274),
    Color::hex(0xf2695c),
    Color::hex(0x45bfb0),
    Color::hex(0xf0a3b8),
    Color::hex(0x8fcdf0),
];
const GRIT: [Color; 1] = [Color::hex(0xfff0cf)];

/// A kind of particles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    /// Two puffs at the feet.
    Dust,
    /// A grain or two behind a running foot.
    Scuff,
    /// The flash of a blow.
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

#[derive(Clone, Copy)]
enum Body {
    Sheet(&'static str),
    /// Eight glints that fly apart.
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
    body: Body,
    from: Vec2,
    velocity: Vec2,
    gravity: f32,
    born: u64,
}

/// All short-lived show of one level.
#[derive(Clone)]
pub struct Effects {
    pub shake: f32,
    scale: f32,
    seen: bool,
    tick: u64,
    /// Its own numbers, so that particles never change what spawners do.
    random: Random,
    particles: VecDeque<Particle>,
    speech: Option<Speech>,
}

impl Effects {
    pub fn new(scale: f32, seen: bool) -> Self {
        Self {
            shake: 0.0,
            scale,
            seen,
            tick: 0,
            random: Random::new(7),
            particles: VecDeque::new(),
            speech: None,
        }
    }

    pub fn reserve(&mut self) {
        self.particles.reserve(MAX_PARTICLES);
    }

    pub fn tick(&mut self) {
        self.tick += 1;
        self.shake *= if self.shake > 0.5 { SHAKE_FADE } else { 0.0 };
        self.speech
            .take_if(|speech| speech.last_said + 1 < self.tick);
        while self
            .particles
            .front()
            .is_some_and(|oldest| oldest.born + LONGEST_LIFE_TICKS < self.tick)
        {
            self.particles.pop_front();
        }
    }

    pub fn say(&mut self, text: &Arc<str>, at: Vec2) {
        let speech = self.speech.get_or_insert_with(|| Speech {
            text: Arc::clone(text),
            at,
            age: 0,
            last_said: 0,
        });
        if speech.at == at {
            (speech.age, speech.last_said) = (speech.age.saturating_add(1), self.tick);
        }
    }

    pub fn speech(&self) -> Option<&Speech> {
        self.speech.as_ref()
    }

    pub fn shake_offset(&self) -> Vec2 {
        let ways = [
            vec2(1.0, 0.5),
            vec2(-0.5, -1.0),
            vec2(-1.0, 0.5),
            vec2(0.5, -0.5),
            vec2(0.0, 1.0),
        ];
        (ways[self.tick as usize % ways.len()] * self.shake * self.scale).round()
    }

    pub fn burst(&mut self, burst: Burst, at: Vec2) {
        if !self.seen {
            return;
        }
        match burst {
            Burst::Dust => {
                for way in [-1.0, 1.0] {
                    self.add(
                        Body::Sheet("dust"),
                        at + vec2(4.0 * way, -3.0) * self.scale,
                        vec2(26.0 * way, -6.0),
                        0.0,
                    );
                }
            }
            Burst::Scuff => self.scatter(at, 2, &GRIT, 22.0, 1.0, 0.25),
            Burst::Spark => self.add(Body::Sheet("spark"), at, Vec2::ZERO, 0.0),
            Burst::Poof => self.add(Body::Sheet("poof"), at, vec2(0.0, -10.0), 0.0),
            Burst::Splash => self.add(Body::Sheet("splash"), at, Vec2::ZERO, 0.0),
            Burst::Note => {
                let sideways = self.random.rand_float() * 40.0 - 20.0;
                self.add(Body::Sheet("note"), at, vec2(sideways, -24.0), 0.0);
            }
            Burst::Sparkle => {
                self.add(Body::Ring, at, Vec2::ZERO, 0.0);
                self.scatter(at, 7, &GOLD, 70.0, 1.0, 0.45);
            }
            Burst::Confetti => self.scatter(at, 44, &PARTY, 120.0, 2.0, 1.4),
        }
    }

    fn scatter(
        &mut self,
        at: Vec2,
        count: usize,
        colors: &[Color],
        speed: f32,
        side: f32,
        seconds: f32,
    ) {
        for color in colors.iter().copied().cycle().take(count) {
            let way = Vec2::from_angle(self.random.rand_float() * TAU)
                * (0.3 + 0.7 * self.random.rand_float());
            self.add(
                Body::Speck {
                    color,
                    side,
                    seconds,
                },
                at,
                (way - Vec2::Y * 0.7) * speed,
                190.0,
            );
        }
    }

    fn add(&mut self, body: Body, from: Vec2, velocity: Vec2, gravity: f32) {
        if self.particles.len() == MAX_PARTICLES {
            self.particles.pop_front();
        }
        self.particles.push_back(Particle {
            body,
            from,
            velocity,
            gravity,
            born: self.tick,
        });
    }

    pub fn draw(&self, art: &Art, scene: &mut DrawContext<'_>) {
        for particle in &self.particles {
            let age = ((self.tick - particle.born) as f32 + scene.progress) * TICK_SECONDS;
            let way = particle.velocity * age + Vec2::Y * particle.gravity * age * age / 2.0;
            let mut pose = Actor::at(particle.from + way * self.scale);
            pose.scale *= self.scale;
            match particle.body {
                Body::Sheet(name) => {
                    let (sheet, clip) = (art.sheet(name), art.sheet(name).clip("play"));
                    if age * clip.fps < clip.frame_count() as f32 {
                        let source = sheet.frame(clip.frame_at(age.into()));
                        let quad = Quad::new(
                            &sheet.picture,
                            source,
                            Rect::at(-sheet.anchor, source.size().as_vec2()),
                        );
                        Look::default().draw(quad, &pose, scene);
                    }
                }
                Body::Ring if age < RING_SECONDS => {
                    let left = 1.0 - age / RING_SECONDS;
                    for glint in 0..8 {
                        let way = Vec2::from_angle(glint as f32 * TAU / 8.0)
                            * (13.0 - 9.0 * left * left)
                            * self.scale;
                        self.draw_speck(
                            pose.position + way,
                            if left > 0.4 { 2.0 } else { 1.0 },
                            GOLD[glint % 2],
                            scene,
                        );
                    }
                }
                Body::Speck {
                    color,
                    side,
                    seconds,
                } if age < seconds => {
                    self.draw_speck(
                        pose.position,
                        side,
                        color.faded(3.0 - 3.0 * age / seconds),
                        scene,
                    );
                }
                Body::Ring | Body::Speck { .. } => {}
            }
        }
    }

    fn draw_speck(&self, at: Vec2, side: f32, color: Color, scene: &mut DrawContext<'_>) {
        let area = Rect::around(at, Vec2::splat((side * self.scale).ceil()));
        scene
            .frame
            .world
            .fill(scene.camera.rect_to_canvas(area), color);
    }
}
