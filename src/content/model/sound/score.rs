//! A song as a list of timed notes.

use super::{Instrument, Voice};
use crate::base::Micros;

/// The key of a song, which the effects follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeySignature {
    /// The key's first note, in semitones above C, from 0 to 11.
    pub tonic: u8,
    /// Minor rather than major.
    pub minor: bool,
}

impl KeySignature {
    /// The fewest semitones that move C major onto the notes of this key.
    pub fn semitones_from_c(self) -> i32 {
        let tonic = i32::from(self.tonic);
        let relative_major = if self.minor { tonic + 3 } else { tonic };
        (relative_major + 6) % 12 - 6
    }
}

/// One instrument's part in a score.
#[derive(Clone, Debug, PartialEq)]
pub struct ScorePart {
    /// What the score calls it.
    pub name: String,
    /// The voice that switches it on and off.
    pub voice: Voice,
    /// What it sounds like.
    pub instrument: Instrument,
    /// Its gain; 1 is usual.
    pub volume: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// How much of it is sent to the reverb, from 0 to 1.
    pub reverb: f32,
}

impl ScorePart {
    /// A part at the usual volume, in the middle, with a little reverb.
    pub fn new(name: &str, voice: Voice, instrument: Instrument) -> Self {
        Self {
            name: name.to_owned(),
            voice,
            instrument,
            volume: 1.0,
            pan: 0.0,
            reverb: 0.25,
        }
    }
}

/// One note or drum hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreNote {
    /// When it starts, swing included.
    pub time: Micros,
    /// How long it is held.
    pub length: Micros,
    /// Its index in [`Score::parts`].
    pub part: u8,
    /// The MIDI note number; 60 is middle C.
    pub pitch: u8,
    /// How hard it is played; 1 is usual.
    pub velocity: f32,
}

impl ScoreNote {
    /// The pitch of a hit that names none.
    pub const MIDDLE_C: u8 = 60;
}

/// A song for the synthesiser.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    /// Its name; may be empty.
    pub title: String,
    /// Beats a minute.
    pub tempo: f64,
    /// Its key, if it names one.
    pub key: Option<KeySignature>,
    /// Its parts.
    pub parts: Vec<ScorePart>,
    /// Every note, in order of time.
    pub notes: Vec<ScoreNote>,
    /// Where it starts again when it loops. Notes from here on are its ending.
    pub loop_length: Micros,
    /// Where its last bar ends.
    pub length: Micros,
}
