//! A chart's notes, grouped by the time at which they are due. A single note is a chord of one, and mines are left out.

use super::grade::Grade;
use crate::base::Micros;

#[derive(Clone, Debug)]
struct NoteChord {
    time: Micros,
    notes: u32,
    /// The notes in this chord and in all earlier ones.
    notes_so_far: u32,
    judged: u32,
    has_miss: bool,
}

/// A grade, and how many notes it stands for.
pub(super) struct ChordGrade {
    pub grade: Grade,
    pub notes: u32,
}

/// The chords of a play, in order of time.
#[derive(Clone, Debug, Default)]
pub(super) struct NoteChords(Vec<NoteChord>);

impl NoteChords {
    /// Adds a note that is due at `time`. Notes must be added in order of time.
    pub(crate) fn add_note(&mut self, time: Micros) {
        let notes_so_far = self.note_count() + 1;
        match self.0.last_mut() {
            Some(chord) if chord.time == time => {
                chord.notes += 1;
                chord.notes_so_far = notes_so_far;
            }
            _ => self.0.push(NoteChord {
                time,
                notes: 1,
                notes_so_far,
                judged: 0,
                has_miss: false,
            }),
        }
    }

    pub(crate) fn chord_count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn note_count(&self) -> u32 {
        self.0.last().map_or(0, |chord| chord.notes_so_far)
    }

    /// How many notes are due within `span` of `time`.
    pub(crate) fn notes_near(&self, time: Micros, span: Micros) -> u32 {
        self.notes_up_to(time + span) - self.notes_up_to(time - span)
    }

    fn notes_up_to(&self, time: Micros) -> u32 {
        let passed = self.0.partition_point(|chord| chord.time <= time);
        self.0[..passed]
            .last()
            .map_or(0, |chord| chord.notes_so_far)
    }

    /// Records the grade of a note that is due at `time`. If that completes its chord, returns the chord's grade:
    /// a miss if any of its notes was missed, and otherwise the grade of this last note.
    pub(crate) fn record(&mut self, time: Micros, grade: Grade) -> Option<ChordGrade> {
        let index = self.0.partition_point(|chord| chord.time < time);
        let chord = &mut self.0[index];
        chord.judged += 1;
        chord.has_miss |= grade == Grade::MISS;
        if chord.judged < chord.notes {
            return None;
        }
        Some(ChordGrade {
            grade: if chord.has_miss { Grade::MISS } else { grade },
            notes: chord.notes,
        })
    }
}
