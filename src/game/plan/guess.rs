//! A guess about a level, in the words that the designer is shown.

use std::fmt;

use crate::base::printable;

/// What a guess is about, in the order in which guesses are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GuessKind {
    /// How the level's files are to be read, such as the tile size of a CSV file.
    File,
    /// The view.
    View,
    /// The hero's size.
    Scale,
    /// How high the hero jumps.
    Jump,
    /// What some layer, tiles or objects are for.
    Role,
    /// That the map has no walls.
    NothingSolid,
    /// Where the hero starts.
    Start,
    /// That something is drawn otherwise than in the editor.
    Drawing,
}

/// Something that was guessed, why, and how to say otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// What it is about.
    pub kind: GuessKind,
    /// What is taken to be so: `layer 'walls' is solid`.
    pub claim: String,
    /// Why: `by its name`. It may be empty.
    pub evidence: String,
    /// A line for the sidecar that changes it. It may be empty.
    pub change: String,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", printable(&self.claim))?;
        if !self.evidence.is_empty() {
            write!(f, ", {}", printable(&self.evidence))?;
        }
        if !self.change.is_empty() {
            write!(f, "; to change: {}", printable(&self.change))?;
        }
        Ok(())
    }
}
