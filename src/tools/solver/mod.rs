//! Finds mistakes in a level, and a way to win it.
//!
//! Two things decide whether it can be won, each through all the rooms that portals lead to. The `proof` floods a grid
//! with more than the hero can do, so a goal that it does not reach is sealed off. The `search` plays the real game, so
//! a way that it finds does win.

mod budget;
mod chapter;
mod distance_field;
mod envelope;
mod layout;
mod level_check;
mod links;
mod mistakes;
mod moves;
mod nav_graph;
mod nav_grid;
mod picture;
mod proof;
mod replay;
mod roaming;
mod room_cache;
mod search;
mod trail;

use std::fmt;
use std::path::{Path, PathBuf};

use self::level_check::LevelCheck;
use self::links::Links;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::model::input::KeyEvent;
use crate::content::model::picture::Picture;
use crate::game::playthrough::LevelLoader;

/// How to check a level.
#[derive(Clone, Copy)]
pub struct CheckOptions<'a> {
    /// How many times the usual work the search may do.
    pub budget: f64,
    /// An input file that is meant to win the level, and its keys.
    pub recorded: Option<(&'a Path, &'a [KeyEvent])>,
    /// Whether to draw where the hero can get to.
    pub draws: bool,
    /// Lists the levels that may have a portal to a level, all by their
    /// [identities](crate::game::playthrough::LevelSource::identity). A key from one of those may open a door here.
    pub levels_around: &'a dyn Fn(&Path) -> Vec<PathBuf>,
}

impl Default for CheckOptions<'_> {
    fn default() -> Self {
        Self {
            budget: 1.0,
            recorded: None,
            draws: false,
            levels_around: &|_| Vec::new(),
        }
    }
}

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
}

/// Checks levels, on any number of threads.
pub struct Checker {
    loader: LevelLoader,
    links: Links,
}

impl Checker {
    /// A checker of the levels that `loader` reads, with its classes.
    pub fn new(mut loader: LevelLoader) -> Self {
        loader.options.headless = true;
        Self {
            links: Links::new(loader.clone()),
            loader,
        }
    }

    /// Checks the level at `path`. The error says why it cannot be read.
    pub fn check(&self, path: &Path, options: &CheckOptions<'_>) -> Result<CheckReport> {
        Ok(LevelCheck::new(path, &self.loader, &self.links, options)?.run())
    }
}
