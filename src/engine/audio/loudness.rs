//! Brings every song to the same loudness, as EBU R 128 measures it.
//!
//! A song does not wait to be measured. A thread listens to excerpts from all over it and improves the gain after
//! each one, so a good guess comes at once, and the work does not grow with the song's length.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;

use ebur128::{EbuR128, Mode};

use super::frames::SAMPLE_RATE;
use super::stream::Cue;
use super::synth::SampleBank;
use crate::base::{Micros, Result};
use crate::content::model::sound::{SILENCE, Stereo, Track};

/// The loudness of a song at full volume, in LUFS.
const TARGET: f64 = -14.0;
/// What a song is taken to have until its first excerpts are measured. Recordings are mostly mastered loud.
const USUAL_RECORDING: f64 = -9.0;
const USUAL_SCORE: f64 = -18.0;
/// A quiet song is raised by at most 12 dB, or its noise would be heard.
const MAX_GAIN: f64 = 4.0;
/// Nor is it raised so far that the limiter must take more than about 4 dB off its peaks.
const MAX_PEAK: f64 = 1.6;

/// The song is cut into 2 to this power equal parts, and an excerpt is taken from each.
const EXCERPT_BITS: u32 = 5;
const EXCERPTS: u32 = 1 << EXCERPT_BITS;
/// Fewer than this may all be from a quiet intro or break, and would make the song too loud.
const MIN_EXCERPTS: u32 = 4;
const EXCERPT_SECONDS: f64 = 1.2;
const CHANNELS: u32 = 2;

/// What a track's samples are multiplied by. Clones share it.
#[derive(Clone)]
pub(crate) struct SharedGain(Arc<AtomicU32>);

impl SharedGain {
    pub(crate) fn new(gain: f32) -> Self {
        Self(Arc::new(AtomicU32::new(gain.to_bits())))
    }

    pub(crate) fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    fn set(&self, gain: f32) {
        self.0.store(gain.to_bits(), Relaxed);
    }

    fn has_other_owners(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

/// Knows the gain of the latest track, so that a retry or a seek does not measure it again.
#[derive(Default)]
pub(super) struct LoudnessMatcher {
    latest: Option<(Track, SharedGain)>,
}

impl LoudnessMatcher {
    /// The gain for `track`. It goes on changing for a moment if the track is new.
    pub(super) fn gain_for(&mut self, track: &Track, bank: &SampleBank) -> SharedGain {
        if let Some((latest, gain)) = &self.latest
            && latest.is_same_as(track)
        {
            return gain.clone();
        }
        let usual = match track {
            Track::Recording(_) => USUAL_RECORDING,
            Track::Score(_) => USUAL_SCORE,
        };
        let gain = SharedGain::new(gain_to_target(usual) as f32);
        self.latest = Some((track.clone(), gain.clone()));
        // A track that cannot be measured keeps the usual gain. If it is broken, its worker says so.
        let track = track.clone();
        let bank = bank.clone();
        let threads_gain = gain.clone();
        let builder = thread::Builder::new().name("loudness".into());
        _ = builder.spawn(move || measure(&track, &bank, &threads_gain));
        gain
    }
}

/// Sets `gain` after each excerpt, for as long as anyone needs it. `None` if the track cannot be measured.
pub(crate) fn measure(track: &Track, bank: &SampleBank, gain: &SharedGain) -> Option<()> {
    let sample_rate = match track {
        Track::Recording(recording) => recording.sample_rate(),
        Track::Score(_) => SAMPLE_RATE,
    };
    let mut meter = EbuR128::new(CHANNELS, sample_rate, Mode::I | Mode::SAMPLE_PEAK).ok()?;
    let mut excerpt = vec![SILENCE; (EXCERPT_SECONDS * f64::from(sample_rate)) as usize];
    for number in 0..EXCERPTS {
        if !gain.has_other_owners() {
            break;
        }
        // With the bits reversed, each excerpt falls in the largest gap between those before it.
        let part = number.reverse_bits() >> (u32::BITS - EXCERPT_BITS);
        let position = (f64::from(part) + 0.5) / f64::from(EXCERPTS);
        let latest_start = track.length() - Micros::from_seconds(EXCERPT_SECONDS);
        let start = latest_start.max(Micros::ZERO).scaled(position);
        let frames = read_excerpt(track, start, bank, &mut excerpt).ok()?;
        meter
            .add_frames_f32(excerpt[..frames].as_flattened())
            .ok()?;

        let loudness = meter.loudness_global().ok()?;
        let peak = meter.sample_peak(0).ok()?.max(meter.sample_peak(1).ok()?);
        // Silence has no loudness.
        if number + 1 >= MIN_EXCERPTS && loudness.is_finite() {
            gain.set(gain_to_target(loudness).min(MAX_PEAK / peak) as f32);
        }
    }
    Some(())
}

/// Returns how many frames came before the track's end. A recording is read at its own sample rate, which is quicker.
fn read_excerpt(
    track: &Track,
    start: Micros,
    bank: &SampleBank,
    out: &mut [Stereo],
) -> Result<usize> {
    let mut source = match track {
        Track::Recording(recording) => {
            let frame = start.seconds() * f64::from(recording.sample_rate());
            recording.decode_from(frame as u64)?
        }
        Track::Score(_) => {
            let mut cue = Cue::new(track);
            cue.start = start;
            cue.open(0, bank)?
        }
    };
    source.read(out)
}

fn gain_to_target(loudness: f64) -> f64 {
    let decibels = TARGET - loudness;
    10f64.powf(decibels / 20.0).min(MAX_GAIN)
}
