//! Where a play went wrong: in which lanes, and in which passages.

use std::cmp::Reverse;
use std::ops::Range;

use super::grade::Grade;
use super::judge::Judge;
use super::judgement::NoteState;
use super::timing::Timing;
use crate::base::Micros;
use crate::content::model::chart::Chart;

/// A hit with a worse grade than this is a mistake.
const WORST_CLEAN_GRADE: Grade = Grade(2);
/// No more passages than this are picked from one play.
const MAX_PASSAGES: usize = 5;
/// A passage has two halves. Each ends at the first bar line that gives it such a length.
const HALF_LENGTHS: Range<Micros> = Micros::from_millis(1500)..Micros::from_millis(4000);
/// The length of a half where there is no such bar line.
const PLAIN_HALF_LENGTH: Micros = Micros::from_millis(2000);
/// A half starts this much before its bar line, since a note's time may have been rounded down.
const ROUNDING_MARGIN: Micros = Micros::from_millis(5);

impl NoteState {
    /// Whether the note was missed, hit badly or dropped, or is a mine that went off.
    pub fn is_mistake(self) -> bool {
        match self {
            Self::Waiting | Self::Skipped => false,
            Self::Holding(head) | Self::Judged(head) => head.grade > WORST_CLEAN_GRADE,
            Self::Dropped(..) | Self::Exploded => true,
        }
    }
}

/// How many mistakes have been made so far.
pub(super) fn count_mistakes(judge: &Judge) -> usize {
    let states = judge.note_states().iter();
    states.filter(|state| state.is_mistake()).count()
}

/// How well the notes of one lane or of one hand were played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaneErrors {
    /// How early or late the hits were, if there were any.
    pub timing: Option<Timing>,
    /// How many notes were [mistakes](NoteState::is_mistake).
    pub mistakes: usize,
}

impl LaneErrors {
    /// The errors in `lanes`, taken together.
    pub fn new(judge: &Judge, lanes: Range<usize>) -> Self {
        let mut offsets = Vec::new();
        let mut mistakes = 0;
        for (note, state) in judge.chart().notes.iter().zip(judge.note_states()) {
            if lanes.contains(&usize::from(note.lane)) {
                offsets.extend(state.judgement().and_then(|head| head.offset));
                mistakes += usize::from(state.is_mistake());
            }
        }
        let timing = Timing::from_offsets(offsets);
        Self { timing, mistakes }
    }

    /// The errors of the left hand and of the right one. Each plays half of the lanes, and a middle lane is neither's.
    pub fn of_hands(judge: &Judge) -> [Self; 2] {
        let lanes = judge.chart().lanes;
        let left = 0..lanes / 2;
        let right = lanes.div_ceil(2)..lanes;
        [Self::new(judge, left), Self::new(judge, right)]
    }
}

/// A few bars of a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    /// When its first note is due.
    pub start: Micros,
    /// When its last note is due.
    pub end: Micros,
}

/// The notes between two bar lines, and the mistakes among them that are in no passage yet.
struct HalfPassage {
    notes: Passage,
    mistakes: usize,
    /// Whether the next half follows with no rest in between.
    joins_next: bool,
}

/// The passages of a play that have the most mistakes, worst first.
pub fn worst_passages(judge: &Judge) -> Vec<Passage> {
    let mut halves = split_into_halves(judge);
    let mut passages = Vec::new();
    while passages.len() < MAX_PASSAGES {
        let Some(worst) = worst_pair(&halves) else {
            break;
        };
        passages.push(Passage {
            start: halves[worst.start].notes.start,
            end: halves[worst.end - 1].notes.end,
        });
        for half in &mut halves[worst] {
            half.mistakes = 0;
        }
    }
    passages
}

/// The neighbours with the most mistakes, if any are left. Of equals it is the first, which leads up to its mistakes.
fn worst_pair(halves: &[HalfPassage]) -> Option<Range<usize>> {
    let mistakes = |pair: &Range<usize>| -> usize {
        let pair = halves[pair.clone()].iter();
        pair.map(|half| half.mistakes).sum()
    };
    let pairs = (0..halves.len()).map(|first| {
        let length = if halves[first].joins_next { 2 } else { 1 };
        first..first + length
    });
    let with_mistakes = pairs.filter(|pair| mistakes(pair) > 0);
    with_mistakes.min_by_key(|pair| Reverse(mistakes(pair)))
}

fn split_into_halves(judge: &Judge) -> Vec<HalfPassage> {
    let chart = judge.chart();
    let mut halves = Vec::new();
    let mut first = 0;
    while let Some(note) = chart.notes.get(first) {
        let end = half_end(chart, note.time);
        let next = chart.notes.partition_point(|note| note.time < end);
        let notes = Passage {
            start: note.time,
            end: chart.notes[next - 1].time,
        };
        let states = judge.note_states()[first..next].iter();
        let next_note = chart.notes.get(next);
        halves.push(HalfPassage {
            notes,
            mistakes: states.filter(|state| state.is_mistake()).count(),
            joins_next: next_note.is_some_and(|next| next.time - notes.end < HALF_LENGTHS.end),
        });
        first = next;
    }
    halves
}

/// When the half that begins at `start` is over.
fn half_end(chart: &Chart, start: Micros) -> Micros {
    let earliest = start + HALF_LENGTHS.start;
    let mut beats = chart.tempo.beat_lines(earliest, start + HALF_LENGTHS.end);
    let end = match beats.find(|beat| beat.starts_bar) {
        Some(bar_line) => bar_line.time,
        None => start + PLAIN_HALF_LENGTH,
    };
    end - ROUNDING_MARGIN
}
