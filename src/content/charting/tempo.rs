//! Finds the tempo: roughly by autocorrelation, and then exactly by folding the whole song onto one beat.

use std::ops::RangeInclusive;

use realfft::RealFftPlanner;

use super::envelope::{OnsetEnvelope, interpolate};
use super::features::{FRAME_RATE, index_of_max};

/// The tempos that are found without the player's help.
pub(super) const USUAL_BPM: RangeInclusive<f64> = 60.0..=260.0;
/// Of two tempos that fit equally well, the one nearer to this is taken.
const LIKELIEST_BPM: f64 = 150.0;
/// The standard deviation of that preference, in octaves.
const PREFERENCE_WIDTH: f64 = 1.1;
/// Music repeats after these numbers of beats. The long ones tell the beat from a dotted rhythm that is played over it.
const REPEATS: [f64; 7] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];
/// The ratio between neighbouring tempos in the rough search.
const ROUGH_STEP: f64 = 1.0005;
/// The exact search looks this far either side of the rough tempo, as a share of it.
const EXACT_REACH: f64 = 0.003;
/// A step of the exact search moves the song's last beat by this many seconds, first coarsely and then finely.
const COARSE_DRIFT: f64 = 0.012;
const FINE_DRIFT: f64 = 0.001;
/// A beat is folded into this many bins. It has whole thirds and quarters.
const FOLD_BINS: usize = 96;
/// A round tempo is taken if that moves the song's first and last beats by less than this many seconds.
const MAX_ROUNDING_DRIFT: f64 = 0.005;

/// A tempo that is right to a few parts in a thousand.
pub(super) struct RoughTempo {
    pub bpm: f64,
    /// How strongly the onsets repeat at this tempo, from 0 for noise to 1 for a metronome.
    pub clarity: f32,
    /// The score of the best unrelated tempo, as a share of this one's.
    pub rivalry: f32,
}

/// The tempo in `range` at which the onsets repeat most.
pub(super) fn rough_tempo(envelope: &OnsetEnvelope, range: RangeInclusive<f64>) -> RoughTempo {
    let correlation = autocorrelation(&envelope.values);
    let mut tempos = Vec::new();
    let mut scores = Vec::new();
    let mut bpm = *range.start();
    while bpm <= *range.end() {
        tempos.push(bpm);
        scores.push(clarity(&correlation, bpm) * preference(bpm));
        bpm *= ROUGH_STEP;
    }
    let best = index_of_max(&scores);
    let mut rival_score: f32 = 0.0;
    for (bpm, score) in tempos.iter().zip(&scores) {
        let octaves = libm::log2(bpm / tempos[best]);
        let is_related = (octaves - octaves.round()).abs() < 0.1;
        if !is_related {
            rival_score = rival_score.max(*score);
        }
    }
    let mut bpm = tempos[best];
    if range.contains(&(bpm / 2.0)) && is_doubled(&correlation, bpm) {
        bpm /= 2.0;
    }
    RoughTempo {
        bpm,
        clarity: clarity(&correlation, tempos[best]),
        rivalry: rival_score / scores[best].max(f32::EPSILON),
    }
}

/// Whether the beats at `bpm` are really the eighths of a slow song: they come in pairs, with nothing between them.
fn is_doubled(correlation: &[f32], bpm: f64) -> bool {
    const MAX_OFF_BEAT_SHARE: f32 = 0.05;
    let after = |beats: f64| interpolate(correlation, beats * FRAME_RATE * 60.0 / bpm);
    let between = after(1.0 / 2.0).max(after(1.0 / 3.0));
    between < MAX_OFF_BEAT_SHARE * after(2.0) && after(4.0) > after(3.0)
}

fn clarity(correlation: &[f32], bpm: f64) -> f32 {
    let period = FRAME_RATE * 60.0 / bpm;
    let at_repeats = REPEATS.map(|beats| interpolate(correlation, beats * period));
    at_repeats.iter().sum::<f32>() / REPEATS.len() as f32
}

fn preference(bpm: f64) -> f32 {
    let distance = libm::log2(bpm / LIKELIEST_BPM) / PREFERENCE_WIDTH;
    libm::exp(-0.5 * distance * distance) as f32
}

