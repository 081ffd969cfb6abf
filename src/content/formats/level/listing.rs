//! Finding the levels in a folder.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::csv;
use crate::content::formats::{Files, FolderEntry};

/// Links can make a tree of folders endless, so both its depth and its size are limited.
const MAX_DEPTH: usize = 8;
const MAX_FOLDERS: usize = 10_000;

/// A breadth-first search of `root` for folders of CSV layers and for files that pass `is_level`, in natural order.
pub(crate) fn find_levels(
    files: &dyn Files,
    root: &Path,
    is_level: fn(&dyn Files, &Path) -> bool,
) -> Vec<PathBuf> {
    let mut levels = Vec::new();
    let mut queue = VecDeque::from([(root.to_owned(), 0)]);
    let mut folder_count = 1;
    while let Some((folder, depth)) = queue.pop_front() {
        let entries = files.list(&folder);
        let is_one_level = depth > 0 && holds_layers(files, &folder, &entries);
        if is_one_level {
            levels.push(folder);
        }
        for FolderEntry { path, is_folder } in entries {
            if is_folder {
                if depth < MAX_DEPTH && folder_count < MAX_FOLDERS {
                    queue.push_back((path, depth + 1));
                    folder_count += 1;
                }
                continue;
            }
            let is_layer = is_one_level && csv::is_csv(&path);
            if !is_layer && is_level(files, &path) {
                levels.push(path);
            }
        }
    }
    levels.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()));
    levels
}

fn holds_layers(files: &dyn Files, folder: &Path, entries: &[FolderEntry]) -> bool {
    let mut csv_files = Vec::new();
    for entry in entries {
        if !entry.is_folder && csv::is_csv(&entry.path) {
            csv_files.push(entry.path.clone());
        }
    }
    csv::are_layers(files, folder, &csv_files)
}
