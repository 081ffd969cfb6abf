//! Words a guess.

use crate::game::plan::{Guess, GuessKind};

pub fn guess(
    kind: GuessKind,
    claim: impl Into<String>,
    evidence: &str,
    change: impl Into<String>,
) -> Guess {
    Guess {
        kind,
        claim: claim.into(),
        evidence: evidence.into(),
        change: change.into(),
    }
}
