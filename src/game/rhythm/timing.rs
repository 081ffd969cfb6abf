//! How early or late a player is, from a play or from tapping along.

use super::judge::Judge;
use crate::base::Micros;

/// Fewer hits than this say too little about the player's offset.
const HITS_FOR_A_CORRECTION: usize = 20;
/// A smaller correction is not worth making.
const SMALLEST_CORRECTION: Micros = Micros::from_millis(3);
/// A player with more than one stray press for this many hits is not following the notes.
const HITS_FOR_A_STRAY: usize = 10;
/// An offset this far from the median is a slip.
const SLIP: Micros = Micros::from_millis(100);

/// A summary of offsets. Positive is late.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// How many offsets there were.
    pub count: usize,
    /// Their mean.
    pub mean: Micros,
    /// Their median, which a few wild presses do not move.
    pub median: Micros,
    /// Their standard deviation.
    pub spread: Micros,
}

impl Timing {
    /// The summary of `offsets`, if there are any.
    pub fn from_offsets(offsets: impl IntoIterator<Item = Micros>) -> Option<Self> {
        let mut offsets: Vec<_> = offsets.into_iter().collect();
        offsets.sort_unstable();
        let count = offsets.len();
        let median = (*offsets.get(count / 2)? + offsets[(count - 1) / 2]).scaled(0.5);
        let mean = offsets.iter().map(|offset| offset.seconds()).sum::<f64>() / count as f64;
        let variance = offsets
            .iter()
            .map(|offset| (offset.seconds() - mean).powi(2))
            .sum::<f64>()
            / count as f64;
        Some(Self {
            count,
            mean: Micros::from_seconds(mean),
            median,
            spread: Micros::from_seconds(variance.sqrt()),
        })
    }

    /// The summary of `offsets` without their slips; none if over a quarter are slips, or the rest scatter.
    fn if_steady(offsets: &[Micros]) -> Option<Self> {
        let median = Self::from_offsets(offsets.iter().copied())?.median;
        let rest = Self::from_offsets(
            offsets
                .iter()
                .copied()
                .filter(|offset| (*offset - median).abs() <= SLIP),
        )?;
        let has_few_slips = 4 * rest.count >= 3 * offsets.len();
        (has_few_slips && rest.spread <= Calibration::MAX_SPREAD).then_some(rest)
    }
}

/// What to add to the player's offset, if a play shows that something should be.
pub fn correction(judge: &Judge) -> Option<Micros> {
    let offsets: Vec<Micros> = judge.hits().map(|(_, offset)| offset).collect();
    // Fast mashing has a tight spread too: it takes every note at the early edge of its window.
    let has_many_strays = judge.score_sheet().strays as usize * HITS_FOR_A_STRAY > offsets.len();
    if offsets.len() < HITS_FOR_A_CORRECTION || has_many_strays {
        return None;
    }
    let timing = Timing::if_steady(&offsets)?;
    let standard_error = timing.spread.scaled(1.0 / (timing.count as f64).sqrt());
    let smallest = SMALLEST_CORRECTION.max(standard_error.scaled(2.0));
    (timing.median.abs() >= smallest).then_some(timing.median)
}

/// Taps along with a steady beat whose first stroke is at time 0.
#[derive(Clone, Debug, Default)]
pub struct Calibration {
    offsets: Vec<Micros>,
}

impl Calibration {
    /// The time between beats. It is slow enough for the delay of wireless headphones.
    pub const PERIOD: Micros = Micros::from_millis(750);
    /// How many taps it takes.
    pub const TAPS: usize = 24;
    /// The first taps only find the beat, and do not count.
    pub const WARM_UP: usize = 4;
    /// Taps that scatter more than this measure nothing.
    pub const MAX_SPREAD: Micros = Micros::from_millis(40);
    /// Equipment only ever delays, so a tap may be later than half a period but not this early.
    const EARLIEST: Micros = Micros::from_millis(250);

    /// Takes a tap.
    pub fn tap(&mut self, time: Micros) {
        if !self.is_complete() {
            self.offsets.push(
                Micros((time + Self::EARLIEST).0.rem_euclid(Self::PERIOD.0)) - Self::EARLIEST,
            );
        }
    }

    /// Each tap's offset from its beat.
    pub fn offsets(&self) -> &[Micros] {
        &self.offsets
    }

    /// Whether there are enough taps.
    pub fn is_complete(&self) -> bool {
        self.offsets.len() >= Self::TAPS
    }

    /// What the taps measure, a few slips aside; none if they are too few or too uneven.
    pub fn result(&self) -> Option<Timing> {
        if !self.is_complete() {
            return None;
        }
        Timing::if_steady(&self.offsets[Self::WARM_UP..])
    }
}
