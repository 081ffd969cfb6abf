//! Reads songs as the player hears them: a recording is charted on the beat as they have corrected it.

use std::path::Path;
use std::sync::Arc;

use super::beat_corrections::BeatCorrections;
use crate::base::Result;
use crate::content::formats::chart;
use crate::content::library::GameFiles;
use crate::content::model::chart::{Chart, ListedChart, Song};
use crate::game::app::Services;

/// Reads songs, on any thread.
pub(super) struct SongReader {
    pub files: Arc<GameFiles>,
    corrections: Arc<BeatCorrections>,
}

impl SongReader {
    pub(super) fn new(services: &Services) -> Self {
        Self {
            files: Arc::clone(&services.files),
            corrections: services.rhythm.beats.snapshot(),
        }
    }

    pub(super) fn read(&self, path: &Path) -> Result<Song> {
        chart::read_corrected(&*self.files, path, &|heard| self.corrections.get(heard))
    }

    pub(super) fn read_chart(&self, listed: &ListedChart) -> Result<Chart> {
        let song = self.read(&listed.file)?;
        let found = chart::nth_chart(&song, listed.index);
        found.cloned().map_err(|error| error.in_file(&listed.file))
    }
}
