//! Finds the places on the grid at which a sound starts, and ranks them by how much each asks for a note.
//!
//! The weights are rounded from a logistic regression on people's charts.

use super::envelope::total_flux;
use super::features::{
    FRAME_RATE, FRAMES_PER_TONE, REGISTERS, SoundFeatures, dot, mean, moving_mean, peak_near,
};
use super::grid::BeatGrid;
use super::metre::{ONSET_REACH, shifted};

/// How much an onset in each register counts, for each standard deviation above those around it.
const REGISTER_WEIGHTS: [f32; REGISTERS] = [0.1, 0.31, 0.36, 0.35];
/// How much the same place counts in the bars before and after, so that a repeated bar gets the same notes.
const REPEAT_WEIGHT: f32 = 0.2;
/// Loud passages get more notes than soft ones.
const LOUDNESS_WEIGHT: f32 = 2.0;
const DOWNBEAT_BONUS: f32 = 2.3;
const BEAT_BONUS: f32 = 1.6;
const HALF_BEAT_BONUS: f32 = 0.65;
/// Onsets are compared with those within this many beats.
const CONTEXT_BEATS: usize = 8;

/// An onset with less flux than this is not heard as a new sound.
const MIN_FLUX: f32 = 0.3;
/// Nor is one with less than this many times the mean flux within [`MASKING_REACH`] frames.
const MIN_FLUX_RATIO: f32 = 1.8;
const MASKING_REACH: usize = 30;
/// Sound below this share of the song's usual amplitude is a rest.
const REST_LEVEL: f32 = 0.03;
/// A sound is measured this many seconds after its onset, when its attack is over.
const ATTACK: f64 = 0.05;
/// A tone lasts while it stays within this many semitones, and keeps this share of its amplitude.
const MAX_PITCH_DRIFT: f32 = 0.8;
const MIN_SUSTAIN: f32 = 0.4;
/// No tone is followed for longer than this many seconds.
const MAX_TONE_SECONDS: f64 = 8.0;

/// A place on the grid at which a sound starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Onset {
    /// Its index in [`OnsetGrid::times`].
    pub step: usize,
    /// In seconds.
    pub time: f64,
    /// The higher, the sooner it gets a note.
    pub rank: f32,
    /// The pitch of its strongest tone.
    pub pitch: f32,
    /// When that tone ends, in seconds.
    pub tone_end: f64,
}

/// The beats divided into steps, and the steps that have an onset.
pub(super) struct OnsetGrid {
    /// 4, or 3 in a song that swings.
    pub steps_per_beat: usize,
    /// The time of each step, in seconds.
    pub times: Vec<f64>,
    pub onsets: Vec<Onset>,
    /// For how many seconds there is any sound.
    pub sounding_seconds: f64,
}

impl OnsetGrid {
    pub(super) fn find(features: &SoundFeatures, grid: &BeatGrid) -> Self {
        let flux = total_flux(features);
        let usual_flux = moving_mean(&flux, MASKING_REACH);
        let steps_per_beat = steps_per_beat(&flux, &grid.beats);
        let steps_per_bar = steps_per_beat * grid.beats_per_bar;
        let times = divide(&grid.beats, steps_per_beat);
        let strengths = strengths(features, &times, steps_per_beat);
        let levels = relative_levels(features, &times);
        let loudness = moving_mean(&levels, steps_per_beat);

        let mut onsets = Vec::new();
        for (step, &time) in times.iter().enumerate() {
            let is_inside = time >= 0.0 && time < features.seconds();
            let threshold = MIN_FLUX.max(MIN_FLUX_RATIO * peak_near(&usual_flux, time, 0));
            let is_heard = peak_near(&flux, time, ONSET_REACH) >= threshold;
            if !is_inside || !is_heard || levels[step] < REST_LEVEL {
                continue;
            }
            let bar_before = strengths[step.checked_sub(steps_per_bar).unwrap_or(step)];
            let bar_after = *strengths.get(step + steps_per_bar).unwrap_or(&0.0);
            let rank = strengths[step]
                + REPEAT_WEIGHT * bar_before.midpoint(bar_after)
                + LOUDNESS_WEIGHT * loudness[step].min(1.0)
                + metrical_bonus(step, steps_per_beat, steps_per_bar);
            let (pitch, tone_end) = follow_tone(features, time);
            onsets.push(Onset {
                step,
                time,
                rank,
                pitch,
                tone_end,
            });
        }
        let sounding_steps = levels.iter().filter(|level| **level >= REST_LEVEL).count();
        let step_seconds = 60.0 / grid.bpm / steps_per_beat as f64;
        Self {
            steps_per_beat,
            times,
            onsets,
            sounding_seconds: sounding_steps as f64 * step_seconds,
        }
    }
}

