//! Finding the levels in a folder.

use std::path::{Path, PathBuf};

use super::{csv, format_by_name, sidecar};
use crate::content::formats::{Entry, Files, extension};

/// A link may lead back to a folder above it, so the search is bounded both ways.
const MAX_DEPTH: usize = 8;
const MAX_FOLDERS: usize = 10_000;

/// The levels in a folder and the folders inside it, in natural order. Only files that may not be levels are opened.
pub fn list(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    let (mut levels, mut folders, mut next) = (Vec::new(), vec![(folder.to_owned(), 0)], 0);
    while let Some((folder, depth)) = folders.get(next).cloned() {
        next += 1;
        let (inner, mut plain): (Vec<_>, Vec<_>) = files
            .list(&folder)
            .into_iter()
            .partition(|entry| entry.is_folder);
        if depth > 0 && holds_layers(files, &folder, &plain) {
            plain.retain(|entry| !csv::is_csv(&entry.path));
            levels.push(folder);
        }
        levels.extend(
            plain
                .into_iter()
                .map(|entry| entry.path)
                .filter(|path| is_level(files, path)),
        );
        let room = if depth < MAX_DEPTH {
            MAX_FOLDERS - folders.len()
        } else {
            0
        };
        folders.extend(
            inner
                .into_iter()
                .take(room)
                .map(|entry| (entry.path, depth + 1)),
        );
    }
    levels.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()));
    levels
}

/// Whether a folder is itself one level, of CSV layers. A folder named `maps` never is.
pub fn is_layer_folder(files: &dyn Files, folder: &Path) -> bool {
    holds_layers(files, folder, &files.list(folder))
}

fn holds_layers(files: &dyn Files, folder: &Path, entries: &[Entry]) -> bool {
    let tables = entries
        .iter()
        .filter(|entry| !entry.is_folder && csv::is_csv(&entry.path));
    let tables: Vec<_> = tables.map(|entry| entry.path.as_path()).collect();
    !sidecar::named(folder).ends_with("maps") && csv::are_layers(files, folder, &tables)
}

/// Whether a file is a level by its extension and, where other files share that extension, by its content.
pub fn is_level(files: &dyn Files, path: &Path) -> bool {
    format_by_name(path).is_some_and(|format| {
        format.extensions.contains(&&*extension(path))
            || files
                .read(path)
                .is_ok_and(|bytes| (format.recognises)(&bytes))
    })
}
