//! The story's worlds, and which of them are open.

use serde::Deserialize;

use super::progress::Progress;

/// The story, as `assets/story.toml` tells it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// What a new player is told.
    pub opening: String,
    /// What is told at the end.
    pub ending: String,
    /// The path through the town.
    pub stops: Vec<Stop>,
}

/// A level or a performance on the world map.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    /// The world that it is in.
    pub world: String,
    /// Its name.
    pub title: String,
    /// The level, or the song's folder, such as `maps/meadow-1.tmx`.
    pub path: String,
    /// For a performance, the voice that it wins back.
    pub voice: Option<String>,
    /// Where it is on the world map's picture.
    pub at: [i16; 2],
}

impl Story {
    /// How many stops, from the first, the player may enter.
    pub fn open_stops(&self, progress: &Progress) -> usize {
        let last_cleared = self
            .stops
            .iter()
            .rposition(|stop| progress.cleared.contains(&stop.path));
        last_cleared
            .map_or(1, |last| last + 2)
            .min(self.stops.len())
    }

    /// Each voice, and whether it has been won back.
    pub fn voices<'a>(&'a self, progress: &'a Progress) -> impl Iterator<Item = (&'a str, bool)> {
        self.stops.iter().filter_map(|stop| {
            Some((
                stop.voice.as_deref()?,
                progress.cleared.contains(&stop.path),
            ))
        })
    }

    /// How many voices have been won back.
    pub fn voices_won(&self, progress: &Progress) -> usize {
        self.voices(progress).filter(|(_, won)| *won).count()
    }
}
