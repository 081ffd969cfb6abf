//! The cache of what each chart file holds, so that a scan reads only the files that have changed.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::rating::rated_chart;
use crate::base::{Diagnostic, Micros};
use crate::content::formats::{Files, chart};
use crate::content::library::write_atomically;
use crate::content::model::chart::{ListedChart, Song, SongNames, SourceGame};

/// An index made by another version is dropped, since that version may read charts differently. Raise the number
/// after the slash with each change to the readers, the ratings, [`ChartFileSummary`] or the song list's rows.
pub(super) const INDEX_VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/6");

/// What one chart file holds, without its notes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct ChartFileSummary {
    /// See [`Files::stamp`].
    stamp: Option<u64>,
    pub title: Option<String>,
    pub artist: String,
    pub romanised: SongNames,
    pub original: SongNames,
    pub preview: Option<Micros>,
    pub picture: Option<String>,
    pub charts: Vec<IndexedChart>,
    pub source_game: SourceGame,
    /// Why the file cannot be read at all.
    pub error: Option<String>,
    /// What was skipped in reading it. If there are no charts, the first says why.
    pub warnings: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct IndexedChart {
    pub listed: ListedChart,
    /// Its audio, as the file names it.
    pub audio: Option<String>,
}

impl ChartFileSummary {
    fn read(files: &dyn Files, path: &Path) -> Self {
        match chart::read_file(files, path) {
            Ok(song) => Self::from_song(song),
            Err(error) => Self {
                error: Some(without_file(&error)),
                ..Self::default()
            },
        }
    }

    fn from_song(song: Song) -> Self {
        let mut charts = Vec::new();
        for (index, chart) in song.charts.iter().enumerate() {
            let mut listed = rated_chart(chart, index);
            // The summary is filed under the path already, and JSON cannot hold every path.
            listed.file = PathBuf::new();
            charts.push(IndexedChart {
                listed,
                audio: chart.audio.clone(),
            });
        }
        let source_game = song.charts.first().map(|chart| chart.source_game);
        Self {
            stamp: None,
            title: song.is_titled.then_some(song.title),
            artist: song.artist,
            romanised: song.romanised,
            original: song.original,
            preview: song.preview,
            picture: song.picture,
            charts,
            source_game: source_game.unwrap_or_default(),
            error: None,
            warnings: song.diagnostics.iter().map(without_file).collect(),
        }
    }
}

/// A diagnostic as text, for a place that shows the file's name already.
pub(super) fn without_file(diagnostic: &Diagnostic) -> String {
    let mut shortened = diagnostic.clone();
    shortened.file = PathBuf::new();
    shortened.to_string()
}

/// What the last scan found in each file. It can always be made again, so a damaged one is simply dropped.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SongIndex {
    version: String,
    /// By path.
    files: FxHashMap<String, ChartFileSummary>,
    /// During a scan: the entries from before it whose files have not been seen yet.
    #[serde(skip)]
    unseen: FxHashMap<String, ChartFileSummary>,
    #[serde(skip)]
    has_changed: bool,
}

impl SongIndex {
    /// The index saved at `path`, or an empty one.
    pub(crate) fn load(path: &Path) -> Self {
        let bytes = std::fs::read(path).unwrap_or_default();
        match serde_json::from_slice::<Self>(&bytes) {
            Ok(index) if index.version == INDEX_VERSION => index,
            _ => Self::default(),
        }
    }

    /// Saves it at `path`, if a scan has changed it.
    pub(crate) fn store(&mut self, path: &Path) {
        if !self.has_changed {
            return;
        }
        self.has_changed = false;
        self.version = INDEX_VERSION.to_owned();
        if let Ok(json) = serde_json::to_vec(self) {
            // If this fails, the next start is only slower.
            let _ = write_atomically(path, &json);
        }
    }

    pub(super) fn begin_scan(&mut self) {
        self.unseen = std::mem::take(&mut self.files);
    }

    /// Forgets the files that are gone.
    pub(super) fn finish_scan(&mut self) {
        self.has_changed |= !self.unseen.is_empty();
        self.unseen.clear();
    }

    /// Keeps the files that the scan did not get to.
    pub(super) fn cancel_scan(&mut self) {
        self.files.extend(self.unseen.drain());
    }

    /// The summary of a file, which is read only if it has changed since the last scan.
    pub(super) fn summary(&mut self, files: &dyn Files, path: &Path) -> ChartFileSummary {
        let stamp = files.stamp(path);
        if stamp.is_none() {
            return ChartFileSummary::read(files, path);
        }
        let key = path.to_string_lossy().into_owned();
        let summary = match self.unseen.remove(&key) {
            Some(cached) if cached.stamp == stamp => cached,
            _ => {
                self.has_changed = true;
                ChartFileSummary {
                    stamp,
                    ..ChartFileSummary::read(files, path)
                }
            }
        };
        self.files.insert(key, summary.clone());
        summary
    }
}
