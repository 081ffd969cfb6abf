//! The kinds of file that commands write, and how to know an earlier one of each.

use std::io::Read;
use std::path::Path;

use crate::content::formats::{Files, chart, extension, keys, level, picture, text};
use crate::content::library::kind::{self, FileKind};
use crate::content::library::{GameFiles, real_path};

/// What an output holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Keys,
    Png,
    Level,
    Chart,
    /// A picture, tileset or sidecar that goes with a converted level. It replaces nothing.
    Companion,
}

impl Content {
    pub fn name(self) -> &'static str {
        match self {
            Self::Keys => "a file of keys",
            Self::Png => "a PNG picture",
            Self::Level => "a level",
            Self::Chart => "a chart",
            Self::Companion => "ours to change",
        }
    }

    /// Whether the file at `path` holds this, or is empty.
    pub fn is_in(self, files: &GameFiles, path: &Path) -> bool {
        // It is the name of the file linked to that tells its kind.
        let path = &files
            .on_disk(path)
            .map_or_else(|| path.to_owned(), |found| real_path(&found));
        let Some(head) = first_bytes(files, path) else {
            return false;
        };
        match self {
            Self::Companion => false,
            _ if head.is_empty() => true,
            Self::Keys => extension(path) == "keys" || has_keys(files, path),
            Self::Png => picture::extension_of(&head) == Some("png"),
            Self::Level => {
                level::is_level(files, path) && is_playable_as(files, path, FileKind::Level)
            }
            Self::Chart => {
                chart::recognise(files, path) && is_playable_as(files, path, FileKind::Chart)
            }
        }
    }
}

fn first_bytes(files: &GameFiles, path: &Path) -> Option<Vec<u8>> {
    let mut head = Vec::new();
    files
        .open(path)
        .ok()?
        .take(64)
        .read_to_end(&mut head)
        .ok()?;
    Some(head)
}

/// Comments alone do not count: an ASCII level's rows all start with `#`.
fn has_keys(files: &GameFiles, path: &Path) -> bool {
    let Ok(bytes) = files.read(path) else {
        return false;
    };
    let is_blank = text::unicode(&bytes).trim().is_empty();
    is_blank || keys::read(&bytes, path).is_ok_and(|events| !events.is_empty())
}

/// A `.csv` may be a level, a chart or any other table, so its name says nothing.
fn is_playable_as(files: &GameFiles, path: &Path, wanted: FileKind) -> bool {
    if extension(path) != "csv" {
        return true;
    }
    let is_readable = match wanted {
        FileKind::Level => level::is_tile_table(files, path),
        // Reading skips cells that are no times, and a table with those is likely something else.
        FileKind::Chart => chart::read(files, path).is_ok_and(|song| song.diagnostics.is_empty()),
    };
    is_readable && kind::detect(files, path) == wanted
}
