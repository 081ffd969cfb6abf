//! Puts rows into lanes, so that the notes follow the tune and both hands have a fair share.

use super::rows::{DifficultyRules, PlannedRow};
use crate::base::Micros;
use crate::content::model::chart::{Note, NoteKind};

/// The left hand has the first two lanes, and the right hand the others.
pub(super) const LANES: usize = 4;

/// A lane is not used twice in a row within this many seconds, which players call a jack.
const MIN_JACK_GAP: f64 = 0.4;
/// Rows closer than this many seconds are a run, which is easier with the hands taking turns.
const RUN_GAP: f64 = 0.14;

// What a lane costs. The cheapest is taken.
const JACK_COST: f32 = 1000.0;
const REPEAT_COST: f32 = 1.0;
const SAME_HAND_COST: f32 = 1.5;
/// For going back to the lane before last. It grows with the length of the trill.
const TRILL_COST: f32 = 0.6;
/// For moving left when the tune rises, or right when it falls.
const CONTOUR_COST: f32 = 1.0;
/// For each note that the lane has had.
const USE_COST: f32 = 0.3;
/// The most that chance adds, so that a repeated sound does not get one pattern for ever.
const CHANCE_COST: f32 = 0.8;

/// The notes of `rows`, by time and then by lane.
pub(super) fn assign_lanes(rows: &[PlannedRow], rules: &DifficultyRules) -> Vec<Note> {
    let mut chooser = LaneChooser {
        // The seed is fixed, so a recording always gets the same charts.
        random: oorandom::Rand32::new(rules.name.len() as u64),
        previous: None,
        previous_lanes: Vec::new(),
        lanes_before_last: Vec::new(),
        trill_length: 0,
        uses: [0; LANES],
    };
    let mut notes = Vec::new();
    for row in rows {
        for lane in chooser.choose(row) {
            let mut note = Note::tap(Micros::from_seconds(row.onset.time), lane as u8);
            if let Some(end) = row.hold_end {
                note.end = Micros::from_seconds(end);
                note.kind = NoteKind::Hold;
            }
            notes.push(note);
        }
    }
    notes
}

struct LaneChooser {
    random: oorandom::Rand32,
    previous: Option<PlannedRow>,
    previous_lanes: Vec<usize>,
    lanes_before_last: Vec<usize>,
    /// For how many rows two lanes have taken turns.
    trill_length: u32,
    uses: [u32; LANES],
}

impl LaneChooser {
    /// The lanes of the next row, from the left.
    fn choose(&mut self, row: &PlannedRow) -> Vec<usize> {
        let mut costs = [0.0; LANES];
        for (lane, cost) in costs.iter_mut().enumerate() {
            *cost = self.cost(row, lane) + CHANCE_COST * self.random.rand_float();
        }
        let mut lanes: Vec<usize> = (0..LANES).collect();
        lanes.sort_by(|a, b| costs[*a].total_cmp(&costs[*b]));
        lanes.truncate(if row.is_chord { 2 } else { 1 });
        lanes.sort_unstable();

        for lane in &lanes {
            self.uses[*lane] += 1;
        }
        if lanes == self.lanes_before_last {
            self.trill_length += 1;
        } else {
            self.trill_length = 0;
        }
        self.lanes_before_last = std::mem::replace(&mut self.previous_lanes, lanes.clone());
        self.previous = Some(*row);
        lanes
    }

    fn cost(&self, row: &PlannedRow, lane: usize) -> f32 {
        let mut cost = USE_COST * self.uses[lane] as f32;
        let Some(previous) = self.previous else {
            return cost;
        };
        let gap = row.onset.time - previous.hold_end.unwrap_or(previous.onset.time);
        if self.previous_lanes.contains(&lane) {
            let is_jack = gap < MIN_JACK_GAP;
            cost += if is_jack { JACK_COST } else { REPEAT_COST };
        }
        if self.lanes_before_last.contains(&lane) {
            cost += TRILL_COST * (self.trill_length + 1) as f32;
        }
        if let [previous_lane] = self.previous_lanes[..] {
            if gap < RUN_GAP && hand(lane) == hand(previous_lane) {
                cost += SAME_HAND_COST;
            }
            let rise = (row.onset.pitch - previous.onset.pitch).round() as i32;
            if rise != 0 && rise.cmp(&0) != lane.cmp(&previous_lane) {
                cost += CONTOUR_COST;
            }
        }
        cost
    }
}

fn hand(lane: usize) -> usize {
    lane / (LANES / 2)
}
