//! The headers that say how many strikes pop each balloon.

use super::symbol::{DEFAULT_BALLOON, ROLL_END, note_of, symbols};
use crate::content::formats::chart::values::try_number;
use crate::content::model::chart::DrumNote;

/// Larger numbers are read as this.
const MAX_STRIKES: f64 = 9999.0;

/// The numbers for one chart's balloons, which are taken from first to last.
#[derive(Clone, Default)]
pub(super) struct BalloonCounts {
    /// `BALLOON:` has a number for each balloon in the text, in whichever branch.
    all: Vec<u32>,
    /// `BALLOONMAS:` has one for each balloon on the way through the hardest branches.
    hardest: Vec<u32>,
    played: usize,
    skipped: usize,
    /// Whether a branch that is skipped is inside a roll, where a balloon's symbol starts nothing.
    is_in_skipped_roll: bool,
}

impl BalloonCounts {
    pub(super) fn set_all(&mut self, list: &str) {
        self.all = read_list(list);
        self.hardest.clear();
    }

    pub(super) fn set_hardest(&mut self, list: &str) {
        self.hardest = read_list(list);
    }

    /// The number for the next balloon that is played.
    pub(super) fn take(&mut self) -> u32 {
        let of_hardest = self.hardest.get(self.played);
        let of_all = self.all.get(self.played + self.skipped);
        self.played += 1;
        of_hardest.or(of_all).copied().unwrap_or(DEFAULT_BALLOON)
    }

    /// Passes over the balloons in a line of a branch that is not played.
    pub(super) fn skip(&mut self, text: &str) {
        for symbol in symbols(text) {
            match note_of(symbol) {
                Some(DrumNote::Balloon(_)) if !self.is_in_skipped_roll => {
                    self.skipped += 1;
                    self.is_in_skipped_roll = true;
                }
                Some(DrumNote::Balloon(_) | DrumNote::Roll | DrumNote::BigRoll) => {
                    self.is_in_skipped_roll = true;
                }
                None if symbol != ROLL_END => {}
                _ => self.is_in_skipped_roll = false,
            }
        }
    }
}

fn read_list(list: &str) -> Vec<u32> {
    let mut counts = Vec::new();
    for text in list.split([',', ' ']).filter(|text| !text.is_empty()) {
        let count = try_number(text).unwrap_or(DEFAULT_BALLOON.into());
        counts.push(count.clamp(1.0, MAX_STRIKES) as u32);
    }
    counts
}
