//! Thins a chart to what a body can do, and makes each note that is left a move.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::base::Micros;
use crate::content::model::chart::{Chart, Note, NoteKind};

// These times are not round, so that no usual tempo lies on their edge. Saved scores depend on them.
/// The least time from one move to the next.
const MIN_GAP: Micros = Micros(197_531);
/// The same after a jump.
const JUMP_GAP: Micros = Micros(340_531);
/// The least time from the end of a hold to the next move.
const GAP_AFTER_HOLD: Micros = Micros(240_531);
/// A hold that is shorter becomes a tap.
const MIN_HOLD: Micros = Micros(350_531);
/// How many beats a note may be off a place in the bar, and still be on it.
const BEAT_TOLERANCE: f64 = 0.04;
/// A chart that uses fewer lanes has too little of a pattern to follow.
const MIN_LANES_TO_FOLLOW: usize = 3;

/// What the hero does for a note. Each has a lane, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunMove {
    /// Over a gap. Held, it is along a rope.
    Jump,
    /// Under a beam. Held, it is along a rail.
    Slide,
    /// A foe.
    Punch,
    /// A bell.
    Ring,
}

impl RunMove {
    pub(crate) const ALL: [Self; 4] = [Self::Jump, Self::Slide, Self::Punch, Self::Ring];

    pub(crate) fn in_lane(lane: usize) -> Self {
        Self::ALL[lane % Self::ALL.len()]
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Jump => "Jump",
            Self::Slide => "Slide",
            Self::Punch => "Punch",
            Self::Ring => "Ring",
        }
    }
}

/// Where in its bar a note is, from the weakest place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stress {
    Between,
    HalfBeat,
    Beat,
    EvenBeat,
    BarStart,
}

/// The notes that start together.
#[derive(Clone, Copy)]
struct NoteRow {
    time: Micros,
    end: Micros,
    stress: Stress,
    /// The move that it becomes if there is time for it.
    wanted: RunMove,
}

impl NoteRow {
    /// A jump on a beat takes the place of weaker notes, or a stream would be all flat ground.
    fn gap_before(&self, next: &Self) -> Micros {
        let is_strong_jump = self.wanted == RunMove::Jump && self.stress >= Stress::Beat;
        if is_strong_jump && next.stress < Stress::Beat {
            JUMP_GAP
        } else {
            MIN_GAP
        }
    }

    fn to_note(self, next_time: Option<Micros>) -> Note {
        let end = match next_time {
            Some(next) => self.end.min(next - GAP_AFTER_HOLD),
            None => self.end,
        };
        if end - self.time >= MIN_HOLD {
            let held = match self.wanted {
                RunMove::Jump | RunMove::Ring => RunMove::Jump,
                RunMove::Slide | RunMove::Punch => RunMove::Slide,
            };
            return Note {
                end,
                kind: NoteKind::Hold,
                ..Note::tap(self.time, held as u8)
            };
        }
        let is_hurried = next_time.is_some_and(|next| next - self.time < JUMP_GAP);
        if self.wanted == RunMove::Jump && is_hurried {
            return Note::tap(self.time, RunMove::Punch as u8);
        }
        Note::tap(self.time, self.wanted as u8)
    }
}

/// The moves of a run through `source`, as a chart with a lane for each kind of move.
pub(crate) fn moves_of(source: &Chart) -> Chart {
    let rows = thin(rows_of(source));
    let mut notes = Vec::with_capacity(rows.len());
    for (index, row) in rows.iter().enumerate() {
        let next_time = rows.get(index + 1).map(|next| next.time);
        notes.push(row.to_note(next_time));
    }
    let keysounds = source.keysounds.as_ref();
    Chart {
        name: source.name.clone(),
        lanes: RunMove::ALL.len(),
        notes,
        tempo: Arc::clone(&source.tempo),
        drum: None,
        keysounds: keysounds.map(|all| Arc::new(all.all_in_background(&source.notes))),
        file: source.file.clone(),
        audio: source.audio.clone(),
        omitted: source.omitted.clone(),
        scroll: Arc::default(),
        background: None,
        ..*source
    }
}

fn rows_of(chart: &Chart) -> Vec<NoteRow> {
    let mut notes = chart.notes.clone();
    notes.retain(|note| note.kind != NoteKind::Mine);
    let lanes_used: BTreeSet<u8> = notes.iter().map(|note| note.lane).collect();

    let mut rows = Vec::new();
    for (index, chord) in notes.chunk_by(|a, b| a.time == b.time).enumerate() {
        let time = chord[0].time;
        let beat = beat_in_bar(chart, time);
        let stress = beat.map_or(Stress::Between, stress_of);
        // The move follows from the row alone, so a phrase that repeats gives moves that repeat.
        let lane = if stress == Stress::BarStart {
            RunMove::Jump as usize
        } else if lanes_used.len() >= MIN_LANES_TO_FOLLOW {
            chord.iter().map(|note| usize::from(note.lane)).sum()
        } else {
            beat.map_or(index, lane_for_beat) + usize::from(chord[0].lane)
        };
        rows.push(NoteRow {
            time,
            end: chord.iter().map(|note| note.end).max().unwrap_or(time),
            stress,
            wanted: RunMove::in_lane(lane),
        });
    }
    rows
}

/// None if the chart has no tempo. A chart that has no bars is taken to have four beats in each.
fn beat_in_bar(chart: &Chart, time: Micros) -> Option<f64> {
    let section = chart.tempo.sections_from(time).first()?;
    let has_bars = section.beats_per_bar > 1.0;
    let bar = if has_bars { section.beats_per_bar } else { 4.0 };
    let beat = section.beat_at(time) + BEAT_TOLERANCE;
    Some(beat.rem_euclid(bar) - BEAT_TOLERANCE)
}

fn stress_of(beat: f64) -> Stress {
    let is_multiple_of = |step: f64| (beat - (beat / step).round() * step).abs() <= BEAT_TOLERANCE;
    if beat <= BEAT_TOLERANCE {
        Stress::BarStart
    } else if is_multiple_of(2.0) {
        Stress::EvenBeat
    } else if is_multiple_of(1.0) {
        Stress::Beat
    } else if is_multiple_of(0.5) {
        Stress::HalfBeat
    } else {
        Stress::Between
    }
}

/// A jump starts the bar, and a bell is rung between the beats.
fn lane_for_beat(beat: f64) -> usize {
    let wanted = match stress_of(beat) {
        Stress::BarStart => RunMove::Jump,
        Stress::EvenBeat => RunMove::Slide,
        Stress::Beat => RunMove::Punch,
        Stress::HalfBeat | Stress::Between => RunMove::Ring,
    };
    wanted as usize
}

/// Keeps the strongest rows first, and then each weaker one that there is still time for.
fn thin(mut rows: Vec<NoteRow>) -> Vec<NoteRow> {
    rows.sort_by_key(|row| Reverse(row.stress));
    let mut kept: BTreeMap<Micros, NoteRow> = BTreeMap::new();
    for row in rows {
        let mut before = kept.range(..row.time).map(|(_, other)| other);
        let mut after = kept.range(row.time..).map(|(_, other)| other);
        let is_too_soon = |before: &NoteRow| row.time - before.time < before.gap_before(&row);
        let is_too_late = |after: &NoteRow| after.time - row.time < MIN_GAP;
        if !before.next_back().is_some_and(is_too_soon) && !after.next().is_some_and(is_too_late) {
            kept.insert(row.time, row);
        }
    }
    kept.into_values().collect()
}