/// 3 if more sounds start on the thirds of a beat than on its quarters, or else 4.
fn steps_per_beat(flux: &[f32], beats: &[f64]) -> usize {
    let flux_at = |fraction: f64| {
        let times = shifted(beats, fraction).into_iter();
        let peaks: Vec<f32> = times.map(|time| peak_near(flux, time, 1)).collect();
        mean(&peaks)
    };
    let straight = flux_at(0.5).max(flux_at(0.75));
    if flux_at(2.0 / 3.0) > 1.2 * straight {
        3
    } else {
        4
    }
}

fn divide(beats: &[f64], steps_per_beat: usize) -> Vec<f64> {
    let mut times = Vec::new();
    for pair in beats.windows(2) {
        let step_length = (pair[1] - pair[0]) / steps_per_beat as f64;
        times.extend((0..steps_per_beat).map(|step| pair[0] + step as f64 * step_length));
    }
    times
}

/// How much the onset at each of `times` stands out from those around it.
fn strengths(features: &SoundFeatures, times: &[f64], steps_per_beat: usize) -> Vec<f32> {
    let mut strengths = vec![0.0; times.len()];
    for (flux, weight) in features.flux.iter().zip(REGISTER_WEIGHTS) {
        let peak_at = |time: &f64| peak_near(flux, *time, ONSET_REACH).sqrt();
        let mut peaks: Vec<f32> = times.iter().map(peak_at).collect();
        let context = moving_mean(&peaks, CONTEXT_BEATS * steps_per_beat);
        for (peak, usual) in peaks.iter_mut().zip(context) {
            *peak -= usual;
        }
        let deviation = (dot(&peaks, &peaks) / peaks.len() as f32).sqrt();
        for (strength, peak) in strengths.iter_mut().zip(peaks) {
            *strength += weight * peak / deviation.max(0.1);
        }
    }
    strengths
}

/// The amplitude just after each of `times`, where 1 is that of the song's loud passages.
fn relative_levels(features: &SoundFeatures, times: &[f64]) -> Vec<f32> {
    const REACH: usize = 3;
    let delay = REACH as f64 / FRAME_RATE;
    let level_at = |time: &f64| peak_near(&features.level, time + delay, REACH);
    let levels: Vec<f32> = times.iter().map(level_at).collect();
    // Weighting each level by itself keeps a long silence from lowering the mean.
    let usual = dot(&levels, &levels) / levels.iter().sum::<f32>().max(f32::EPSILON);
    let relative = levels.iter().map(|level| level / usual.max(f32::EPSILON));
    relative.collect()
}

fn metrical_bonus(step: usize, steps_per_beat: usize, steps_per_bar: usize) -> f32 {
    if step.is_multiple_of(steps_per_bar) {
        return DOWNBEAT_BONUS;
    }
    // Step 2 is the off-beat whether a beat has three steps or four.
    match step % steps_per_beat {
        0 => BEAT_BONUS,
        2 => HALF_BEAT_BONUS,
        _ => 0.0,
    }
}

/// The pitch of the sound that starts at `time`, and when it ends.
fn follow_tone(features: &SoundFeatures, time: f64) -> (f32, f64) {
    let tones = features.tones_between(time + 2.0 * ATTACK, time + MAX_TONE_SECONDS);
    let Some(first) = tones.first() else {
        return (0.0, time);
    };
    let sustained = tones.iter().take_while(|tone| {
        let is_same_pitch = (tone.pitch - first.pitch).abs() <= MAX_PITCH_DRIFT;
        is_same_pitch && tone.amplitude > MIN_SUSTAIN * first.amplitude
    });
    let seconds = (sustained.count() * FRAMES_PER_TONE) as f64 / FRAME_RATE;
    (first.pitch, time + ATTACK + seconds)
}
