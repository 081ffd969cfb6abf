//! Whether a file is a level or a chart.

use std::path::{self, Path};

use path_clean::PathClean;

use super::songs;
use crate::content::formats::{Files, chart, extension};

/// What a file is played as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FileKind {
    /// A map to walk through.
    Level,
    /// Notes to play, or the sound that goes with them.
    Chart,
}

/// What the file or folder at `path` is. Both kinds can be a `.csv` or a folder: for those the nearest
/// enclosing `maps` or `charts` decides, and outside both the content does.
pub fn detect(files: &dyn Files, path: &Path) -> FileKind {
    let is_folder = files.is_folder(path);
    let by_shelf = (is_folder || extension(path) == "csv")
        .then(|| shelf(path))
        .flatten();
    by_shelf.unwrap_or_else(|| {
        let is_chart = match is_folder {
            true => files
                .list(path)
                .iter()
                .any(|entry| !entry.is_folder && chart::recognise(files, &entry.path)),
            false => {
                songs::is_audio(path)
                    || chart::is_unread_archive(path)
                    || chart::recognise(files, path)
            }
        };
        if is_chart {
            FileKind::Chart
        } else {
            FileKind::Level
        }
    })
}

fn shelf(path: &Path) -> Option<FileKind> {
    let whole = path::absolute(path).ok()?.clean();
    whole
        .iter()
        .rev()
        .find_map(|name| match name.to_ascii_lowercase().to_str()? {
            "maps" => Some(FileKind::Level),
            "charts" => Some(FileKind::Chart),
            _ => None,
        })
}
