//! A guess about a level, as the designer is told it.

use std::fmt;

use crate::base::printable;

/// Something that was guessed, why, and how to say otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// What is taken to be so: `layer 'walls' is solid`.
    pub claim: String,
    /// Why: `by its name`. It may be empty.
    pub evidence: String,
    /// A line for the sidecar that changes it. It may be empty.
    pub change: String,
}

impl Guess {
    /// The claim about a map in which no wall was found.
    pub const NOTHING_SOLID: &str = "nothing is solid but the map's edge";

    pub(super) fn new(claim: impl Into<String>, evidence: &str, change: impl Into<String>) -> Self {
        Self {
            claim: claim.into(),
            evidence: evidence.into(),
            change: change.into(),
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            ("", &self.claim),
            (", ", &self.evidence),
            ("; to change: ", &self.change),
        ];
        let mut said = parts.into_iter().filter(|(_, text)| !text.is_empty());
        said.try_for_each(|(lead, text)| write!(f, "{lead}{}", printable(text)))
    }
}
