//! What the built-in charts say as the first note of each new kind comes near.

use std::ops::Range;

use crate::base::Micros;
use crate::content::formats::Files;
use crate::content::library::built_in;
use crate::content::model::chart::{Chart, NoteKind};

const TEXTS: [(NoteKind, &str); 3] = [
    (NoteKind::Hold, "A hold: keep the key down to its end."),
    (NoteKind::Roll, "A roll: keep tapping to its end."),
    (NoteKind::Mine, "A mine: let it pass."),
];
const SHOWN_BEFORE: Micros = Micros::from_millis(3000);
const SHOWN_AFTER: Micros = Micros::from_millis(1000);

/// Each tip of a chart, and when it is shown.
#[derive(Default)]
pub(crate) struct Tips(Vec<(Range<Micros>, &'static str)>);

impl Tips {
    pub(super) fn new(chart: &Chart) -> Self {
        if !built_in().is_file(&chart.file) {
            return Self::default();
        }
        let mut tips = Vec::new();
        for (kind, text) in TEXTS {
            if let Some(first) = chart.notes.iter().find(|note| note.kind == kind) {
                tips.push((first.time - SHOWN_BEFORE..first.time + SHOWN_AFTER, text));
            }
        }
        Self(tips)
    }

    /// Where two overlap, that of the rarer kind is shown.
    pub(super) fn at(&self, time: Micros) -> Option<&'static str> {
        let tip = self.0.iter().rfind(|(shown, _)| shown.contains(&time));
        tip.map(|(_, text)| *text)
    }
}
