//! The letter that a score earns.

/// The ranks from best to worst, each with the lowest score that earns it.
const RANKS: [(&str, u32); 7] = [
    ("SS", 990_000),
    ("S", 950_000),
    ("A", 880_000),
    ("B", 780_000),
    ("C", 650_000),
    ("D", 500_000),
    ("E", 0),
];

/// A score as a letter, from SS down to E.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank(usize);

impl Rank {
    /// The rank of `score`.
    pub fn from_score(score: u32) -> Self {
        Self(RANKS.partition_point(|&(_, min_score)| min_score > score))
    }

    /// The rank that has `index` ranks above it, or the lowest.
    pub fn from_index(index: usize) -> Self {
        Self(index.min(RANKS.len() - 1))
    }

    /// Its letter.
    pub fn letter(self) -> &'static str {
        let (letter, _) = RANKS[self.0];
        letter
    }

    /// How many ranks are above it.
    pub fn index(self) -> usize {
        self.0
    }
}
