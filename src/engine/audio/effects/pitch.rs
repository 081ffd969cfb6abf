//! Chooses the pitch at which each effect is played.

use super::recipes::{PitchRule, recipe};
use crate::base::Micros;
use crate::content::model::sound::{Effect, KeySignature, Score, Track, Voice};

/// The semitones that a rising effect climbs: a pentatonic scale, which suits every chord of the key.
const RISING_STEPS: [i32; 6] = [0, 2, 4, 7, 9, 12];
/// After a pause of this length, a rising effect starts from the bottom again.
const RISING_TIMEOUT: Micros = Micros::from_millis(900);
/// The semitones by which an alternating effect differs every other time.
const ALTERNATE_STEP: i32 = -3;
/// The MIDI note that an effect which follows the melody is written at.
const MELODY_WRITTEN_AT: i32 = 72;
/// A note of the melody is looked for this far ahead, since a move may come a little before its beat.
const MELODY_LOOK_AHEAD: Micros = Micros::from_millis(110);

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

    /// The speed at which to play `effect` this time. `music` is the score that plays, and the time in it.
    pub(crate) fn next_speed(
        &mut self,
        effect: Effect,
        now: Micros,
        music: Option<(&Score, Micros)>,
    ) -> f32 {
        let semitones = match recipe(effect).pitch {
            PitchRule::Fixed => 0,
            PitchRule::InKey => self.key.semitones_from_c(),
            PitchRule::Rising => self.key.semitones_from_c() + self.next_rising_step(now),
            PitchRule::Melody => match music.and_then(|(score, time)| melody_step(score, time)) {
                Some(step) => step,
                None => self.key.semitones_from_c() + self.next_rising_step(now),
            },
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

/// The semitones up to the melody's note at `time` in a looping score, within an octave either way.
fn melody_step(score: &Score, time: Micros) -> Option<i32> {
    let in_loop = Micros(
        (time + MELODY_LOOK_AHEAD)
            .0
            .checked_rem(score.loop_length.0)?,
    );
    let begun = &score.notes[..score.notes.partition_point(|note| note.time <= in_loop)];
    let is_melody = |part: u8| score.parts[usize::from(part)].voice == Voice::Melody;
    let note = begun.iter().rfind(|note| is_melody(note.part))?;
    Some((i32::from(note.pitch) - MELODY_WRITTEN_AT) % 12)
}
