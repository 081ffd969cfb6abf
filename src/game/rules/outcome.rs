//! Whether a level goes on.

use serde::Serialize;

/// Whether the hero plays on, has won or is dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The level goes on.
    Playing,
    /// The goal has been reached.
    Won,
    /// The hero is about to return to its checkpoint.
    Dead,
}
