//! Tells the beat from the off-beat, and finds the first beat of the bar.
//!
//! The weights are rounded from a logistic regression on people's charts.

use super::features::{REGISTERS, SoundFeatures, dot, frame_at, index_of_max, mean, peak_near};

/// The flux in each register, the change of harmony, and then how clearly instruments come in, in each register.
type Accent = [f32; REGISTERS + 1 + REGISTERS];

/// Snares, tunes and instruments that come in mark the beat. Bass and hi-hats are as often on the off-beat.
const BEAT_WEIGHTS: Accent = [1.0, 2.5, 6.0, 0.0, 2.0, 5.0, 5.0, 4.5, 6.5];
/// A bar starts with a bass note and a new chord.
const BAR_WEIGHTS: Accent = [1.8, 1.0, 0.0, -0.6, 4.2, 0.3, 0.3, 0.3, 0.3];
/// Bars of three are rare, so their accents must be this many times clearer than those of bars of four.
const WALTZ_HANDICAP: f32 = 1.5;
/// An instrument that comes in makes its register louder for at least this many seconds.
const ENTRY_SECONDS: f64 = 0.75;
/// An onset belongs to a time if it is within this many frames.
pub(super) const ONSET_REACH: usize = 2;

/// The times that are a `fraction` of a beat after `beats`.
pub(super) fn shifted(beats: &[f64], fraction: f64) -> Vec<f64> {
    let between = |pair: &[f64]| pair[0] + fraction * (pair[1] - pair[0]);
    beats.windows(2).map(between).collect()
}

/// Moves `pulse`, which is on the beat or on an off-beat, onto the beat. Also gives the log odds that this is right.
pub(super) fn choose_phase(
    features: &SoundFeatures,
    pulse: &[f64],
    period: f64,
) -> (Vec<f64>, f32) {
    // A song that swings has its off-beats on thirds, and a fast one that is counted at half its tempo on quarters.
    const SHIFTS: [f64; 6] = [0.0, 1.0 / 2.0, 1.0 / 3.0, 2.0 / 3.0, 1.0 / 4.0, 3.0 / 4.0];
    let accents = SHIFTS.map(|shift| mean_accent(features, &shifted(pulse, shift), period));
    let mut worst_odds = [f32::MAX; SHIFTS.len()];
    for (index, accent) in accents.iter().enumerate() {
        for rival in (0..SHIFTS.len()).filter(|rival| *rival != index) {
            worst_odds[index] = worst_odds[index].min(odds(accent, &accents[rival]));
        }
    }
    let best = index_of_max(&worst_odds);
    (shifted(pulse, SHIFTS[best]), worst_odds[best])
}

/// The log odds that `accent` is that of the beat, and `rival` is not.
fn odds(accent: &Accent, rival: &Accent) -> f32 {
    let contrast =
        |cue: usize| (accent[cue] - rival[cue]) / (accent[cue] + rival[cue] + f32::EPSILON);
    let contrasts: Accent = std::array::from_fn(contrast);
    dot(&contrasts, &BEAT_WEIGHTS)
}

/// How beats make bars.
pub(super) struct Metre {
    pub beats_per_bar: usize,
    /// The index of the first beat that starts a bar.
    pub first_downbeat: usize,
    /// How much more the downbeats stand out than the mean beat.
    contrast: f32,
}

impl Metre {
    pub(super) fn find(features: &SoundFeatures, beats: &[f64], period: f64) -> Self {
        let four = Self::with_length(features, beats, period, 4);
        let three = Self::with_length(features, beats, period, 3);
        if three.contrast > WALTZ_HANDICAP * four.contrast {
            three
        } else {
            four
        }
    }

    fn with_length(features: &SoundFeatures, beats: &[f64], period: f64, length: usize) -> Self {
        let span = 2.0 * period;
        let usual = mean_accent(features, beats, span);
        let mut contrasts = Vec::new();
        for first in 0..length {
            let downbeats: Vec<f64> = beats.iter().copied().skip(first).step_by(length).collect();
            let accent = mean_accent(features, &downbeats, span);
            let contrast: Accent =
                std::array::from_fn(|cue| (accent[cue] - usual[cue]) / (usual[cue] + f32::EPSILON));
            contrasts.push(dot(&contrast, &BAR_WEIGHTS));
        }
        let first_downbeat = index_of_max(&contrasts);
        Self {
            beats_per_bar: length,
            first_downbeat,
            contrast: contrasts[first_downbeat],
        }
    }
}

/// The mean accent at `times`. Harmony is compared over `span` seconds on either side.
fn mean_accent(features: &SoundFeatures, times: &[f64], span: f64) -> Accent {
    let mean_of = |cue: &dyn Fn(f64) -> f32| {
        let values: Vec<f32> = times.iter().map(|time| cue(*time)).collect();
        mean(&values)
    };
    let mut accent = Accent::default();
    for (register, flux) in features.flux.iter().enumerate() {
        accent[register] = mean_of(&|time| peak_near(flux, time, ONSET_REACH));
    }
    accent[REGISTERS] = mean_of(&|time| features.harmony_change(time, span));
    for (register, levels) in features.register_levels.iter().enumerate() {
        // The floor keeps a start from silence from outweighing all else.
        let floor = 0.2 * mean(levels) + f32::EPSILON;
        // The cube makes a few large rises count for more than many small ones.
        let entry = |time| loudness_rise(levels, time, floor).max(0.0).powi(3);
        accent[REGISTERS + 1 + register] = mean_of(&entry).sqrt();
    }
    accent
}

/// How much louder `levels` are just after `time` than just before it, as the logarithm of their ratio.
fn loudness_rise(levels: &[f32], time: f64, floor: f32) -> f32 {
    let index = |time| frame_at(time).min(levels.len());
    let before = &levels[index(time - ENTRY_SECONDS)..index(time)];
    let after = &levels[index(time)..index(time + ENTRY_SECONDS)];
    libm::logf((mean(after) + floor) / (mean(before) + floor))
}
