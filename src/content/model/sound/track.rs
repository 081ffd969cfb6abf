//! Anything that can be played as a song.

use std::fmt::Debug;
use std::path::Path;
use std::sync::Arc;

use super::{Instrument, Score, ScoreNote, ScorePart, Voice};
use crate::base::{Micros, Result};

/// One frame of sound: the left and right samples, where 1 is full scale.
pub type Stereo = [f32; 2];

/// A frame with no sound.
pub const SILENCE: Stereo = [0.0; 2];

/// Sound that is read from front to back.
pub trait Source: Send {
    /// Fills `out`, with silence past the end. Returns how many frames came before the end.
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize>;
}

/// What an MP3 holds before the first sample that was encoded. We drop all of it; other games play some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mp3Start {
    /// The silence that encoding and decoding add.
    pub delay: Micros,
    /// Whether a LAME tag states that delay.
    pub is_tagged: bool,
    /// The length of the `Info` or `VBRI` frame before it; 0 if there is a `Xing` frame or none.
    pub info_frame: Micros,
}

/// An audio file that is decoded as it plays.
pub trait Recording: Debug + Send + Sync {
    /// Frames a second.
    fn sample_rate(&self) -> u32;

    /// Its length in frames.
    fn frames(&self) -> u64;

    /// What was dropped from its start, if it is an MP3.
    fn mp3_start(&self) -> Option<Mp3Start>;

    /// Its sound from exactly `frame` on.
    fn decode_from(&self, frame: u64) -> Result<Box<dyn Source>>;
}

/// A song's sound. Clones share their data.
#[derive(Clone, Debug)]
pub enum Track {
    /// An audio file.
    Recording(Arc<dyn Recording>),
    /// Notes for the synthesiser.
    Score(Arc<Score>),
}

impl Track {
    /// What the player's settings for the track at `path` are saved under. It stays the same if the file is moved.
    pub(crate) fn saved_name(&self, path: &Path) -> String {
        let file_name = path.file_name().unwrap_or_default().display();
        format!("{file_name}, {:.3} s", self.length().seconds())
    }

    /// A metronome's click at each of `times`, for a chart with no audio.
    pub fn clicks(times: impl IntoIterator<Item = Micros>) -> Self {
        const TAIL: Micros = Micros::from_millis(500);
        let click = |time| ScoreNote {
            time,
            length: Micros::ZERO,
            part: 0,
            pitch: ScoreNote::MIDDLE_C,
            velocity: 1.0,
        };
        let mut notes: Vec<ScoreNote> = times.into_iter().map(click).collect();
        notes.sort_by_key(|note| note.time);
        notes.dedup();
        let last_click = notes.last().map_or(Micros::ZERO, |note| note.time);
        let length = last_click.max(Micros::ZERO) + TAIL;
        let mut part = ScorePart::new("click", Voice::Clock, Instrument::Click);
        part.reverb = 0.0;
        Self::Score(Arc::new(Score {
            tempo: 120.0,
            parts: vec![part],
            notes,
            loop_length: length,
            length,
            ..Score::default()
        }))
    }

    /// How long it lasts when played once.
    pub fn length(&self) -> Micros {
        match self {
            Self::Recording(file) => {
                Micros::from_seconds(file.frames() as f64 / f64::from(file.sample_rate()))
            }
            Self::Score(score) => score.length,
        }
    }

    /// Its notes, unless it is an audio file.
    pub fn score(&self) -> Option<&Score> {
        match self {
            Self::Recording(_) => None,
            Self::Score(score) => Some(score),
        }
    }

    /// Whether `other` is a clone of this track or has the same notes.
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Recording(a), Self::Recording(b)) => Arc::ptr_eq(a, b),
            (Self::Score(a), Self::Score(b)) => Arc::ptr_eq(a, b) || a == b,
            _ => false,
        }
    }
}
