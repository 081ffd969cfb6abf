//! Lays a grid of beats and bars over a recording.

use super::envelope::OnsetEnvelope;
use super::features::SoundFeatures;
use super::metre::{Metre, choose_phase, shifted};
use super::tempo::{RoughTempo, USUAL_BPM, exact_tempo, rough_tempo, steady_beats};
use super::tracker::track_beats;
use crate::base::Micros;
use crate::content::model::chart::{BeatCorrection, Section, TempoMap};

/// A song is steady if one tempo fits at least this well, as a share of the fit of a tempo that follows it.
const MIN_STEADY_FIT: f32 = 0.75;
/// A tempo that the player gives is searched this far on either side, as a share of it.
const TAP_TOLERANCE: f64 = 0.04;
/// A tempo map has a new section wherever a beat would otherwise be off by more than this many seconds.
const MAX_MAP_ERROR: f64 = 0.004;

/// There is no beat, as in speech, if the onsets hardly repeat and even a tempo that follows them fits badly.
const MIN_CLARITY: f32 = 0.08;
const MIN_TRACKED_FIT: f32 = 1.8;
/// Above this share of the best tempo's score, another tempo is about as good.
const MAX_RIVALRY: f32 = 0.95;
/// Below these log odds, the off-beat is about as likely to be the beat.
const MIN_ODDS: f32 = 0.8;

/// Why a grid may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BeatDoubt {
    /// Nothing repeats regularly.
    NoBeat,
    /// Another tempo, which is not the half or the double, fits as well.
    Tempo,
    /// The beat and the off-beat sound alike.
    Phase,
}

impl BeatDoubt {
    /// What to tell the player.
    pub(crate) fn message(self) -> &'static str {
        match self {
            Self::NoBeat => "no clear beat was heard, so the tempo is only a guess",
            Self::Tempo => "the tempo is unsure: another fits about as well",
            Self::Phase => "the beat is unsure: it may be on the off-beat",
        }
    }
}

/// A recording's beats.
pub(super) struct BeatGrid {
    /// In seconds. The first starts a bar, and is not after the start of the recording.
    pub beats: Vec<f64>,
    pub beats_per_bar: usize,
    /// The same beats as sections; only one if the song is steady.
    pub tempo: TempoMap,
    /// The one tempo, or the main one.
    pub bpm: f64,
    pub doubt: Option<BeatDoubt>,
}

impl BeatGrid {
    pub(super) fn find(features: &SoundFeatures, correction: BeatCorrection) -> Self {
        let envelope = OnsetEnvelope::new(features);
        let range = match correction.valid_bpm() {
            Some(bpm) => bpm * (1.0 - TAP_TOLERANCE)..=bpm * (1.0 + TAP_TOLERANCE),
            None => USUAL_BPM,
        };
        let rough = rough_tempo(&envelope, range);
        let bpm = exact_tempo(&envelope, rough.bpm);
        let period = 60.0 / bpm;

        let steady = steady_beats(&envelope, bpm);
        let tracked = track_beats(&envelope, bpm);
        let tracked_fit = envelope.fit(&tracked);
        let is_steady = envelope.fit(&steady) >= MIN_STEADY_FIT * tracked_fit;
        let pulse = if is_steady { steady } else { tracked };

        let (mut beats, odds) = choose_phase(features, &pulse, period);
        if correction.is_shifted {
            beats = shifted(&beats, 0.5);
        }
        let metre = Metre::find(features, &beats, period);
        let mut beats = extend(&beats, &metre, period, features.seconds());
        let mut tempo = TempoMap::default();
        if is_steady {
            tempo.push(section(&beats, 0, bpm, &metre));
        } else {
            tempo = straighten(&mut beats, &metre);
        }
        let is_corrected = correction != BeatCorrection::default();
        Self {
            beats,
            beats_per_bar: metre.beats_per_bar,
            tempo,
            bpm,
            doubt: if is_corrected {
                None
            } else {
                doubt(&rough, tracked_fit, odds)
            },
        }
    }
}

fn doubt(rough: &RoughTempo, tracked_fit: f32, odds: f32) -> Option<BeatDoubt> {
    if rough.clarity < MIN_CLARITY && tracked_fit < MIN_TRACKED_FIT {
        Some(BeatDoubt::NoBeat)
    } else if rough.rivalry > MAX_RIVALRY {
        Some(BeatDoubt::Tempo)
    } else if odds < MIN_ODDS {
        Some(BeatDoubt::Phase)
    } else {
        None
    }
}

/// Adds beats at both ends, so that they run from a bar line at or before 0 to past `end`.
fn extend(beats: &[f64], metre: &Metre, period: f64, end: f64) -> Vec<f64> {
    let first = beats.first().copied().unwrap_or_default();
    let mut added = (first / period).ceil() as usize;
    while !(added + metre.first_downbeat).is_multiple_of(metre.beats_per_bar) {
        added += 1;
    }
    let earlier = (1..=added).rev().map(|count| first - count as f64 * period);
    let mut extended: Vec<f64> = earlier.collect();
    extended.extend(beats);
    let mut last = extended.last().copied().unwrap_or_default();
    while last < end {
        last += period;
        extended.push(last);
    }
    extended
}

/// Joins `beats` into as few steady sections as it can, and moves them onto those.
fn straighten(beats: &mut [f64], metre: &Metre) -> TempoMap {
    let mut tempo = TempoMap::default();
    let mut first = 0;
    while first + 1 < beats.len() {
        let mut last = first + 1;
        while last + 1 < beats.len() && is_even(&beats[first..=last + 1]) {
            last += 1;
        }
        let period = (beats[last] - beats[first]) / (last - first) as f64;
        for index in first + 1..last {
            beats[index] = beats[index - 1] + period;
        }
        tempo.push(section(beats, first, 60.0 / period, metre));
        first = last;
    }
    tempo
}

fn is_even(beats: &[f64]) -> bool {
    let period = (beats[beats.len() - 1] - beats[0]) / (beats.len() - 1) as f64;
    let error = |index: usize| beats[0] + index as f64 * period - beats[index];
    (0..beats.len()).all(|index| error(index).abs() <= MAX_MAP_ERROR)
}

fn section(beats: &[f64], index: usize, bpm: f64, metre: &Metre) -> Section {
    Section {
        start: Micros::from_seconds(beats[index]),
        beat: (index % metre.beats_per_bar) as f64,
        bpm,
        beats_per_bar: metre.beats_per_bar as f64,
    }
}
