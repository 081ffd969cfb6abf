//! What a Taiko chart says beyond the times of its notes.

use std::ops::Range;

use crate::base::Micros;

/// The two sounds of a drum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrumSound {
    /// A strike on the head.
    Don,
    /// A strike on the rim.
    Ka,
}

impl DrumSound {
    /// The sound of each of the four lanes' keys: the rim is outside, and the head inside.
    pub const OF_KEYS: [Self; 4] = [Self::Ka, Self::Don, Self::Don, Self::Ka];

    /// The lanes whose keys make it, for the left hand and for the right.
    pub fn keys(self) -> [u8; 2] {
        match self {
            Self::Don => [1, 2],
            Self::Ka => [0, 3],
        }
    }
}

/// What a note asks of a drummer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrumNote {
    /// One strike.
    Small(DrumSound),
    /// One strike, which earns a bonus if it is made with both hands.
    Big(DrumSound),
    /// Any strikes, as many as there is time for.
    Roll,
    /// The same, drawn larger.
    BigRoll,
    /// This many dons.
    Balloon(u32),
    /// No strike.
    Mine,
}

impl DrumNote {
    /// The sound that hits it, if one strike does.
    pub fn sound(self) -> Option<DrumSound> {
        match self {
            Self::Small(sound) | Self::Big(sound) => Some(sound),
            Self::Roll | Self::BigRoll | Self::Balloon(_) | Self::Mine => None,
        }
    }

    /// Whether it is drawn large.
    pub fn is_big(self) -> bool {
        matches!(self, Self::Big(_) | Self::BigRoll)
    }
}

/// The part of a chart that makes it a drum's. It is not in the chart's fingerprint.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrumPart {
    /// One for each of the chart's notes, in their order.
    pub notes: Vec<DrumNote>,
    /// When each bar line that is shown is due, in order.
    pub bar_lines: Vec<Micros>,
    /// The song's climaxes, which Taiko calls go-go time.
    pub go_go: Vec<Range<Micros>>,
    /// The tempo at which the chart's scroll velocity is 1.
    pub usual_bpm: f64,
}

impl DrumPart {
    /// Moves all of it later by `shift`.
    pub fn shift(&mut self, shift: Micros) {
        for line in &mut self.bar_lines {
            *line += shift;
        }
        for span in &mut self.go_go {
            span.start += shift;
            span.end += shift;
        }
    }

    /// Whether `time` is in go-go time.
    pub fn is_go_go(&self, time: Micros) -> bool {
        let over = self.go_go.partition_point(|span| span.end <= time);
        self.go_go.get(over).is_some_and(|span| span.start <= time)
    }
}
