//! How to check a level.

use std::path::{Path, PathBuf};

use crate::content::model::input::KeyEvent;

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
