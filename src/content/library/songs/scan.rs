//! Lists every song under a folder.

use std::ops::ControlFlow;
use std::path::Path;

use super::group::{SongGrouper, error_row};
use super::index::{SongIndex, without_file};
use super::recordings::UnchartedRecordings;
use crate::content::formats::Files;
use crate::content::formats::chart::{self, SongFolder};
use crate::content::model::chart::ListedSong;

/// Gives `found` the songs of each folder or archive under `root`, until it asks for a break.
/// The recordings that have no chart come last.
pub(crate) fn scan(
    files: &dyn Files,
    root: &Path,
    index: &mut SongIndex,
    found: &mut dyn FnMut(Vec<ListedSong>) -> ControlFlow<()>,
) {
    index.begin_scan();
    let mut recordings = UnchartedRecordings::default();
    let flow = chart::walk(files, root, &mut |folder| {
        let songs = match folder {
            Ok(folder) => songs_in(&folder, root, index, &mut recordings),
            Err(error) => vec![error_row(&error.file, root, without_file(&error))],
        };
        found(songs)
    });
    if flow.is_break() {
        index.cancel_scan();
        return;
    }
    index.finish_scan();
    let rows = recordings.into_rows(root);
    if !rows.is_empty() {
        let _ = found(rows);
    }
}

fn songs_in(
    folder: &SongFolder,
    root: &Path,
    index: &mut SongIndex,
    recordings: &mut UnchartedRecordings,
) -> Vec<ListedSong> {
    let mut grouper = SongGrouper::new(folder, root);
    let charts = folder.chart_paths();
    for path in &charts {
        let summary = index.summary(folder.files, path);
        grouper.add_file(path, summary);
    }
    let songs = grouper.finish();
    recordings.add_folder(folder, root, &charts, &songs);
    songs
}
