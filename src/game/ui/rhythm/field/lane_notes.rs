//! The notes of one lane, and the search for those that are in view.

use super::FieldLayout;
use super::layout::{MAX_IN_VIEW, MAX_TIME_BEHIND};
use crate::base::Micros;
use crate::content::model::chart::{Chart, Note};

/// The most notes that are looked at. Only a chart that scrolls backwards has any among them that are out of view.
const MAX_SEARCHED: usize = 2048;

/// A note with bounds that never fall along its lane, so that they can be searched even if the chart scrolls backwards.
#[derive(Clone, Copy)]
struct LaneNote {
    /// Its place in the chart's notes.
    index: usize,
    /// The latest end of this note and those before it.
    latest_end: Micros,
    /// The greatest distance of this note and those before it.
    farthest_so_far: f64,
    /// The least distance of this note and those after it.
    nearest_from_here: f64,
}

/// The notes of one lane, in order of time.
pub(super) struct LaneNotes(Vec<LaneNote>);

impl LaneNotes {
    pub(super) fn new(chart: &Chart, lane: usize) -> Self {
        let mut notes = Vec::new();
        let mut latest_end = Micros(i64::MIN);
        let mut farthest_so_far = f64::NEG_INFINITY;
        for (index, note) in chart.notes.iter().enumerate() {
            if usize::from(note.lane) != lane {
                continue;
            }
            let head = chart.scroll.distance_at(note.time);
            let tail = chart.scroll.distance_at(note.end);
            latest_end = latest_end.max(note.end);
            farthest_so_far = farthest_so_far.max(head).max(tail);
            notes.push(LaneNote {
                index,
                latest_end,
                farthest_so_far,
                nearest_from_here: head.min(tail),
            });
        }
        let mut nearest = f64::INFINITY;
        for note in notes.iter_mut().rev() {
            nearest = nearest.min(note.nearest_from_here);
            note.nearest_from_here = nearest;
        }
        Self(notes)
    }

    /// Writes the places in `notes` of those that are in view into `buffer`, and returns that part of it.
    pub(super) fn in_view<'a>(
        &self,
        notes: &[Note],
        layout: &FieldLayout,
        now: Micros,
        buffer: &'a mut [usize; MAX_IN_VIEW],
    ) -> &'a [usize] {
        let (nearest, farthest) = layout.distances_in_view().into_inner();
        let is_gone = |note: &LaneNote| {
            let distance = match layout.scroll {
                Some(_) => note.farthest_so_far,
                None => note.latest_end.seconds(),
            };
            distance < nearest || note.latest_end < now - MAX_TIME_BEHIND
        };
        let is_still_to_come = |note: &LaneNote| match layout.scroll {
            Some(_) => note.nearest_from_here > farthest,
            None => notes[note.index].time.seconds() > farthest,
        };

        let first = self.0.partition_point(is_gone);
        let mut count = 0;
        for candidate in self.0[first..].iter().take(MAX_SEARCHED) {
            if count == MAX_IN_VIEW || is_still_to_come(candidate) {
                break;
            }
            let note = &notes[candidate.index];
            let head = layout.distance_at(note.time);
            let tail = layout.distance_at(note.end);
            // A long note that is held is drawn from the hit line, wherever its head has gone.
            let is_due = (note.time..=note.end).contains(&now);
            if is_due || (head.min(tail) <= farthest && head.max(tail) >= nearest) {
                buffer[count] = candidate.index;
                count += 1;
            }
        }
        &buffer[..count]
    }
}
