//! What a play on a drum has that one in lanes has not: big notes for both hands, rolls and balloons.
//!
//! Each of these earns a bonus. Missing one costs nothing else.

use std::sync::Arc;

use crate::base::Micros;
use crate::content::model::chart::{DrumNote, DrumPart, DrumSound, Note, NoteKind};

/// The second hand must strike a big note within this time of the first.
const SECOND_HAND_WINDOW: Micros = Micros::from_millis(50);
/// Strikes this near a roll are taken as meant for it, so they are no strays.
const ROLL_MARGIN: Micros = Micros::from_millis(150);
/// A roll earns its bonus with this many strikes for each second of the song.
const ROLL_STRIKES_PER_SECOND: f64 = 5.0;

/// A roll or a balloon, and how it has been played.
#[derive(Clone, Copy, Debug)]
pub struct DrumRoll {
    /// Its index in the chart.
    pub index: usize,
    /// When it starts and ends.
    pub note: Note,
    /// Whether it is a balloon, which takes only dons and ends when it pops.
    pub is_balloon: bool,
    /// How many strikes earn its bonus.
    pub strikes_needed: u32,
    /// How many it has had.
    pub strikes: u32,
    /// When the first of them came.
    pub first_strike: Option<Micros>,
    /// When the latest came.
    pub last_strike: Option<Micros>,
}

impl DrumRoll {
    pub(super) fn new(index: usize, note: Note, kind: DrumNote) -> Self {
        let for_length = (note.end - note.time).seconds() * ROLL_STRIKES_PER_SECOND;
        let strikes_needed = match kind {
            DrumNote::Balloon(strikes) => strikes,
            _ => (for_length as u32).max(1),
        };
        Self {
            index,
            note,
            is_balloon: matches!(kind, DrumNote::Balloon(_)),
            strikes_needed,
            strikes: 0,
            first_strike: None,
            last_strike: None,
        }
    }

    /// Whether it has earned its bonus.
    pub fn is_complete(&self) -> bool {
        self.strikes >= self.strikes_needed
    }

    /// Whether it is a balloon that has popped.
    pub fn is_popped(&self) -> bool {
        self.is_balloon && self.is_complete()
    }

    /// Whether `time` is from its start to its end.
    pub fn covers(&self, time: Micros) -> bool {
        (self.note.time..=self.note.end).contains(&time)
    }
}

/// One strike of a drum.
#[derive(Clone, Copy, Debug)]
pub(super) struct DrumStrike {
    pub time: Micros,
    /// The lane whose key made it.
    pub key: usize,
}

impl DrumStrike {
    pub(super) fn sound(self) -> DrumSound {
        DrumSound::OF_KEYS[self.key]
    }
}

/// The state of a play on a drum.
#[derive(Clone, Debug)]
pub struct DrumPlay {
    /// What is played.
    pub part: Arc<DrumPart>,
    /// The rolls and balloons that are played, in order of time.
    pub rolls: Vec<DrumRoll>,
    /// When each key last struck.
    pub struck_at: [Option<Micros>; DrumSound::OF_KEYS.len()],
    /// How many big notes are played.
    pub big_notes: u32,
    /// How many of them were struck with both hands.
    pub with_both_hands: u32,
    /// When the latest of those was.
    pub both_hands_at: Option<Micros>,
    /// How many balloons have popped.
    pub balloons_popped: u32,
    /// The strike that has just hit a big note, until the next strike.
    first_hand: Option<DrumStrike>,
    /// The speed of the song. The windows above are in real time.
    rate: f64,
}

impl DrumPlay {
    pub(super) fn new(part: Arc<DrumPart>, rate: f64) -> Self {
        Self {
            part,
            rolls: Vec::new(),
            struck_at: [None; DrumSound::OF_KEYS.len()],
            big_notes: 0,
            with_both_hands: 0,
            both_hands_at: None,
            balloons_popped: 0,
            first_hand: None,
            rate,
        }
    }

    /// Takes in a note that is to be played. Returns whether it is a roll or a balloon, which gets no grade.
    pub(super) fn add_note(&mut self, index: usize, note: Note) -> bool {
        let kind = self.part.notes[index];
        if matches!(kind, DrumNote::Big(_)) {
            self.big_notes += 1;
        }
        let is_roll = note.kind == NoteKind::Roll;
        if is_roll {
            self.rolls.push(DrumRoll::new(index, note, kind));
        }
        is_roll
    }

    /// How many bonuses can be earned.
    pub(super) fn bonuses(&self) -> usize {
        self.big_notes as usize + self.rolls.len()
    }

    /// The roll or balloon that is the chart's note at `index`, if that is played.
    pub fn roll(&self, index: usize) -> Option<&DrumRoll> {
        let found = self.rolls.binary_search_by_key(&index, |roll| roll.index);
        Some(&self.rolls[found.ok()?])
    }

    /// The last roll or balloon that has started by `time`.
    pub fn latest_roll(&self, time: Micros) -> Option<&DrumRoll> {
        self.rolls[..self.rolls_started(time)].last()
    }

    fn rolls_started(&self, time: Micros) -> usize {
        self.rolls.partition_point(|roll| roll.note.time <= time)
    }

    pub(super) fn is_in_roll(&self, time: Micros) -> bool {
        self.latest_roll(time).is_some_and(|roll| roll.covers(time))
    }

    /// Whether `time` is in a roll or a balloon, or just before or after one.
    pub(super) fn is_near_roll(&self, time: Micros) -> bool {
        let margin = ROLL_MARGIN.scaled(self.rate);
        self.latest_roll(time + margin)
            .is_some_and(|roll| time <= roll.note.end + margin)
    }

    /// Whether no roll is left after `time`.
    pub(super) fn is_finished(&self, time: Micros) -> bool {
        self.rolls.last().is_none_or(|roll| time > roll.note.end)
    }

    /// Takes note of any `strike`. Returns whether it is the second hand on a big note.
    pub(super) fn begin_strike(&mut self, strike: DrumStrike) -> bool {
        self.struck_at[strike.key] = Some(strike.time);
        let Some(first) = self.first_hand.take() else {
            return false;
        };
        let is_other_hand = first.key != strike.key && first.sound() == strike.sound();
        let is_in_time = strike.time - first.time <= SECOND_HAND_WINDOW.scaled(self.rate);
        if is_other_hand && is_in_time {
            self.with_both_hands += 1;
            self.both_hands_at = Some(strike.time);
        }
        is_other_hand && is_in_time
    }

    /// Takes note that `strike` has hit the chart's note at `index`.
    pub(super) fn hit_note(&mut self, index: usize, strike: DrumStrike) {
        if self.part.notes[index].is_big() {
            self.first_hand = Some(strike);
        }
    }

    /// Counts `strike` for the roll or balloon that it is in, if any. Returns whether that earns the bonus.
    pub(super) fn strike_roll(&mut self, strike: DrumStrike) -> bool {
        let started = self.rolls_started(strike.time);
        let Some(roll) = self.rolls[..started].last_mut() else {
            return false;
        };
        let is_wrong_sound = roll.is_balloon && strike.sound() == DrumSound::Ka;
        if !roll.covers(strike.time) || roll.is_popped() || is_wrong_sound {
            return false;
        }
        roll.strikes += 1;
        roll.first_strike.get_or_insert(strike.time);
        roll.last_strike = Some(strike.time);
        if roll.is_popped() {
            self.balloons_popped += 1;
        }
        roll.strikes == roll.strikes_needed
    }
}
