//! Chooses which onsets get notes at each difficulty, and which of those are holds or chords.

use std::collections::BTreeMap;

use super::onsets::{Onset, OnsetGrid};

/// What a difficulty allows.
pub(super) struct DifficultyRules {
    pub name: &'static str,
    /// The most rows for each second of sound, on average.
    rows_per_second: f64,
    /// The largest share of the onsets that get a row. It keeps the charts of a sparse song apart.
    onset_share: f64,
    /// The least time between two rows, in seconds.
    min_gap: f64,
    /// Rows fall on the beat, or on this many parts of it.
    max_division: usize,
    /// The share of rows that may have two notes.
    chord_share: f64,
}

/// From the easiest, under StepMania's names.
#[rustfmt::skip]
pub(super) const DIFFICULTIES: [DifficultyRules; 5] = [
    DifficultyRules { name: "Beginner",  rows_per_second: 1.1, onset_share: 0.45, min_gap: 0.45,  max_division: 1, chord_share: 0.0 },
    DifficultyRules { name: "Easy",      rows_per_second: 2.1, onset_share: 0.65, min_gap: 0.22,  max_division: 2, chord_share: 0.0 },
    DifficultyRules { name: "Medium",    rows_per_second: 3.3, onset_share: 0.8,  min_gap: 0.13,  max_division: 2, chord_share: 0.03 },
    DifficultyRules { name: "Hard",      rows_per_second: 4.7, onset_share: 0.9,  min_gap: 0.09,  max_division: 4, chord_share: 0.06 },
    DifficultyRules { name: "Challenge", rows_per_second: 8.0, onset_share: 1.0,  min_gap: 0.065, max_division: 4, chord_share: 0.08 },
];

/// The shortest hold, in seconds.
const MIN_HOLD: f64 = 0.3;
/// A tone of this many seconds is held through the onsets that rank this far below its own.
const LONG_TONE: f64 = 0.55;
const HOLD_RANK_LEAD: f32 = 0.7;
/// A key is let go at least this many seconds before the next row.
const MIN_RELEASE: f64 = 0.1;
/// A chord has this many times the least gap on both sides.
const CHORD_ROOM: f64 = 2.0;

/// The notes that are due at one time, before they have lanes.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlannedRow {
    pub onset: Onset,
    /// When its hold ends, in seconds.
    pub hold_end: Option<f64>,
    pub is_chord: bool,
}

/// The rows of one difficulty, in order of time.
pub(super) fn choose_rows(grid: &OnsetGrid, rules: &DifficultyRules) -> Vec<PlannedRow> {
    let onsets = choose_onsets(grid, rules);
    let mut rows = Vec::new();
    for (index, onset) in onsets.iter().enumerate() {
        let next_time = onsets.get(index + 1).map_or(f64::MAX, |next| next.time);
        let latest_end = next_time - MIN_RELEASE.max(rules.min_gap / 2.0);
        rows.push(PlannedRow {
            onset: *onset,
            hold_end: hold_end(grid, onset, latest_end),
            is_chord: false,
        });
    }
    add_chords(&mut rows, rules);
    rows
}

/// Takes onsets from the highest rank down, if there is room for them.
fn choose_onsets(grid: &OnsetGrid, rules: &DifficultyRules) -> Vec<Onset> {
    let mut ranked = grid.onsets.clone();
    ranked.retain(|onset| division(grid, onset) <= rules.max_division);
    ranked.sort_by(|a, b| b.rank.total_cmp(&a.rank));
    let by_time = rules.rows_per_second * grid.sounding_seconds;
    let by_share = rules.onset_share * grid.onsets.len() as f64;
    let wanted = by_time.min(by_share).ceil() as usize;

    let mut chosen: BTreeMap<usize, Onset> = BTreeMap::new();
    for onset in ranked {
        let before = chosen.range(..onset.step).next_back();
        let after = chosen.range(onset.step..).next();
        let mut neighbours = before.into_iter().chain(after);
        let has_room =
            neighbours.all(|(_, other)| (other.time - onset.time).abs() >= rules.min_gap);
        let is_in_hold = before.is_some_and(|(_, earlier)| is_drowned_by(&onset, earlier));
        if has_room && !is_in_hold && chosen.len() < wanted {
            chosen.insert(onset.step, onset);
        }
    }
    chosen.into_values().collect()
}

/// Whether `onset` is a weak one during the long tone of an `earlier` one, which is better played as a hold.
fn is_drowned_by(onset: &Onset, earlier: &Onset) -> bool {
    let is_long = earlier.tone_end - earlier.time >= LONG_TONE;
    is_long && onset.time < earlier.tone_end && onset.rank < earlier.rank - HOLD_RANK_LEAD
}

/// 1 on the beat, 2 on the off-beat and 4 elsewhere.
fn division(grid: &OnsetGrid, onset: &Onset) -> usize {
    match onset.step % grid.steps_per_beat {
        0 => 1,
        2 => 2,
        _ => 4,
    }
}

/// The last step of the onset's tone that is not after `latest`, if that makes a hold.
fn hold_end(grid: &OnsetGrid, onset: &Onset, latest: f64) -> Option<f64> {
    let limit = onset.tone_end.min(latest);
    let steps = grid.times[onset.step..].iter().copied();
    let end = steps.take_while(|time| *time <= limit).last()?;
    (end - onset.time >= MIN_HOLD).then_some(end)
}

/// Makes chords of the strongest taps that have room on both sides.
fn add_chords(rows: &mut [PlannedRow], rules: &DifficultyRules) {
    let room = CHORD_ROOM * rules.min_gap;
    let gap_before = |index: usize| rows[index].onset.time - rows[index - 1].onset.time;
    let mut candidates: Vec<usize> = (1..rows.len().saturating_sub(1)).collect();
    candidates.retain(|index| gap_before(*index) >= room && gap_before(index + 1) >= room);
    candidates.retain(|index| rows[*index].hold_end.is_none());
    candidates.sort_by(|a, b| rows[*b].onset.rank.total_cmp(&rows[*a].onset.rank));
    candidates.truncate((rules.chord_share * rows.len() as f64) as usize);
    for index in candidates {
        rows[index].is_chord = true;
    }
}
