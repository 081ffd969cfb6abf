//! A cache of the notes that have been rendered.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::dsp::NoteSettings;
use super::generator::{Generator, SynthPatch, depends_on_length, render_note};
use super::instruments::patch;
use crate::content::model::sound::Instrument;

/// No note is held for longer than this.
pub(super) const MAX_HOLD_SECONDS: f32 = 16.0;
/// The value that stands for 1 in a [`NoteSample`].
pub(super) const FULL_SCALE: f32 = 32_767.0;
/// When the bank holds this many frames (24 MB) it is emptied.
const MAX_FRAMES: usize = 12 << 20;
/// Lengths are rounded to this many seconds, so that notes which differ by a rounding error share a sample.
const LENGTH_STEP: f32 = 0.01;
/// A drum has this many samples, which are played round robin so that repeated hits do not sound mechanical.
const DRUM_VARIANTS: usize = 5;
/// A patch whose noise has such a decay gets those variants. Shorter noise is a click, and longer noise a wash.
const DRUM_NOISE_DECAYS: Range<f32> = 0.015..0.1;

/// One note in mono.
pub(super) type NoteSample = Arc<[i16]>;

/// The synthesiser's cache of notes. Clones share it, so a song starts again without rendering them anew.
#[derive(Clone, Default)]
pub struct SampleBank(Arc<Mutex<SampleCache>>);

#[derive(Default)]
struct SampleCache {
    samples: FxHashMap<SampleKey, NoteSample>,
    total_frames: usize,
}

/// All that decides the sound of a note.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SampleKey {
    instrument: Instrument,
    pitch: u8,
    /// In units of [`LENGTH_STEP`]. It is 0 if the length does not change the sound.
    length: u16,
    variant: u8,
}

impl SampleBank {
    /// A note that is held for `seconds`. Its `note_number` in the score picks the variant of a drum.
    pub(super) fn sample(
        &self,
        instrument: Instrument,
        pitch: u8,
        seconds: f32,
        note_number: usize,
    ) -> NoteSample {
        let mut key = SampleKey {
            instrument,
            pitch,
            length: 0,
            variant: 0,
        };
        if depends_on_length(patch(instrument)) {
            key.length = (seconds.min(MAX_HOLD_SECONDS) / LENGTH_STEP).round() as u16;
        }
        if has_variants(patch(instrument)) {
            key.variant = (note_number % DRUM_VARIANTS) as u8;
        }
        if let Some(sample) = self.lock().samples.get(&key) {
            return Arc::clone(sample);
        }
        // The lock is not held while rendering, so that another track need not wait.
        let sample = render_sample(key);
        self.lock().insert(key, Arc::clone(&sample));
        sample
    }

    fn lock(&self) -> MutexGuard<'_, SampleCache> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SampleCache {
    fn insert(&mut self, key: SampleKey, sample: NoteSample) {
        if self.total_frames + sample.len() > MAX_FRAMES {
            *self = Self::default();
        }
        self.total_frames += sample.len();
        self.samples.insert(key, sample);
    }
}

fn has_variants(patch: SynthPatch) -> bool {
    patch.iter().any(|generator| match generator {
        Generator::Noise { decay, .. } => DRUM_NOISE_DECAYS.contains(decay),
        _ => false,
    })
}

fn render_sample(key: SampleKey) -> NoteSample {
    let note = NoteSettings {
        pitch: key.pitch,
        seconds: f32::from(key.length) * LENGTH_STEP,
        variant: key.variant,
    };
    let sound = render_note(patch(key.instrument), note);
    sound
        .iter()
        .map(|value| (value * FULL_SCALE) as i16)
        .collect()
}
