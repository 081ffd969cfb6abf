//! Tells whether two charts are the same one, even if all the notes of one have been moved by a resync.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::Chart;
use crate::base::Micros;

/// Gaps between notes are compared in steps of this size.
const STEP: Micros = Micros::from_millis(1);
/// Where each of a pattern's hashes puts the edge between two steps. These are far from what round tempos give.
const STEP_EDGES: [Micros; 4] = [Micros(113), Micros(379), Micros(631), Micros(887)];

/// What a chart's scores are filed under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// What stays the same through a resync.
    pub pattern: Pattern,
    /// When the first note is due.
    pub start: Micros,
    /// See [`Chart::exact_hash`].
    pub exact_hash: u64,
}

/// A chart's lanes, the kinds of its notes and the gaps between them.
///
/// Note times are rounded to microseconds, so a resync can change a gap by one and carry it over the edge of a step.
/// So there are several hashes, each with its edges elsewhere, and one that agrees is enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    /// From the first note to the last. It shows a change of tempo that is too small to show in any one gap.
    length: Micros,
    hashes: [u64; STEP_EDGES.len()],
}

impl Pattern {
    /// Whether both are of one chart, resynced or not.
    pub fn matches(&self, other: &Self) -> bool {
        (self.length - other.length).abs() < STEP
            && self.hashes.iter().zip(&other.hashes).any(|(a, b)| a == b)
    }
}

impl Chart {
    /// What its scores are filed under, so that they follow it when it is moved, renamed or resynced.
    pub fn fingerprint(&self) -> Fingerprint {
        self.shifted_fingerprint(Micros::ZERO)
    }

    /// The fingerprint that it would have if all its notes were later by `shift`.
    pub fn shifted_fingerprint(&self, shift: Micros) -> Fingerprint {
        let pattern = Pattern {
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
        let mut hash = Xxh3::with_seed(self.lanes as u64);
        for note in &self.notes {
            let words = [
                (note.time + shift).0,
                (note.end + shift).0,
                i64::from(note.lane) << 8 | note.kind as i64,
            ];
            hash.update(words.map(i64::to_le_bytes).as_flattened());
        }
        hash.digest()
    }

    /// Each lane is hashed on its own, since rounding can change the order of notes in different lanes.
    fn gap_hash(&self, edge: Micros) -> u64 {
        let steps = |span: Micros| (span - edge).0.div_euclid(STEP.0) as u64;
        let mut lane_hashes = vec![0_u64; self.lanes];
        let mut previous_times = vec![self.start(); self.lanes];
        for note in &self.notes {
            let lane = usize::from(note.lane);
            let gap = steps(note.time - previous_times[lane]);
            lane_hashes[lane] = hash_words([
                lane_hashes[lane],
                gap,
                steps(note.end - note.time),
                note.kind as u64,
            ]);
            previous_times[lane] = note.time;
        }
        lane_hashes
            .into_iter()
            .fold(0, |so_far, lane_hash| hash_words([so_far, lane_hash]))
    }
}

fn hash_words<const N: usize>(words: [u64; N]) -> u64 {
    xxh3_64(words.map(u64::to_le_bytes).as_flattened())
}
