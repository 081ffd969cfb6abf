//! Turns the presses of a player who taps along into notes.

use crate::base::Micros;
use crate::content::model::chart::{LaneEvent, MAX_LANES, Note, NoteKind, TempoMap};

/// A key that is down for at least this long makes a hold.
const MIN_HOLD: Micros = Micros::from_millis(300);

/// The notes that have been tapped.
#[derive(Clone, Debug, Default)]
pub struct TappedNotes {
    notes: Vec<Note>,
    /// When each lane's key went down, and the index of the note that this made.
    pressed: [Option<(Micros, usize)>; MAX_LANES],
}

impl TappedNotes {
    /// Takes in a press or a release. It moves to the nearest of `parts` equal parts of a beat.
    pub fn add(&mut self, event: LaneEvent, tempo: &TempoMap, parts: u8, rate: f64) {
        let time = tempo.snap(event.time, parts);
        let pressed = &mut self.pressed[usize::from(event.lane)];
        if event.down {
            *pressed = Some((event.time, self.notes.len()));
            self.notes.push(Note::tap(time, event.lane));
        } else if let Some((since, index)) = pressed.take() {
            let note = &mut self.notes[index];
            if event.time - since >= MIN_HOLD.scaled(rate) && time > note.time {
                note.kind = NoteKind::Hold;
                note.end = time;
            }
        }
    }

    /// Forgets which keys are down, so that no hold reaches across a jump in the song.
    pub fn release_all(&mut self) {
        self.pressed = Default::default();
    }

    /// How many presses there have been.
    pub fn count(&self) -> usize {
        self.notes.len()
    }

    /// The notes in a chart's order. Of two that overlap in a lane, the one that starts first or lasts longer stays.
    pub fn to_notes(&self) -> Vec<Note> {
        let mut notes = self.notes.clone();
        notes.sort_by_key(|note| (note.time, note.lane, note.time - note.end));
        let mut used_until = [None; MAX_LANES];
        notes.retain(|note| {
            let lane_end = &mut used_until[usize::from(note.lane)];
            let is_free = lane_end.is_none_or(|end| note.time > end);
            if is_free {
                *lane_end = Some(note.end);
            }
            is_free
        });
        notes
    }
}
