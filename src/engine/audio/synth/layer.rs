//! The few kinds of sound from which every instrument and effect is built.

use std::f32::consts::{PI, TAU};

use wide::f32x8;

use super::sustain::Sustain;
use super::{HIGHEST_HERTZ, RATE, frames_in};
use crate::base::Random;

/// A decay is the time to fall to 1/e. After this many, a sound is 56 dB down and is dropped.
const DECAYS_HEARD: f32 = 6.5;
/// Nothing rings for longer than this many seconds after it is struck or let go.
pub(super) const LONGEST_RING: f32 = 5.0;
const MIDDLE_C_HERTZ: f32 = 261.626;

/// One ingredient of a sound. Times are in seconds.
#[derive(Clone, Copy)]
pub(in crate::engine::audio) enum Layer {
    /// A struck bar or bell: sine waves that die away, each `(multiple of the pitch, level, decay at middle C)`.
    Modes(&'static [(f32, f32, f32)]),
    /// A string plucked `at` a share of its length. Harmonic n falls off as n to the power `dullness`.
    String {
        level: f32,
        at: f32,
        dullness: f32,
        decay: f32,
    },
    /// A cymbal: many clashing sine waves between two frequencies.
    Metal {
        level: f32,
        low: f32,
        high: f32,
        decay: f32,
    },
    /// A sine wave that slides between two multiples of the pitch, and may wobble: a drum skin, a drip, a spring.
    Sweep {
        level: f32,
        from: f32,
        to: f32,
        slide: f32,
        decay: f32,
        wobble: f32,
    },
    /// A band of noise. A higher `focus` is a narrower band.
    Noise {
        level: f32,
        hertz: f32,
        focus: f32,
        attack: f32,
        decay: f32,
    },
    /// A tone that lasts as long as it is held.
    Held(Sustain),
    /// Silences the layers before it when the note ends, over this time.
    Damper(f32),
}

impl Layer {
    /// Whether the note's length changes the sound.
    pub(super) fn heeds_length(&self) -> bool {
        matches!(self, Self::Held(_) | Self::Damper(_))
    }
}

/// One playing of a sound.
#[derive(Clone, Copy)]
pub(in crate::engine::audio) struct Strike {
    /// The MIDI note number.
    pub pitch: u8,
    /// How long it is held, in seconds.
    pub held: f32,
    /// Seeds its noise and phases, so that repeated hits need not be identical.
    pub take: u8,
}

impl Strike {
    pub(super) fn hertz(self) -> f32 {
        440.0 * ((f32::from(self.pitch) - 69.0) / 12.0).exp2()
    }
}

/// The mono sound of `layers`.
pub(in crate::engine::audio) fn render(layers: &[Layer], strike: Strike) -> Vec<f32> {
    let mut out = Vec::new();
    let mut random = Random::new(u64::from(strike.pitch) << 8 | u64::from(strike.take));
    let hertz = strike.hertz();
    // High notes die sooner, as on any real instrument.
    let ring = (MIDDLE_C_HERTZ / hertz).powf(0.4);
    let longest = match layers.last() {
        Some(Layer::Damper(release)) => (strike.held + release).min(LONGEST_RING),
        _ => LONGEST_RING,
    };
    for layer in layers {
        let mut mode = |hertz, level, decay| add_mode(&mut out, hertz, level, decay, longest);
        match *layer {
            Layer::Modes(modes) => modes
                .iter()
                .for_each(|&(ratio, level, decay)| mode(hertz * ratio, level, decay * ring)),
            Layer::String {
                level,
                at,
                dullness,
                decay,
            } => {
                for n in (1..=24u8).map(f32::from) {
                    let stiffness = 1.0 + 0.000_04 * n * n;
                    let strength = (n * PI * at).sin() / (PI * at).sin() / n.powf(dullness);
                    mode(
                        hertz * n * stiffness,
                        level * strength,
                        decay * ring / (1.0 + 0.22 * (n - 1.0).powf(1.4)),
                    );
                }
            }
            Layer::Metal {
                level,
                low,
                high,
                decay,
            } => {
                for _ in 0..64 {
                    let hertz = low * (high / low).powf(random.rand_float());
                    mode(
                        hertz,
                        level * 0.25 * signed(&mut random),
                        decay * (0.4 + 0.6 * random.rand_float()),
                    );
                }
            }
            Layer::Sweep {
                level,
                from,
                to,
                slide,
                decay,
                wobble,
            } => {
                let (mut phase, mut gap, closing) = (0.0f32, from - to, fall_per_frame(slide));
                add_decaying(&mut out, level, 0.0008, decay, |frame| {
                    gap *= closing;
                    let bend = 1.0 + wobble * (frame as f32 * TAU * 17.0 / RATE).sin();
                    phase = (phase + (hertz * (to + gap) * bend).min(HIGHEST_HERTZ) / RATE).fract();
                    (phase * TAU).sin()
                });
            }
            Layer::Noise {
                level,
                hertz,
                focus,
                attack,
                decay,
            } => {
                let mut band = BandPass::new(hertz, focus);
                add_decaying(&mut out, level, attack, decay, |_| {
                    band.filter(signed(&mut random))
                });
            }
            Layer::Held(sustain) => sustain.add(&mut out, strike, &mut random),
            Layer::Damper(release) => {
                out.truncate(frames_in(strike.held + release));
                fade_tail(&mut out, frames_in(release));
            }
        }
    }
    let tail = out.len() / 8;
    if !layers.iter().any(Layer::heeds_length) {
        fade_tail(&mut out, tail);
    }
    out
}

/// From -1 to 1.
pub(super) fn signed(random: &mut Random) -> f32 {
    2.0 * random.rand_float() - 1.0
}

fn fall_per_frame(decay: f32) -> f32 {
    (-1.0 / (decay * RATE)).exp()
}

/// The first `frames` of `out`, which grows to hold them.
pub(super) fn grown(out: &mut Vec<f32>, frames: usize) -> &mut [f32] {
    out.resize(out.len().max(frames), 0.0);
    &mut out[..frames]
}

fn fade_tail(out: &mut [f32], frames: usize) {
    for (left, sample) in out.iter_mut().rev().take(frames).enumerate() {
        *sample *= (left as f32 / frames as f32).powi(2);
    }
}

/// Adds a dying sine wave as a point that spirals inwards, eight frames to a step.
fn add_mode(out: &mut Vec<f32>, hertz: f32, level: f32, decay: f32, longest: f32) {
    if hertz > HIGHEST_HERTZ {
        return;
    }
    let after = |frames: usize| {
        let (sine, cosine) = (frames as f32 * TAU * hertz / RATE).sin_cos();
        let size = fall_per_frame(decay).powi(frames as i32);
        (sine * size, cosine * size)
    };
    let mut y = f32x8::from_array(std::array::from_fn(|frame| after(frame).0 * level));
    let mut x = f32x8::from_array(std::array::from_fn(|frame| after(frame).1 * level));
    let (turn_y, turn_x) = (f32x8::splat(after(8).0), f32x8::splat(after(8).1));
    let frames = frames_in((decay * DECAYS_HEARD).min(longest)).next_multiple_of(8);
    for eight in grown(out, frames).as_chunks_mut().0 {
        *eight = (f32x8::from_array(*eight) + y).to_array();
        (x, y) = (x * turn_x - y * turn_y, x * turn_y + y * turn_x);
    }
}

/// Adds `wave` under an envelope that rises evenly and then dies away.
fn add_decaying(
    out: &mut Vec<f32>,
    level: f32,
    attack: f32,
    decay: f32,
    mut wave: impl FnMut(usize) -> f32,
) {
    let (rise, fall, mut size) = (frames_in(attack).max(1), fall_per_frame(decay), level);
    for (frame, sample) in grown(out, rise + frames_in(decay * DECAYS_HEARD))
        .iter_mut()
        .enumerate()
    {
        size *= if frame < rise { 1.0 } else { fall };
        *sample += wave(frame) * size * ((frame + 1) as f32 / rise as f32).min(1.0);
    }
}

/// A state-variable filter that passes `hertz` unchanged.
pub(super) struct BandPass {
    tuning: f32,
    damping: f32,
    states: [f32; 2],
}

impl BandPass {
    pub(super) fn new(hertz: f32, focus: f32) -> Self {
        Self {
            tuning: (PI * hertz.min(HIGHEST_HERTZ) / RATE).tan(),
            damping: 1.0 / focus,
            states: [0.0; 2],
        }
    }

    pub(super) fn filter(&mut self, input: f32) -> f32 {
        let Self {
            tuning,
            damping,
            states: [first, second],
        } = *self;
        let band = (first + tuning * (input - second)) / (1.0 + tuning * (tuning + damping));
        self.states = [2.0 * band - first, second + 2.0 * tuning * band];
        band * damping
    }
}
