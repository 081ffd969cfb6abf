//! Reverberation: eight echoes that feed one another.

use super::RATE;
use crate::content::model::sound::Stereo;

/// Lengths in frames with no common factor, so that the echoes never line up.
const ECHOES: [usize; 8] = [1123, 1361, 1627, 1913, 2237, 2591, 2953, 3371];
/// Short all-pass delays that smear a click before it enters the room.
const DIFFUSERS: [usize; 3] = [149, 383, 557];
/// Seconds to fall by 60 dB.
const RING_SECONDS: f32 = 1.7;
/// The share of the treble that survives each echo.
const BRIGHTNESS: f32 = 0.6;
/// The share per frame of the low-pass that takes the rumble out: about 180 Hz.
const RUMBLE: f32 = 0.023;
/// Far too quiet to hear, but it keeps silence clear of the slow subnormal floats.
const FLOOR: f32 = 1e-18;

struct Delay {
    frames: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self {
            frames: vec![0.0; length],
            at: 0,
        }
    }

    #[inline(always)]
    fn oldest(&self) -> f32 {
        self.frames[self.at]
    }

    #[inline(always)]
    fn push(&mut self, value: f32) {
        self.frames[self.at] = value;
        self.at = if self.at + 1 == self.frames.len() {
            0
        } else {
            self.at + 1
        };
    }
}

pub(in crate::engine::audio) struct Room {
    diffusers: [Delay; 3],
    echoes: [Delay; 8],
    losses: [f32; 8],
    softened: [f32; 8],
    rumble: f32,
}

impl Room {
    pub(in crate::engine::audio) fn new() -> Self {
        let losses = ECHOES.map(|frames| 0.001f32.powf(frames as f32 / (RING_SECONDS * RATE)));
        Self {
            diffusers: DIFFUSERS.map(Delay::new),
            echoes: ECHOES.map(Delay::new),
            losses,
            softened: [0.0; 8],
            rumble: 0.0,
        }
    }

    /// Adds the room's answer to `input`.
    pub(in crate::engine::audio) fn add(&mut self, input: &[f32], out: &mut [Stereo]) {
        for (&dry, frame) in input.iter().zip(out) {
            self.rumble += (dry + FLOOR - self.rumble) * RUMBLE;
            let mut sound = dry - self.rumble + FLOOR;
            for diffuser in &mut self.diffusers {
                let fed = sound + 0.6 * diffuser.oldest();
                sound = diffuser.oldest() - 0.6 * fed;
                diffuser.push(fed);
            }
            for index in 0..8 {
                let heard = self.echoes[index].oldest() * self.losses[index];
                self.softened[index] += (heard - self.softened[index]) * BRIGHTNESS;
            }
            let [a, b, c, d, e, f, g, h] = self.softened;
            frame[0] += 0.4 * (a - c + e - g);
            frame[1] += 0.4 * (b - d + f - h);
            // A Householder reflection shares each echo among all and keeps the energy as it is.
            let shared = sound - 0.25 * (a + b + c + d + e + f + g + h);
            for index in 0..8 {
                self.echoes[index].push(self.softened[(index + 3) % 8] + shared);
            }
        }
    }
}
