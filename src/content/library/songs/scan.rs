//! Lists every song under a folder.

use std::ops::ControlFlow;
use std::path::Path;

use super::group::{SongGrouper, error_row};
use super::index::{SongIndex, without_file};
use crate::content::formats::Files;
use crate::content::formats::chart::{self, SongFolder};
use crate::content::model::chart::ListedSong;

/// Gives `found` the songs of each folder or archive under `root`, until it asks for a break.
pub fn scan(
    files: &dyn Files,
    root: &Path,
    index: &mut SongIndex,
    found: &mut dyn FnMut(Vec<ListedSong>) -> ControlFlow<()>,
) {
    index.begin_scan();
    let flow = chart::walk(files, root, &mut |folder| {
        let songs = match folder {
            Ok(folder) => songs_in(&folder, root, index),
            Err(error) => vec![error_row(&error.file, root, without_file(&error))],
        };
        found(songs)
    });
    match flow {
        ControlFlow::Continue(()) => index.finish_scan(),
        ControlFlow::Break(()) => index.cancel_scan(),
    }
}

fn songs_in(folder: &SongFolder, root: &Path, index: &mut SongIndex) -> Vec<ListedSong> {
    let mut grouper = SongGrouper::new(folder, root);
    for path in folder.chart_paths() {
        let summary = index.summary(folder.files, path);
        grouper.add_file(path, summary);
    }
    grouper.finish()
}
