//! A track and how to play it.

use std::sync::Arc;

use super::repeat::Repeating;
use super::resample::resample;
use super::stretch::stretch;
use crate::base::{Micros, Result};
use crate::content::model::sound::{Recording, SILENCE, Source, Stereo, Track, Voices};
use crate::engine::audio::frames::{SAMPLE_RATE, frame_at, time_of};
use crate::engine::audio::synth::{SampleBank, Sequencer};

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
    /// The track's seconds for each second that is heard, within [`RATES`](crate::audio::RATES).
    pub rate: f64,
    /// Whether a recording keeps its pitch at another rate. A score always does.
    pub keeps_pitch: bool,
    /// Whether the mixer brings it to the loudness that all songs have.
    pub matches_loudness: bool,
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
            keeps_pitch: false,
            matches_loudness: false,
            voices: Voices::ALL,
            repeat: Repeat::Once,
        }
    }

    /// Its sound from `frame` on, at [`SAMPLE_RATE`].
    pub fn open(&self, frame: i64, bank: &SampleBank) -> Result<Box<dyn Source>> {
        if let Repeat::Excerpt(length) = self.repeat {
            return Ok(self.open_excerpt(length, frame, bank.clone()));
        }
        let time = self.start + time_of(frame).scaled(self.rate);
        match &self.track {
            Track::Score(score) => {
                let loops = self.repeat == Repeat::Loop;
                let sequencer = Sequencer::new(
                    Arc::clone(score),
                    time,
                    self.rate,
                    self.voices,
                    loops,
                    bank.clone(),
                );
                Ok(Box::new(sequencer))
            }
            Track::Recording(recording) => self.open_recording(Arc::clone(recording), time),
        }
    }

    fn open_excerpt(&self, length: Micros, frame: i64, bank: SampleBank) -> Box<dyn Source> {
        let mut once = self.clone();
        once.repeat = Repeat::Once;
        let open = move |frame| once.open(frame, &bank);
        Box::new(Repeating::new(frame, frame_at(length), open).with_fades())
    }

    fn open_recording(
        &self,
        recording: Arc<dyn Recording>,
        time: Micros,
    ) -> Result<Box<dyn Source>> {
        let sample_rate = f64::from(recording.sample_rate());
        let first_frame = (time.seconds() * sample_rate).round() as i64;
        let source = if self.repeat == Repeat::Loop {
            let period = recording.frames() as i64;
            let open = move |frame| decode(&*recording, frame);
            Box::new(Repeating::new(first_frame, period, open))
        } else {
            decode(&*recording, first_frame)?
        };
        let ratio = f64::from(SAMPLE_RATE) / sample_rate;
        if self.keeps_pitch && self.rate != 1.0 {
            stretch(resample(source, ratio)?, self.rate)
        } else {
            resample(source, ratio / self.rate)
        }
    }
}

/// A recording from `frame` on, which may lie before its start or after its end.
fn decode(recording: &dyn Recording, frame: i64) -> Result<Box<dyn Source>> {
    let silent_frames = frame.min(0).unsigned_abs();
    let first_frame = frame.max(0).unsigned_abs();
    let source = if first_frame < recording.frames() {
        Some(recording.decode_from(first_frame)?)
    } else {
        None
    };
    Ok(Box::new(Delayed {
        silent_frames,
        source,
    }))
}

/// Silence, and then a source if there is one.
struct Delayed {
    silent_frames: u64,
    source: Option<Box<dyn Source>>,
}

impl Source for Delayed {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        out.fill(SILENCE);
        let mut filled = self.silent_frames.min(out.len() as u64) as usize;
        self.silent_frames -= filled as u64;
        if let Some(source) = &mut self.source {
            filled += source.read(&mut out[filled..])?;
        }
        Ok(filled)
    }
}
