//! Chooses the pitch at which each effect is played.

use super::recipes::{PitchRule, recipe};
use crate::base::Micros;
use crate::content::model::sound::{Effect, KeySignature, Track};

/// The semitones that a rising effect climbs: a pentatonic scale, which suits every chord of the key.
const RISING_STEPS: [i32; 6] = [0, 2, 4, 7, 9, 12];
/// After a pause of this length, a rising effect starts from the bottom again.
const RISING_TIMEOUT: Micros = Micros::from_millis(900);
/// The semitones by which an alternating effect differs every other time.
const ALTERNATE_STEP: i32 = -3;

/// What the next effect's pitch depends on.
#[derive(Default)]
pub(crate) struct PitchChooser {
    key: KeySignature,
    /// When a rising effect was last played.
    last_rise: Option<Micros>,
    /// Its index in [`RISING_STEPS`].
    rising_step: usize,
    is_alternate: bool,
}

impl PitchChooser {
    /// Tunes the effects to the key of `track`, or to C major if it names none.
    pub(crate) fn use_key_of(&mut self, track: &Track) {
        let key = track.score().and_then(|score| score.key);
        self.key = key.unwrap_or_default();
    }

    /// The speed at which to play `effect` this time.
    pub(crate) fn next_speed(&mut self, effect: Effect, now: Micros) -> f32 {
        let semitones = match recipe(effect).pitch {
            PitchRule::Fixed => 0,
            PitchRule::InKey => self.key.semitones_from_c(),
            PitchRule::Rising => self.key.semitones_from_c() + self.next_rising_step(now),
            PitchRule::Alternating => self.next_alternating_step(),
        };
        (semitones as f32 / 12.0).exp2()
    }

    fn next_rising_step(&mut self, now: Micros) -> i32 {
        let is_in_a_run = self
            .last_rise
            .is_some_and(|last| now - last < RISING_TIMEOUT);
        self.rising_step = if is_in_a_run {
            (self.rising_step + 1).min(RISING_STEPS.len() - 1)
        } else {
            0
        };
        self.last_rise = Some(now);
        RISING_STEPS[self.rising_step]
    }

    fn next_alternating_step(&mut self) -> i32 {
        self.is_alternate = !self.is_alternate;
        if self.is_alternate { ALTERNATE_STEP } else { 0 }
    }
}