/// How much `values` resemble themselves at each lag; 1 at a lag of 0.
fn autocorrelation(values: &[f32]) -> Vec<f32> {
    // The padding keeps the end from wrapping round to the start.
    let size = (2 * values.len()).next_power_of_two();
    let mut planner = RealFftPlanner::new();
    let forward = planner.plan_fft_forward(size);
    let mut signal = values.to_vec();
    signal.resize(size, 0.0);
    let mut spectrum = forward.make_output_vec();
    // The transforms fail only if a buffer has the wrong length.
    let _ = forward.process(&mut signal, &mut spectrum);
    for bin in &mut spectrum {
        *bin = bin.norm_sqr().into();
    }
    let inverse = planner.plan_fft_inverse(size);
    let _ = inverse.process(&mut spectrum, &mut signal);
    let energy = signal[0].max(f32::EPSILON);
    let lags = &signal[..values.len()];
    lags.iter().map(|value| value / energy).collect()
}

/// The steady tempo near `rough_bpm` that keeps the onsets in the same places in the beat from start to end.
pub(super) fn exact_tempo(envelope: &OnsetEnvelope, rough_bpm: f64) -> f64 {
    const MAX_STEPS: f64 = 150.0;
    let seconds = envelope.values.len() as f64 / FRAME_RATE;
    let bpm_for_drift = |drift: f64| rough_bpm * drift / seconds;
    let reach = rough_bpm * EXACT_REACH;
    let coarse_step = bpm_for_drift(COARSE_DRIFT).max(reach / MAX_STEPS);
    let coarse = sharpest_fold(envelope, rough_bpm, reach, coarse_step);
    let exact = sharpest_fold(envelope, coarse, coarse_step, bpm_for_drift(FINE_DRIFT));
    for parts in [1.0, 2.0, 10.0, 100.0] {
        let round = (exact * parts).round() / parts;
        if (round - exact).abs() < bpm_for_drift(2.0 * MAX_ROUNDING_DRIFT) {
            return round;
        }
    }
    (exact * 1000.0).round() / 1000.0
}

fn sharpest_fold(envelope: &OnsetEnvelope, centre: f64, reach: f64, step: f64) -> f64 {
    let steps = (reach / step).ceil() as i32;
    let tempos: Vec<f64> = (-steps..=steps)
        .map(|index| centre + f64::from(index) * step)
        .collect();
    let sharpness = |bpm: &f64| fold(envelope, *bpm).iter().map(|bin| bin * bin).sum();
    let scores: Vec<f32> = tempos.iter().map(sharpness).collect();
    tempos[index_of_max(&scores)]
}

/// The sum of the envelope at each place in the beat.
fn fold(envelope: &OnsetEnvelope, bpm: f64) -> [f32; FOLD_BINS] {
    let bins_per_frame = FOLD_BINS as f64 * bpm / 60.0 / FRAME_RATE;
    let mut bins = [0.0; FOLD_BINS];
    let mut position = 0.0;
    for value in &envelope.values {
        bins[position as u32 as usize] += value;
        position += bins_per_frame;
        if position >= FOLD_BINS as f64 {
            position -= FOLD_BINS as f64;
        }
    }
    bins
}

/// The beats at a steady tempo that fit best. They may still be on the off-beat.
pub(super) fn steady_beats(envelope: &OnsetEnvelope, bpm: f64) -> Vec<f64> {
    const PHASE_STEP: f64 = 0.001;
    let period = 60.0 / bpm;
    let seconds = envelope.values.len() as f64 / FRAME_RATE;
    let beats_from = |step: usize| -> Vec<f64> {
        let first = step as f64 * PHASE_STEP;
        let beats = 0..=(seconds / period) as usize;
        beats.map(|beat| first + beat as f64 * period).collect()
    };
    let steps = 0..(period / 2.0 / PHASE_STEP).ceil() as usize;
    let fits: Vec<f32> = steps.map(|step| envelope.fit(&beats_from(step))).collect();
    beats_from(index_of_max(&fits))
}
