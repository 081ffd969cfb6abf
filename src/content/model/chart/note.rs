//! One note of a chart.

use serde::Serialize;

use crate::base::Micros;

/// The most lanes that can be played. Wider charts can still be inspected and converted.
pub const MAX_LANES: usize = 10;

/// What a note asks of the player. The order is part of a chart's fingerprint, so it must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NoteKind {
    /// Press once.
    Tap,
    /// Press, and keep the key down to its end.
    Hold,
    /// Press again and again to its end.
    Roll,
    /// Have the key up as it passes.
    Mine,
}

impl NoteKind {
    /// Whether it is a hold or a roll. The start of such a long note is its head, and the end its tail.
    pub fn is_long(self) -> bool {
        matches!(self, Self::Hold | Self::Roll)
    }

    /// Its name in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tap => "tap",
            Self::Hold => "hold",
            Self::Roll => "roll",
            Self::Mine => "mine",
        }
    }
}

/// One note. Times count from the audio's first sample and may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// When it is due.
    pub time: Micros,
    /// When it ends; the same as `time` for a tap or a mine.
    pub end: Micros,
    /// Its lane, from 0 at the left.
    pub lane: u8,
    /// What it asks for.
    pub kind: NoteKind,
}

impl Note {
    /// A tap.
    pub fn tap(time: Micros, lane: u8) -> Self {
        Self {
            time,
            end: time,
            lane,
            kind: NoteKind::Tap,
        }
    }
}
