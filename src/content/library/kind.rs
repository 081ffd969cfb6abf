//! Whether a file is a level or a chart.

use std::path::Path;

use path_clean::PathClean;

use super::songs;
use crate::content::formats::game_file::{GAME_FILE, is_game_file};
use crate::content::formats::{Files, absolute, chart, extension};

/// What a file is played as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum FileKind {
    /// A map to walk through.
    Level,
    /// Notes to play, or the sound that goes with them.
    Chart,
}

/// What the file or folder at `path` is.
///
/// Both kinds can be a `.csv` or a folder. For those, the nearest enclosing folder named `maps` or `charts` decides.
/// For all else, the content does.
pub(crate) fn detect(files: &dyn Files, path: &Path) -> FileKind {
    let is_folder = files.is_folder(path);
    let could_be_either = is_folder || extension(path) == "csv";
    if could_be_either && let Some(kind) = kind_of_enclosing_folder(files, path) {
        return kind;
    }
    let is_chart = if is_folder {
        let inside = files.list_files(path);
        inside.iter().any(|file| chart::recognise(files, file))
    } else {
        songs::is_audio(path)
            || chart::is_unsupported_archive(path)
            || chart::recognise(files, path)
    };
    if is_chart {
        FileKind::Chart
    } else {
        FileKind::Level
    }
}

/// The kind that the user has `stated` with `--as`, or else what [`detect`] says.
pub(crate) fn stated_or_detected(
    stated: Option<FileKind>,
    files: &dyn Files,
    path: &Path,
) -> FileKind {
    stated.unwrap_or_else(|| detect(files, path))
}

/// The search ends at the top of a game, so that it does not matter where the game is kept or started.
fn kind_of_enclosing_folder(files: &dyn Files, path: &Path) -> Option<FileKind> {
    let as_given = path.clean();
    let full_path = absolute(path);
    let spelt_out = as_given
        .ancestors()
        .take_while(|folder| !folder.ends_with(".."));
    for folder in spelt_out.chain(full_path.ancestors()) {
        let name = folder.file_name().unwrap_or_default();
        if is_game_file(files, &folder.join(GAME_FILE)) {
            return None;
        }
        if name.eq_ignore_ascii_case("maps") {
            return Some(FileKind::Level);
        }
        if name.eq_ignore_ascii_case("charts") {
            return Some(FileKind::Chart);
        }
    }
    None
}
