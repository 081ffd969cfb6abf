//! How loudly a section is played: `volume 0.5`, or `volume 0.5 to 1` for one that swells.

use std::ops::RangeInclusive;

use glam::FloatExt;

use super::words::WordReader;
use crate::base::Result;

const VOLUMES: RangeInclusive<f64> = 0.0..=4.0;

/// A section's volume at its start and at its end.
#[derive(Clone, Copy)]
pub(super) struct Dynamics {
    start: f64,
    end: f64,
}

impl Default for Dynamics {
    fn default() -> Self {
        Self {
            start: 1.0,
            end: 1.0,
        }
    }
}

impl Dynamics {
    /// Reads what follows the word `volume`.
    pub(super) fn read(words: &mut WordReader) -> Result<Self> {
        let start = words.number("volume", VOLUMES)?;
        let mut end = start;
        if words.accept("to") {
            end = words.number("volume", VOLUMES)?;
        }
        Ok(Self { start, end })
    }

    /// The volume at `progress` through the section, from 0 to 1.
    pub(super) fn volume_at(self, progress: f64) -> f32 {
        self.start.lerp(self.end, progress) as f32
    }
}
