//! The hero's streak, and the sound of its steps.

/// A streak counts no higher, so that it is never far from being lost.
const MAX_STREAK: u8 = 16;
/// A step on the beat is silent until so many beats after that beat, which leaves time for the next step.
pub(super) const SILENT_BEATS: f64 = 1.25;

/// How well the hero keeps to the beat.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BeatKeeping {
    /// Grows with each beat that has a move on it. A move off the beat halves it.
    pub streak: u8,
    /// The last beat that had a move on it.
    pub last_hit: Option<i64>,
    /// Whether it makes a sound on this tick that a guard can hear.
    pub is_noisy: bool,
    /// The beat until which it may walk on with no sound.
    pub(super) silent_until: f64,
}

impl BeatKeeping {
    /// The streak, from 0 for none to 1 for the longest.
    pub(crate) fn streak_share(&self) -> f32 {
        f32::from(self.streak) / f32::from(MAX_STREAK)
    }

    /// Whether a direction key that is pressed on this beat would let it walk silently for longer.
    pub(crate) fn needs_step(&self, beat: f64) -> bool {
        self.silent_until < beat.round() + SILENT_BEATS
    }

    /// Counts a move on `beat`, and tells whether it is the first there.
    pub(super) fn hit(&mut self, beat: i64) -> bool {
        if self.last_hit == Some(beat) {
            return false;
        }
        self.last_hit = Some(beat);
        self.streak = (self.streak + 1).min(MAX_STREAK);
        true
    }
}
