//! Notes that have been rendered.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::instruments::patch;
use super::layer::{Layer, Strike, render};
use crate::content::model::sound::Instrument;

/// When the bank holds this many frames (24 MB) it starts afresh.
const MAX_FRAMES: usize = 12 << 20;
/// Lengths are rounded to this many seconds, so that notes which differ by a rounding error are one sample.
const LENGTH_STEP: f32 = 0.01;
/// No note is held for longer than this many seconds.
pub(super) const LONGEST_HOLD: f32 = 16.0;
/// The value that stands for 1 in a [`Sample`].
pub(super) const FULL_SCALE: f32 = 32_767.0;

/// One note in mono.
pub(super) type Sample = Arc<[i16]>;

/// The synthesiser's memory of notes. Clones share it, so a song starts again without rendering them anew.
#[derive(Clone, Default)]
pub struct SampleBank(Arc<Mutex<Shelves>>);

#[derive(Default)]
struct Shelves {
    /// By instrument, pitch, length in steps and take.
    samples: FxHashMap<(Instrument, u8, u16, u8), Sample>,
    frames: usize,
}

impl SampleBank {
    /// A note held for `seconds`. Successive `turn`s of a drum are different takes, as a drummer's would be.
    pub(super) fn sample(
        &self,
        instrument: Instrument,
        pitch: u8,
        seconds: f32,
        turn: usize,
    ) -> Sample {
        let layers = patch(instrument);
        let heeds_length = layers.iter().any(Layer::heeds_length);
        let steps = if heeds_length {
            (seconds.min(LONGEST_HOLD) / LENGTH_STEP).round() as u16
        } else {
            0
        };
        let is_noisy = |layer: &Layer| matches!(layer, Layer::Noise { decay, .. } if (0.015..0.1).contains(decay));
        let take = if layers.iter().any(is_noisy) {
            (turn % 5) as u8
        } else {
            0
        };
        let key = (instrument, pitch, steps, take);
        if let Some(sample) = self.shelves().samples.get(&key) {
            return sample.clone();
        }
        let sound = render(
            layers,
            Strike {
                pitch,
                held: f32::from(steps) * LENGTH_STEP,
                take,
            },
        );
        let sample: Sample = sound
            .iter()
            .map(|value| (value * FULL_SCALE) as i16)
            .collect();
        let mut shelves = self.shelves();
        if shelves.frames + sample.len() > MAX_FRAMES {
            *shelves = Shelves::default();
        }
        shelves.frames += sample.len();
        shelves.samples.insert(key, sample.clone());
        sample
    }

    fn shelves(&self) -> MutexGuard<'_, Shelves> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
