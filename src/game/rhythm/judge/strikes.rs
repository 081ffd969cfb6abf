//! Judges the strikes of a drum.

use super::{Judge, PressTarget};
use crate::game::rhythm::drum::{DrumPlay, DrumStrike};
use crate::game::rhythm::grade::Grade;
use crate::game::rhythm::judgement::Judgement;
use crate::game::rhythm::lane::QueuedNote;

/// On a drum, a strike with the wrong sound misses a note that is within this grade's window.
const DRUM_REACH: Grade = Grade(2);
/// During a drum's roll, a strike hits a note only within this grade's window.
const DRUM_REACH_IN_ROLL: Grade = Grade(1);

impl Judge {
    /// Handles a press on a drum, whose four keys all play the notes of lane 0.
    pub(super) fn strike(&mut self, drum: &mut DrumPlay, key: usize) {
        let time = self.time;
        let strike = DrumStrike { time, key };
        let is_second_hand = drum.begin_strike(strike);
        if is_second_hand {
            self.score_sheet.count_bonus(&self.rules);
            return;
        }
        let note = self.note_for_strike(drum, strike);
        match (self.mine_for_press(0, note), note) {
            (Some(mine), _) if !drum.is_in_roll(time) => self.press_mine(0, mine),
            (_, Some(note)) if drum.part.notes[note.index].sound() != Some(strike.sound()) => {
                self.judge_head(note.index, Judgement::miss(time));
            }
            (_, Some(note)) => {
                drum.hit_note(note.index, strike);
                self.press_note(note);
            }
            (_, None) if drum.is_near_roll(time) => {
                let earns_bonus = drum.strike_roll(strike);
                if earns_bonus {
                    self.score_sheet.count_bonus(&self.rules);
                }
            }
            (_, None) => self.press_nothing(0),
        }
    }

    /// The note that a strike uses up. A near one with its own sound comes first, so a late strike in a quick run is
    /// not taken for the wrong sound on the next note.
    fn note_for_strike(&self, drum: &DrumPlay, strike: DrumStrike) -> Option<PressTarget> {
        let has_its_sound = |index: usize| drum.part.notes[index].sound() == Some(strike.sound());
        let reach = if drum.is_in_roll(strike.time) {
            self.rules.windows[DRUM_REACH_IN_ROLL.0]
        } else {
            self.rules.windows[DRUM_REACH.0]
        };
        let own = self.lanes[0].nearest_wanted(strike.time, |note| has_its_sound(note.index));
        if let Some(QueuedNote { time, index }) = own {
            let offset = self.offset_from(time);
            if offset.abs() <= reach {
                return Some(PressTarget { index, offset });
            }
        }
        if drum.is_near_roll(strike.time) {
            return None;
        }
        let note = self.note_for_press(0)?;
        (has_its_sound(note.index) || note.offset.abs() <= reach).then_some(note)
    }
}
