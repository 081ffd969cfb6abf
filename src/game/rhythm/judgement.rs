//! What the judge decides about each note.

use super::grade::Grade;
use crate::base::Micros;

/// The grade of a tap, or of the head of a long note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// When it was given, in song time.
    pub at: Micros,
    /// The grade.
    pub grade: Grade,
    /// How late the press was, in real time. `None` for a miss.
    pub offset: Option<Micros>,
}

impl Judgement {
    pub(super) fn miss(at: Micros) -> Self {
        Self {
            at,
            grade: Grade::MISS,
            offset: None,
        }
    }

    pub(super) fn is_hit(self) -> bool {
        self.grade != Grade::MISS
    }
}

/// What has happened to a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteState {
    /// Nothing yet. A mine that was avoided stays in this state.
    Waiting,
    /// It is outside the part that is being practised.
    Skipped,
    /// A hold or roll that is being kept going.
    Holding(Judgement),
    /// Hit or missed. If it is a long note that was hit, it was kept to its end.
    Judged(Judgement),
    /// A hold or roll that was dropped at the given time.
    Dropped(Judgement, Micros),
    /// A mine that went off.
    Exploded,
}

impl NoteState {
    /// The judgement of the note's head, if it has one yet.
    pub fn judgement(self) -> Option<Judgement> {
        match self {
            Self::Holding(head) | Self::Judged(head) | Self::Dropped(head, _) => Some(head),
            Self::Waiting | Self::Skipped | Self::Exploded => None,
        }
    }

    pub(super) fn is_holding(self) -> bool {
        matches!(self, Self::Holding(_))
    }
}
