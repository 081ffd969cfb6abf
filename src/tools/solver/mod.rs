//! Finds mistakes in a level, and a way to win it.
//!
//! Two things decide whether it can be won, each through all the rooms that portals lead to. The `proof` floods a grid
//! with more than the hero can do, so a goal that it does not reach is sealed off. The `search` plays the real game, so
//! a way that it finds does win.

mod air_plan;
mod blind_play;
mod budget;
mod carried_flags;
mod check_options;
mod check_report;
mod distance_field;
mod errands;
mod explorer;
mod flag_checks;
mod flight_envelope;
mod gates;
mod jump_window;
mod level_check;
mod level_links;
mod moves;
mod nav_graph;
mod nav_grid;
mod picture;
mod proof;
mod proof_room;
mod reach;
mod reflexes;
mod replay;
mod room_cache;
mod room_layout;
mod search;
mod segment;
mod state_tree;
mod static_checks;
mod story_check;
mod story_flags;
mod walker_reach;

use std::path::Path;

pub(crate) use budget::Budget;
pub use check_options::{CheckOptions, EarlierLevel};
pub use check_report::{CheckReport, Verdict, WayToPage};
pub(crate) use reach::{Reach, ReachTest};
pub use story_flags::StoryFlags;

use self::level_links::LevelLinks;
use self::story_check::{KnownWins, StoryCheck};
use crate::base::Result;
use crate::game::playthrough::LevelLoader;

/// Checks levels, on any number of threads.
pub struct Checker {
    loader: LevelLoader,
    links: LevelLinks,
    known_wins: KnownWins,
}

impl Checker {
    /// A checker of the levels that `loader` reads, with its classes.
    pub fn new(mut loader: LevelLoader) -> Self {
        loader.options.headless = true;
        Self {
            links: LevelLinks::new(loader.clone()),
            known_wins: KnownWins::default(),
            loader,
        }
    }

    /// Checks the level at `path`. The error says why it cannot be read.
    pub fn check(&self, path: &Path, options: &CheckOptions<'_>) -> Result<CheckReport> {
        let mut loader = self.loader.clone();
        loader.options.flags.add_all(&options.story_flags.granted);
        let check = StoryCheck {
            loader: &loader,
            links: &self.links,
            known_wins: &self.known_wins,
            options,
        };
        check.run(path)
    }
}
