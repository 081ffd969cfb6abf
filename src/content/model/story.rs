//! The story: its stops, and which of them the player may enter.

use serde::Deserialize;

use super::progress::Progress;
use crate::base::{Vec2, vec2};

/// The story, as `assets/story.toml` describes it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Story {
    /// The text that a new player is shown.
    pub opening: String,
    /// The text at the end.
    pub ending: String,
    /// The stops, in the order in which they are played.
    pub stops: Vec<Stop>,
}

/// A level or a song on the world map.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stop {
    /// The name of the world that it is in.
    pub world: String,
    /// Its name.
    pub title: String,
    /// The level or the song's folder, such as `maps/meadow-1.tmx`.
    pub path: String,
    /// For a song: the voice of the town's music, such as the bass, that passing it wins back.
    pub voice: Option<String>,
    at: [i16; 2],
}

impl Stop {
    /// Where it is on the world map's picture.
    pub(crate) fn position(&self) -> Vec2 {
        let [x, y] = self.at;
        vec2(x.into(), y.into())
    }

    /// Whether it is a song and not a level.
    pub(crate) fn is_song(&self) -> bool {
        self.voice.is_some()
    }

    /// Whether the player has won its level or passed its song.
    pub(crate) fn is_cleared(&self, progress: &Progress) -> bool {
        progress.cleared.contains(&self.path)
    }
}

impl Story {
    /// How many stops the player may enter: all up to the last one cleared, and the one after it.
    pub(crate) fn open_stops(&self, progress: &Progress) -> usize {
        let last_cleared = self
            .stops
            .iter()
            .rposition(|stop| stop.is_cleared(progress));
        let newest = match last_cleared {
            Some(index) => index + 1,
            None => 0,
        };
        (newest + 1).min(self.stops.len())
    }

    /// How many voices have been won back.
    pub(crate) fn voices_won(&self, progress: &Progress) -> usize {
        let songs = self.stops.iter().filter(|stop| stop.is_song());
        songs.filter(|song| song.is_cleared(progress)).count()
    }
}
