//! A game's story: its stops, and which of them the player may enter.

use std::path::PathBuf;
use std::sync::Arc;

use super::picture::Picture;
use super::progress::Progress;
use super::sound::{Voice, Voices};
use crate::base::Vec2;

/// The levels and songs of a game in their order, and what is shown around them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    /// What a new player is told. It is skipped if it has no text.
    pub opening: StoryPage,
    /// What is shown after the last stop.
    pub ending: StoryPage,
    /// The picture behind the ending.
    pub ending_picture: Option<Arc<Picture>>,
    /// Without a map, each stop leads straight to the next.
    pub world_map: Option<WorldMap>,
    /// The stops, in the order in which they are played.
    pub stops: Vec<Stop>,
    /// The index of the stop that a new player begins at.
    pub start: usize,
}

/// A text with a heading.
#[derive(Clone, Debug, Default)]
pub(crate) struct StoryPage {
    /// The heading.
    pub title: String,
    /// The text.
    pub text: String,
}

/// The screen on which the player chooses a stop.
#[derive(Clone, Debug)]
pub(crate) struct WorldMap {
    /// Without a picture, the stops are drawn on the game's background.
    pub picture: Option<Arc<Picture>>,
}

/// A level or a song of the story.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stop {
    /// The name of the world that it is in.
    pub world: String,
    /// Its name.
    pub title: String,
    /// The level or the song.
    pub path: PathBuf,
    /// The name that [`Progress`] knows it by, such as `maps/meadow-1.tmx`.
    pub progress_key: String,
    /// Whether it is a song and not a level.
    pub is_song: bool,
    /// The voice of the levels' music, such as the bass, that is silent until it is cleared.
    pub voice: Option<Voice>,
    /// What the player is told on first clearing it.
    pub message: Option<String>,
    /// Where it is on the world map's picture.
    pub position: Option<Vec2>,
}

impl Stop {
    /// Whether the player has won its level or passed its song.
    pub(crate) fn is_cleared(&self, progress: &Progress) -> bool {
        progress.cleared.contains(&self.progress_key)
    }
}

impl Story {
    /// The stop that a new player begins at. A game without a story has none.
    pub(crate) fn first_stop(&self) -> Option<&Stop> {
        self.stops.get(self.start)
    }

    /// Whether the player has cleared any stop.
    pub(crate) fn is_begun(&self, progress: &Progress) -> bool {
        self.stops.iter().any(|stop| stop.is_cleared(progress))
    }

    /// Whether the player has cleared the last stop.
    pub(crate) fn is_finished(&self, progress: &Progress) -> bool {
        let last = self.stops.last();
        last.is_some_and(|stop| stop.is_cleared(progress))
    }

    /// How many stops the player may enter: all up to the start or the last one cleared, and the one after that.
    pub(crate) fn open_stops(&self, progress: &Progress) -> usize {
        let last_cleared = self
            .stops
            .iter()
            .rposition(|stop| stop.is_cleared(progress));
        let newest = match last_cleared {
            Some(index) => self.start.max(index + 1),
            None => self.start,
        };
        (newest + 1).min(self.stops.len())
    }

    /// The levels that come before the one with this progress key, each once. None come before one that is no stop.
    pub(crate) fn levels_before(&self, progress_key: &str) -> Vec<&Stop> {
        let mut levels: Vec<&Stop> = Vec::new();
        for stop in &self.stops {
            if stop.progress_key == progress_key {
                return levels;
            }
            let is_listed = levels
                .iter()
                .any(|level| level.progress_key == stop.progress_key);
            if !stop.is_song && !is_listed {
                levels.push(stop);
            }
        }
        Vec::new()
    }

    /// The voices that are heard in levels: all but those that are still to be won.
    pub(crate) fn voices_heard(&self, progress: &Progress) -> Voices {
        let mut heard = Voices::only(Voice::Clock);
        for voice in Voice::WON {
            let withholds = |stop: &Stop| stop.voice == Some(voice) && !stop.is_cleared(progress);
            if !self.stops.iter().any(withholds) {
                heard = heard.with(voice);
            }
        }
        heard
    }
}
