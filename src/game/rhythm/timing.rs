//! Statistics on how early or late a player is.

use super::judge::Judge;
use crate::base::Micros;

/// An offset this far from the median is an outlier.
const OUTLIER_DISTANCE: Micros = Micros::from_millis(100);
/// Offsets that spread more than this measure nothing.
const MAX_SPREAD: Micros = Micros::from_millis(40);
/// Fewer hits than this say too little about the player's offset.
const MIN_HITS_FOR_CORRECTION: usize = 20;
/// A smaller correction is not worth making.
const MIN_CORRECTION: Micros = Micros::from_millis(3);
/// A player with fewer hits than this for each stray is not following the notes.
const MIN_HITS_PER_STRAY: usize = 10;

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
        let mut offsets: Vec<Micros> = offsets.into_iter().collect();
        if offsets.is_empty() {
            return None;
        }
        offsets.sort_unstable();
        let count = offsets.len();
        let middle_two = offsets[(count - 1) / 2] + offsets[count / 2];

        let seconds = offsets.iter().map(|offset| offset.seconds());
        let mean = seconds.clone().sum::<f64>() / count as f64;
        let squared_errors = seconds.map(|offset| (offset - mean).powi(2));
        let variance = squared_errors.sum::<f64>() / count as f64;
        Some(Self {
            count,
            mean: Micros::from_seconds(mean),
            median: middle_two.scaled(0.5),
            spread: Micros::from_seconds(variance.sqrt()),
        })
    }

    /// The summary of `offsets` without their outliers. `None` if over a quarter are outliers, or the rest spread widely.
    pub(super) fn from_steady_offsets(offsets: &[Micros]) -> Option<Self> {
        let median = Self::from_offsets(offsets.iter().copied())?.median;
        let is_near = |offset: &Micros| (*offset - median).abs() <= OUTLIER_DISTANCE;
        let timing = Self::from_offsets(offsets.iter().copied().filter(is_near))?;
        let has_few_outliers = 4 * timing.count >= 3 * offsets.len();
        (has_few_outliers && timing.spread <= MAX_SPREAD).then_some(timing)
    }
}

/// What to add to the player's offset, if a play shows that they are steadily early or late.
pub fn suggested_correction(judge: &Judge) -> Option<Micros> {
    let offsets: Vec<Micros> = judge.hits().map(|(_, offset)| offset).collect();
    // Fast mashing has a narrow spread too: it hits every note at the early edge of its window.
    if offsets.len() < MIN_HITS_FOR_CORRECTION || is_mashing(judge) {
        return None;
    }
    let timing = Timing::from_steady_offsets(&offsets)?;
    // A median within two standard errors of zero may be chance.
    let standard_error = timing.spread.scaled(1.0 / (timing.count as f64).sqrt());
    let threshold = MIN_CORRECTION.max(standard_error.scaled(2.0));
    (timing.median.abs() >= threshold).then_some(timing.median)
}

/// Whether too many presses hit no note.
pub(super) fn is_mashing(judge: &Judge) -> bool {
    let strays = judge.score_sheet().strays as usize;
    judge.hits().count() < strays * MIN_HITS_PER_STRAY
}
