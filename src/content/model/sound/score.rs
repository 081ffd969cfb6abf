//! A song as a list of timed notes.

use super::{Instrument, Voice};
use crate::base::Micros;

/// The key of a song, which the effects follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// The home note in semitones above C, from 0 to 11.
    pub tonic: u8,
    /// Minor rather than major.
    pub minor: bool,
}

impl Key {
    /// The fewest semitones that move C major onto the notes of this key.
    pub fn semitones_from_c(self) -> i32 {
        let relative_major = i32::from(self.tonic) + if self.minor { 3 } else { 0 };
        (relative_major + 6) % 12 - 6
    }
}

/// One player in a score.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// What the score calls it.
    pub name: String,
    /// The voice that switches it on and off.
    pub voice: Voice,
    /// What it sounds like.
    pub instrument: Instrument,
    /// 1 is usual.
    pub volume: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// How much of it the room echoes, from 0 to 1.
    pub room: f32,
}

impl Part {
    /// A part at the usual volume, in the middle, with a little room.
    pub fn new(name: &str, voice: Voice, instrument: Instrument) -> Self {
        Self {
            name: name.to_owned(),
            voice,
            instrument,
            volume: 1.0,
            pan: 0.0,
            room: 0.25,
        }
    }
}

/// One note or drum hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// When it starts, swing included.
    pub time: Micros,
    /// How long it is held.
    pub length: Micros,
    /// Its place in [`Score::parts`].
    pub part: u8,
    /// The MIDI note number; 60 is middle C.
    pub pitch: u8,
    /// How hard it is played; 1 is usual.
    pub strength: f32,
}

impl Note {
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
    pub key: Option<Key>,
    /// Its players.
    pub parts: Vec<Part>,
    /// Every note, in order of time.
    pub notes: Vec<Note>,
    /// Where it starts again when it loops. Notes from here on are its ending.
    pub loop_length: Micros,
    /// Where its last bar ends.
    pub length: Micros,
}
