//! What is kept of a recording once it has been heard: a few numbers for each moment.

use std::ops::Range;

/// Every recording is converted to this many samples a second.
pub(super) const SAMPLE_RATE: u32 = 22_050;
/// Samples from one frame to the next.
pub(super) const HOP: usize = 128;
/// Frames a second.
pub(super) const FRAME_RATE: f64 = SAMPLE_RATE as f64 / HOP as f64;
/// Pitch changes slowly, so it is measured once in this many frames.
pub(super) const FRAMES_PER_TONE: usize = 8;
/// Bass, low middle, high middle and treble.
pub(super) const REGISTERS: usize = 4;

/// The pitched sound at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tone {
    /// The strongest pitch in the range of a tune, in semitones as MIDI counts them.
    pub pitch: f32,
    /// That pitch's amplitude. It is 0 if no pitch stands out.
    pub amplitude: f32,
    /// How strong each of the twelve notes is, in all octaves together.
    pub chroma: [f32; 12],
}

/// A recording's onsets, loudness and pitches. They take about 0.45 MB a minute.
#[derive(Clone, Debug, Default)]
pub(crate) struct SoundFeatures {
    /// For each register and frame, how much louder the sound has just become: its spectral flux.
    pub(super) flux: [Vec<f32>; REGISTERS],
    /// The amplitude at each frame.
    pub(super) level: Vec<f32>,
    /// The same for each register alone.
    pub(super) register_levels: [Vec<f32>; REGISTERS],
    /// One for every [`FRAMES_PER_TONE`] frames.
    pub(super) tones: Vec<Tone>,
}

impl SoundFeatures {
    /// The recording's length.
    pub(super) fn seconds(&self) -> f64 {
        self.level.len() as f64 / FRAME_RATE
    }

    /// The tones from one time to another, in seconds.
    pub(super) fn tones_between(&self, from: f64, to: f64) -> &[Tone] {
        let index = |time| (frame_at(time) / FRAMES_PER_TONE).min(self.tones.len());
        &self.tones[index(from)..index(to).max(index(from))]
    }

    /// How much the notes in the `span` after `time` differ from those in the `span` before it, from 0 to 1.
    pub(super) fn harmony_change(&self, time: f64, span: f64) -> f32 {
        let before = total_chroma(self.tones_between(time - span, time));
        let after = total_chroma(self.tones_between(time, time + span));
        let lengths = (dot(&before, &before) * dot(&after, &after)).sqrt();
        if lengths > 0.0 {
            1.0 - dot(&before, &after) / lengths
        } else {
            0.0
        }
    }
}

fn total_chroma(tones: &[Tone]) -> [f32; 12] {
    let mut total = [0.0; 12];
    for tone in tones {
        for (sum, strength) in total.iter_mut().zip(tone.chroma) {
            *sum += strength;
        }
    }
    total
}

/// The sum of the products of each pair.
pub(super) fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The frame nearest to a time in seconds.
pub(super) fn frame_at(time: f64) -> usize {
    (time * FRAME_RATE).round() as usize
}

/// The indices within `reach` of `centre`, in a list of `length` items.
pub(super) fn around(centre: usize, reach: usize, length: usize) -> Range<usize> {
    centre.saturating_sub(reach).min(length)..(centre + reach + 1).min(length)
}

/// The largest of `values` within `reach` frames of `time`.
pub(super) fn peak_near(values: &[f32], time: f64, reach: usize) -> f32 {
    let near = &values[around(frame_at(time), reach, values.len())];
    near.iter().copied().fold(0.0, f32::max)
}

/// The mean, or 0 of nothing.
pub(super) fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len().max(1) as f32
}

/// For each value, the mean of those within `reach` of it.
pub(super) fn moving_mean(values: &[f32], reach: usize) -> Vec<f32> {
    let mut total = 0.0;
    let mut totals = vec![total];
    for value in values {
        total += f64::from(*value);
        totals.push(total);
    }
    let mean_at = |index| {
        let range = around(index, reach, values.len());
        ((totals[range.end] - totals[range.start]) / range.len() as f64) as f32
    };
    (0..values.len()).map(mean_at).collect()
}

/// The index of the first of the largest values.
pub(super) fn index_of_max(values: &[f32]) -> usize {
    let mut best = 0;
    for (index, value) in values.iter().enumerate() {
        if *value > values[best] {
            best = index;
        }
    }
    best
}
