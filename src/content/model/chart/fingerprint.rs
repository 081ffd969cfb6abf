//! Tells whether two charts are the same one, even after a resync, which moves all notes by the same time.
//!
//! Saved scores are filed under these hashes, so their values must never change.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::song::Chart;
use crate::base::Micros;

/// Gaps between notes are rounded to steps of this size before they are hashed.
const STEP: Micros = Micros::from_millis(1);
/// Where each of a pattern's hashes puts the edge between two steps. Round tempos give gaps far from these.
const STEP_EDGES: [Micros; 4] = [Micros(113), Micros(379), Micros(631), Micros(887)];

/// What a chart's scores are filed under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// The part that a resync does not change.
    pub pattern: NotePattern,
    /// When the first note is due.
    pub start: Micros,
    /// See [`Chart::exact_hash`].
    pub exact_hash: u64,
}

/// Hashes of a chart's lanes, the kinds of its notes and the gaps between them.
///
/// Note times are rounded to microseconds, so a resync can change a gap by one and carry it over the edge of a step.
/// That is why there are several hashes, each with its edges elsewhere. One that agrees is enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NotePattern {
    /// From the first note to the last. It shows a change of tempo that is too small to show in any one gap.
    length: Micros,
    hashes: [u64; STEP_EDGES.len()],
}

impl NotePattern {
    pub(super) fn length(&self) -> Micros {
        self.length
    }

    /// The length of every pattern that matches this one is in this range.
    pub(super) fn matching_lengths(&self) -> Range<Micros> {
        self.length - STEP..self.length + STEP
    }

    /// Whether both belong to the same chart, resynced or not.
    pub fn matches(&self, other: &Self) -> bool {
        let has_same_length = (self.length - other.length).abs() < STEP;
        let mut pairs = self.hashes.iter().zip(&other.hashes);
        has_same_length && pairs.any(|(own, others)| own == others)
    }
}

impl Chart {
    /// What its scores are filed under, so that they follow it when it is moved, renamed or resynced.
    pub fn fingerprint(&self) -> Fingerprint {
        self.shifted_fingerprint(Micros::ZERO)
    }

    /// The fingerprint that it would have if all its notes were later by `shift`.
    pub fn shifted_fingerprint(&self, shift: Micros) -> Fingerprint {
        let pattern = NotePattern {
            length: self.end() - self.start(),
            hashes: STEP_EDGES.map(|edge| self.gap_hash(edge)),
        };
        Fingerprint {
            pattern,
            start: self.start() + shift,
            exact_hash: self.exact_hash(shift),
        }
    }

    /// A hash of its lanes and of its notes, each later by `shift`. Version 1 of the scores was filed under it.
    pub fn exact_hash(&self, shift: Micros) -> u64 {
        let mut hasher = Xxh3::with_seed(self.lanes as u64);
        for note in &self.notes {
            let time = note.time + shift;
            let end = note.end + shift;
            let lane_and_kind = (i64::from(note.lane) << 8) | note.kind as i64;
            let words = [time.0, end.0, lane_and_kind];
            hasher.update(words.map(i64::to_le_bytes).as_flattened());
        }
        hasher.digest()
    }

    /// Each lane is hashed on its own, since rounding can change the order of notes in different lanes.
    fn gap_hash(&self, edge: Micros) -> u64 {
        let in_steps = |span: Micros| (span - edge).0.div_euclid(STEP.0) as u64;
        let mut lane_hashes = vec![0; self.lanes];
        let mut previous_times = vec![self.start(); self.lanes];
        for note in &self.notes {
            let lane = usize::from(note.lane);
            let gap = in_steps(note.time - previous_times[lane]);
            let length = in_steps(note.end - note.time);
            lane_hashes[lane] = hash_words([lane_hashes[lane], gap, length, note.kind as u64]);
            previous_times[lane] = note.time;
        }
        let mut hash = 0;
        for lane_hash in lane_hashes {
            hash = hash_words([hash, lane_hash]);
        }
        hash
    }
}

fn hash_words<const N: usize>(words: [u64; N]) -> u64 {
    xxh3_64(words.map(u64::to_le_bytes).as_flattened())
}
