//! What a check is asked to do, and what it is told of the rest of the game.

use std::path::{Path, PathBuf};

use super::story_flags::StoryFlags;
use crate::content::model::input::KeyEvent;

/// A level that comes before the one that is checked, in a game's story.
pub struct EarlierLevel {
    /// Its file.
    pub path: PathBuf,
    /// Keys that are meant to win it.
    pub recorded: Option<Vec<KeyEvent>>,
}

/// How to check a level.
#[derive(Clone, Copy)]
pub struct CheckOptions<'a> {
    /// How many times the usual work the search may do.
    pub budget: f64,
    /// An input file that is meant to win the level, and its keys.
    pub recorded: Option<(&'a Path, &'a [KeyEvent])>,
    /// Whether to also try it off the beat, with late jumps, and without looking.
    pub playtests: bool,
    /// Whether to draw where the hero can get to.
    pub draws: bool,
    /// Lists the levels that may have a portal to a level, all by their
    /// [identities](crate::game::playthrough::LevelSource::identity). A key from one of those may open a door here.
    pub levels_around: &'a dyn Fn(&Path) -> Vec<PathBuf>,
    /// Lists the levels that may share flags with a level, by their identities.
    pub levels_of_game: &'a dyn Fn(&Path) -> Vec<PathBuf>,
    /// The story's levels before this one, in order. The flags that they leave carry into it.
    pub earlier_levels: &'a [EarlierLevel],
    /// What the story adds to its flags.
    pub story_flags: &'a StoryFlags,
    /// Gives the keys that are meant to take the page with a number, if there are any.
    pub recorded_page: &'a dyn Fn(u8) -> Option<Vec<KeyEvent>>,
}

impl Default for CheckOptions<'_> {
    fn default() -> Self {
        Self {
            budget: 1.0,
            recorded: None,
            draws: false,
            playtests: false,
            levels_around: &|_| Vec::new(),
            levels_of_game: &|_| Vec::new(),
            earlier_levels: &[],
            story_flags: StoryFlags::NONE,
            recorded_page: &|_| None,
        }
    }
}
