//! Small pieces of signal processing that the generators share.

use std::f32::consts::PI;

use crate::base::Random;
use crate::engine::audio::frames::SAMPLE_RATE;

/// The sample rate as a float.
pub(super) const RATE: f32 = SAMPLE_RATE as f32;
/// No partial is made above this frequency, which keeps every sound free of aliasing.
pub(super) const MAX_HERTZ: f32 = 16_000.0;

const A4_PITCH: f32 = 69.0;
const A4_HERTZ: f32 = 440.0;

/// What decides the sound of one note, besides its patch.
#[derive(Clone, Copy)]
pub(crate) struct NoteSettings {
    /// The MIDI note number.
    pub pitch: u8,
    /// How long it is held.
    pub seconds: f32,
    /// Seeds its noise and phases, so that repeated hits need not be identical.
    pub variant: u8,
}

impl NoteSettings {
    pub(super) fn hertz(self) -> f32 {
        let octaves = (f32::from(self.pitch) - A4_PITCH) / 12.0;
        A4_HERTZ * octaves.exp2()
    }
}

pub(super) fn frames_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// A random number from -1 to 1. A run of them is white noise.
pub(super) fn random_signed(random: &mut Random) -> f32 {
    2.0 * random.rand_float() - 1.0
}

/// The first `frames` of `buffer`, which grows with silence to hold them.
pub(super) fn grow_to(buffer: &mut Vec<f32>, frames: usize) -> &mut [f32] {
    buffer.resize(buffer.len().max(frames), 0.0);
    &mut buffer[..frames]
}

/// A state-variable band-pass filter, with a gain of 1 at its centre frequency.
pub(super) struct BandPass {
    /// The centre frequency, prewarped for the bilinear transform.
    tuning: f32,
    damping: f32,
    band_state: f32,
    low_state: f32,
}

impl BandPass {
    /// A higher `q` is a narrower band.
    pub(super) fn new(hertz: f32, q: f32) -> Self {
        Self {
            tuning: (PI * hertz.min(MAX_HERTZ) / RATE).tan(),
            damping: 1.0 / q,
            band_state: 0.0,
            low_state: 0.0,
        }
    }

    pub(super) fn process(&mut self, input: f32) -> f32 {
        let divisor = 1.0 + self.tuning * (self.tuning + self.damping);
        let band = (self.band_state + self.tuning * (input - self.low_state)) / divisor;
        self.band_state = 2.0 * band - self.band_state;
        self.low_state += 2.0 * self.tuning * band;
        band * self.damping
    }
}
