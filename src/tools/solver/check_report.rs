//! What a check finds.

use std::fmt;

use crate::base::{Diagnostic, Micros};
use crate::content::model::input::KeyEvent;
use crate::content::model::picture::Picture;

/// Whether a level can be won.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// These keys win it.
    Won {
        /// With the default bindings.
        keys: Vec<KeyEvent>,
        /// How long the winning attempt takes.
        time: Micros,
    },
    /// No goal can be reached.
    SealedOff,
    /// No way was found, and none was ruled out.
    NotDecided,
    /// There is nothing to win, here or in any level that its portals lead to.
    NoGoal,
}

impl Verdict {
    /// A word for programs.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Won { .. } => "won",
            Self::SealedOff => "sealed off",
            Self::NotDecided => "not decided",
            Self::NoGoal => "no goal",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won { time, .. } => write!(f, "can be won, in {:.1} s of play", time.seconds()),
            Self::SealedOff => f.write_str("the goal is sealed off"),
            other => f.write_str(other.word()),
        }
    }
}

/// What a check found.
#[derive(Debug)]
pub struct CheckReport {
    /// Errors, warnings and notes, each with its file and place.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether the level can be won.
    pub verdict: Verdict,
    /// Where the hero can get to, if that was asked for.
    pub picture: Option<Picture>,
    /// One for each page that was reached.
    pub ways_to_pages: Vec<WayToPage>,
}

/// Keys that take a page, when they are played with all that the story grants.
#[derive(Debug)]
pub struct WayToPage {
    /// The page's number.
    pub number: u8,
    /// With the default bindings.
    pub keys: Vec<KeyEvent>,
}
