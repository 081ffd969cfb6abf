//! Measures a player's offset from their taps along with a steady beat.

use super::timing::Timing;
use crate::base::Micros;

/// Equipment only ever adds delay. So a tap is taken to be at most this early, and may be over half a beat late.
const MAX_EARLINESS: Micros = Micros::from_millis(250);

/// The taps so far. The first beat is at time 0.
#[derive(Clone, Debug, Default)]
pub struct Calibration {
    offsets: Vec<Micros>,
}

impl Calibration {
    /// The time between beats. It is long enough for the delay of wireless headphones.
    pub const PERIOD: Micros = Micros::from_millis(750);
    /// How many taps it takes.
    pub const TAPS: usize = 24;
    /// The player needs this many taps to find the beat, so they do not count.
    pub const WARM_UP: usize = 4;

    /// Adds a tap, unless there are enough.
    pub fn tap(&mut self, time: Micros) {
        if self.is_complete() {
            return;
        }
        let since_earliest = (time + MAX_EARLINESS).0.rem_euclid(Self::PERIOD.0);
        self.offsets.push(Micros(since_earliest) - MAX_EARLINESS);
    }

    /// Each tap's offset from its beat.
    pub fn offsets(&self) -> &[Micros] {
        &self.offsets
    }

    /// Whether there are enough taps.
    pub fn is_complete(&self) -> bool {
        self.offsets.len() >= Self::TAPS
    }

    /// What the taps measure, without their outliers. `None` if they are too few or too uneven.
    pub fn result(&self) -> Option<Timing> {
        if !self.is_complete() {
            return None;
        }
        Timing::from_steady_offsets(&self.offsets[Self::WARM_UP..])
    }
}
