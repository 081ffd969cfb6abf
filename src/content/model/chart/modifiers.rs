//! The ways in which a player may change a chart and still get a score: its rate, and mirroring.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::song::Chart;

/// How fast a song is played. It is kept in percent, so that two plays at one rate compare as equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i32")]
pub struct Rate(i32);

impl Rate {
    /// The song as it was recorded.
    pub const NORMAL: Self = Self(100);
    /// The slowest rate that gets a score.
    pub const MIN: Self = Self(50);
    /// The fastest rate.
    pub const MAX: Self = Self(200);
    /// The slowest rate of practice and of replays.
    const MIN_UNSCORED: Self = Self(25);
    const STEP_PERCENT: i32 = 5;

    /// The rate that multiplies the speed by `factor`, if that is one of the steps from [`Self::MIN`] to [`Self::MAX`].
    pub fn from_factor(factor: f64) -> Option<Self> {
        let nearest = Self::from((factor * 100.0).round() as i32);
        let is_exact = (nearest.factor() - factor).abs() < 1e-6;
        is_exact.then_some(nearest)
    }

    /// What the speed is multiplied by: 0.5 is half speed.
    pub fn factor(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// The rate that is some `steps` faster, or slower if they are negative.
    pub fn stepped(self, steps: i32) -> Self {
        self.stepped_unscored(steps).max(Self::MIN)
    }

    /// Like [`Self::stepped`], for a play that gets no score and so may be slower.
    pub fn stepped_unscored(self, steps: i32) -> Self {
        let rate = Self(self.0 + steps * Self::STEP_PERCENT);
        rate.clamp(Self::MIN_UNSCORED, Self::MAX)
    }
}

impl Default for Rate {
    fn default() -> Self {
        Self::NORMAL
    }
}

/// The nearest rate to a percentage that gets a score.
impl From<i32> for Rate {
    fn from(percent: i32) -> Self {
        let percent = percent.clamp(Self::MIN.0, Self::MAX.0);
        let steps = (percent + Self::STEP_PERCENT / 2) / Self::STEP_PERCENT;
        Self(steps * Self::STEP_PERCENT)
    }
}

/// Such as `1.2×` or `0.85×`.
impl Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = if self.0 % 10 == 0 { 1 } else { 2 };
        write!(f, "{:.decimals$}×", self.factor())
    }
}

/// How a chart is changed for a play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Modifiers {
    /// Each rate has a best score of its own.
    pub rate: Rate,
    /// Whether left and right are swapped. Such a play competes with the others at its rate.
    pub mirror: bool,
}

impl Modifiers {
    /// Whether the chart is played as it was written.
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

/// Such as `1.2× mirror`. It is empty if nothing is changed.
impl Display for Modifiers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.rate, self.mirror) {
            (Rate::NORMAL, false) => Ok(()),
            (Rate::NORMAL, true) => write!(f, "mirror"),
            (rate, false) => write!(f, "{rate}"),
            (rate, true) => write!(f, "{rate} mirror"),
        }
    }
}

impl Chart {
    /// Swaps left and right. Each note keeps its place in the list, so a chord is then listed from the right.
    pub fn mirror(&mut self) {
        for note in &mut self.notes {
            note.lane = self.lanes as u8 - 1 - note.lane;
        }
    }
}
