//! The fixed tick, and time in whole microseconds.

use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// How often the simulation steps.
pub const TICKS_PER_SECOND: u32 = 60;
/// The length of one tick.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

const MICROS_PER_SECOND: u64 = 1_000_000;

/// A moment or a span in microseconds. Whole numbers keep hit windows and replays exact.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Micros(pub i64);

impl Micros {
    /// No time.
    pub const ZERO: Self = Self(0);

    /// From seconds, to the nearest microsecond.
    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * 1e6).round() as i64)
    }

    /// From whole milliseconds.
    pub const fn from_millis(millis: i64) -> Self {
        Self(millis.saturating_mul(1000))
    }

    /// The first microsecond at which `ticks` ticks have passed.
    pub const fn from_ticks(ticks: u64) -> Self {
        let micros = (ticks * MICROS_PER_SECOND).div_ceil(TICKS_PER_SECOND as u64);
        Self(micros as i64)
    }

    /// How many whole ticks fit in it.
    pub fn ticks(self) -> u64 {
        let micros = self.0.max(0) as u64;
        micros.saturating_mul(TICKS_PER_SECOND.into()) / MICROS_PER_SECOND
    }

    /// In seconds.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1e6
    }

    /// In milliseconds.
    pub fn millis(self) -> f64 {
        self.0 as f64 / 1e3
    }

    /// Without its sign.
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// Stretched by `factor`.
    pub fn scaled(self, factor: f64) -> Self {
        Self((self.0 as f64 * factor).round() as i64)
    }
}

impl Add for Micros {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Micros {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Micros {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl AddAssign for Micros {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Micros {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tick_starts_on_its_own_microsecond() {
        for ticks in 1..200 {
            let start = Micros::from_ticks(ticks);
            assert_eq!(start.ticks(), ticks);
            assert_eq!((start - Micros(1)).ticks(), ticks - 1);
        }
    }
}
