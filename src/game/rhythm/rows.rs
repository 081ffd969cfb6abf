//! A chart's notes by the time at which they are due. Mines are left out.

use super::rules::Grade;
use crate::base::Micros;
use crate::content::model::chart::{Note, NoteKind};

/// The notes that are due at one time.
#[derive(Clone, Debug)]
struct Row {
    time: Micros,
    notes: u32,
    /// The notes in this row and in all earlier ones.
    notes_so_far: u32,
    judged: u32,
    has_miss: bool,
}

/// The rows of a play, in order of time.
#[derive(Clone, Debug)]
pub(super) struct Rows(Vec<Row>);

impl Rows {
    /// The rows of `notes`, which are in order of time.
    pub fn new<'a>(notes: impl Iterator<Item = &'a Note>) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        for (notes_so_far, note) in (1..).zip(notes.filter(|note| note.kind != NoteKind::Mine)) {
            match rows.last_mut() {
                Some(row) if row.time == note.time => {
                    row.notes += 1;
                    row.notes_so_far = notes_so_far;
                }
                _ => rows.push(Row {
                    time: note.time,
                    notes: 1,
                    notes_so_far,
                    judged: 0,
                    has_miss: false,
                }),
            }
        }
        Self(rows)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// How many notes are due within `span` of `time`.
    pub fn notes_near(&self, time: Micros, span: Micros) -> u32 {
        self.notes_up_to(time + span) - self.notes_up_to(time - span)
    }

    fn notes_up_to(&self, time: Micros) -> u32 {
        let passed = self.0.partition_point(|row| row.time <= time);
        self.0[..passed].last().map_or(0, |row| row.notes_so_far)
    }

    /// Records the grade of a note that is due at `time`. For a row's last note, returns the row's grade and size.
    pub fn record(&mut self, time: Micros, grade: Grade) -> Option<(Grade, u32)> {
        let index = self.0.partition_point(|row| row.time < time);
        let row = &mut self.0[index];
        row.judged += 1;
        row.has_miss |= grade == Grade::MISS;
        if row.judged < row.notes {
            return None;
        }
        Some((if row.has_miss { Grade::MISS } else { grade }, row.notes))
    }
}
