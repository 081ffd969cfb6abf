//! Decides whether the CSV files in a folder are the layers of one level, or levels of their own.

use std::path::{Path, PathBuf};

use super::table::TileTable;
use super::whole_level::is_whole_level;
use crate::content::formats::level::paths::ending_in_name;
use crate::content::formats::level::sidecar;
use crate::content::formats::{Files, extension};

/// Whether a name ends in `.csv`, in any letter case.
pub(crate) fn is_csv(path: &Path) -> bool {
    extension(path) == "csv"
}

/// The CSV files directly in a folder.
pub(crate) fn csv_files_in(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    let mut paths = files.list_files(folder);
    paths.retain(|path| is_csv(path));
    paths
}

/// Whether a folder is itself one level, of CSV layers. A folder named `maps` never is.
pub(crate) fn is_layer_folder(files: &dyn Files, folder: &Path) -> bool {
    are_layers(files, folder, &csv_files_in(files, folder))
}

/// [`is_layer_folder`], for a caller that has listed the folder already.
pub(crate) fn are_layers(files: &dyn Files, folder: &Path, csv_files: &[PathBuf]) -> bool {
    if csv_files.is_empty() || ending_in_name(folder).ends_with("maps") {
        return false;
    }
    // Whatever has a sidecar of its own is a level.
    let has_sidecar = |path: &Path| files.is_file(&sidecar::path_for(path));
    if has_sidecar(folder) {
        return true;
    }
    if csv_files.iter().any(|path| has_sidecar(path)) {
        return false;
    }
    csv_files.len() == 1 || look_like_layers(files, csv_files)
}

/// Layers all have one size, and at most one of them could be played alone.
fn look_like_layers(files: &dyn Files, csv_files: &[PathBuf]) -> bool {
    let mut previous_size = None;
    let mut whole_levels = 0;
    for path in csv_files {
        let Ok(table) = TileTable::read(files, path) else {
            return false;
        };
        if is_whole_level(path, &table) {
            whole_levels += 1;
        }
        if whole_levels > 1 || previous_size.is_some_and(|size| size != table.size) {
            return false;
        }
        previous_size = Some(table.size);
    }
    true
}
