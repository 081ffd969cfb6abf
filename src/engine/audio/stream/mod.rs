//! A track as one run of frames at the mixer's rate, from any place and at any speed.

mod repeat;
mod resample;

use self::repeat::Repeating;
use self::resample::Resampled;
use super::synth::Performance;
use super::{SAMPLE_RATE, SampleBank, frame_at, time_of};
use crate::base::{Micros, Result};
use crate::content::model::sound::{Recording, Source, Stereo, Track, Voices};

/// What happens when a track is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// Silence follows.
    Once,
    /// It starts again. A score's last notes ring on into its first.
    Loop,
    /// Only this much is played, fading in and out, over and over.
    Excerpt(Micros),
}

/// A track and how to play it.
#[derive(Clone, Debug)]
pub struct Cue {
    /// What to play.
    pub track: Track,
    /// The track's time at frame 0. Before 0 a track is silent.
    pub start: Micros,
    /// The track's seconds for each second that is heard, within [`RATES`](super::RATES).
    pub rate: f64,
    /// Which voices of a score are heard.
    pub voices: Voices,
    /// What happens at its end.
    pub repeat: Repeat,
}

impl Cue {
    /// The whole track, once.
    pub fn new(track: &Track) -> Self {
        Self {
            track: track.clone(),
            start: Micros::ZERO,
            rate: 1.0,
            voices: Voices::ALL,
            repeat: Repeat::Once,
        }
    }

    /// Its sound from `frame` on, at [`SAMPLE_RATE`].
    pub fn open(&self, frame: i64, bank: &SampleBank) -> Result<Box<dyn Source>> {
        let time = self.start + time_of(frame).scaled(self.rate);
        match (&self.track, self.repeat) {
            (_, Repeat::Excerpt(length)) => {
                let (once, bank) = (
                    Self {
                        repeat: Repeat::Once,
                        ..self.clone()
                    },
                    bank.clone(),
                );
                Ok(Box::new(Repeating::faded(
                    frame,
                    frame_at(length),
                    move |frame| once.open(frame, &bank),
                )))
            }
            (Track::Score(score), repeat) => {
                let looped = repeat == Repeat::Loop;
                Ok(Box::new(Performance::new(
                    score.clone(),
                    time,
                    self.rate,
                    self.voices,
                    looped,
                    bank.clone(),
                )))
            }
            (Track::Recording(recording), repeat) => {
                let sample_rate = f64::from(recording.sample_rate());
                let first = (time.seconds() * sample_rate).round() as i64;
                let source = if repeat == Repeat::Loop {
                    let (recording, period) = (recording.clone(), recording.frames() as i64);
                    Box::new(Repeating::plain(first, period, move |frame| {
                        decode(&*recording, frame)
                    }))
                } else {
                    decode(&**recording, first)?
                };
                Resampled::wrap(source, f64::from(SAMPLE_RATE) / (sample_rate * self.rate))
            }
        }
    }
}

fn decode(recording: &dyn Recording, frame: i64) -> Result<Box<dyn Source>> {
    let from = frame.max(0).unsigned_abs();
    let source = if from < recording.frames() {
        Some(recording.decode_from(from)?)
    } else {
        None
    };
    Ok(Box::new(Delayed {
        silence: frame.min(0).unsigned_abs(),
        source,
    }))
}

/// Silence, and then a source if there is one.
struct Delayed {
    silence: u64,
    source: Option<Box<dyn Source>>,
}

impl Source for Delayed {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        out.fill([0.0; 2]);
        let silent = self.silence.min(out.len() as u64) as usize;
        self.silence -= silent as u64;
        Ok(silent
            + self
                .source
                .as_mut()
                .map_or(Ok(0), |source| source.read(&mut out[silent..]))?)
    }
}
