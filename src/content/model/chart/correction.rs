//! What a player says about the beat of a recording, where the game has heard it wrongly.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A player's correction of a recording's beat. The default corrects nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct BeatCorrection {
    /// Roughly the tempo. The exact one is looked for near it.
    pub bpm: Option<f64>,
    /// Whether the beat is where the game hears the off-beat.
    pub is_shifted: bool,
}

impl BeatCorrection {
    /// The tempos that a player may ask for.
    pub(crate) const BPM_RANGE: RangeInclusive<f64> = 40.0..=400.0;

    /// Its tempo, unless that is out of range, as it may be in a saved file that was edited.
    pub(crate) fn valid_bpm(self) -> Option<f64> {
        self.bpm.filter(|bpm| Self::BPM_RANGE.contains(bpm))
    }
}
