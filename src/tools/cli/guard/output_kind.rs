//! The kinds of file that commands write, and how to recognise an earlier one of each.

use std::io::Read;
use std::path::Path;

use crate::content::formats::{Files, chart, extension, keys, level, picture, text};
use crate::content::library::kind::{self, FileKind};
use crate::content::library::{GameFiles, pack, real_path};

/// Enough of a file to tell a picture's format by.
const SIGNATURE_BYTES: u64 = 64;

/// What an output holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OutputKind {
    /// An input file for `play --input`.
    Keys,
    /// A picture.
    Png,
    /// A level, or one layer of it.
    Level,
    /// A chart.
    Chart,
    /// A packed game.
    PackedGame,
    /// A picture, tileset or sidecar that goes with a converted level. It replaces nothing.
    Companion,
}

impl OutputKind {
    /// The words that end "the file that is there is not".
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Keys => "a file of keys",
            Self::Png => "a PNG picture",
            Self::Level => "a level",
            Self::Chart => "a chart",
            Self::PackedGame => "a packed game",
            Self::Companion => "ours to change",
        }
    }

    /// Whether the file at `path` is of this kind, or is empty.
    pub(crate) fn may_replace(self, files: &GameFiles, path: &Path) -> bool {
        // For a link, it is the name of the file linked to that tells the kind.
        let path = match files.on_disk(path) {
            Some(found) => real_path(&found),
            None => path.to_owned(),
        };
        let Some(signature) = read_signature(files, &path) else {
            return false;
        };
        match self {
            Self::Companion => false,
            _ if signature.is_empty() => true,
            Self::Keys => is_keys_file(files, &path),
            Self::Png => picture::extension_of(&signature) == Some("png"),
            Self::Level => is_level(files, &path),
            Self::Chart => is_chart(files, &path),
            Self::PackedGame => is_packed_game(files, &path),
        }
    }
}

fn read_signature(files: &GameFiles, path: &Path) -> Option<Vec<u8>> {
    let file = files.open(path).ok()?;
    let mut signature = Vec::new();
    file.take(SIGNATURE_BYTES)
        .read_to_end(&mut signature)
        .ok()?;
    Some(signature)
}

fn is_packed_game(files: &GameFiles, path: &Path) -> bool {
    match files.open(path) {
        Ok(mut file) => pack::find_archive(&mut file).is_some(),
        Err(_) => false,
    }
}

fn is_keys_file(files: &GameFiles, path: &Path) -> bool {
    if extension(path) == "keys" {
        return true;
    }
    let Ok(bytes) = files.read(path) else {
        return false;
    };
    let is_blank = text::unicode(&bytes).trim().is_empty();
    // Comments alone do not count: an ASCII level's rows all start with `#`.
    is_blank || keys::read(&bytes, path).is_ok_and(|events| !events.is_empty())
}

fn is_level(files: &GameFiles, path: &Path) -> bool {
    // A `.csv` may be a level, a chart or any other table, so its name says nothing.
    if extension(path) == "csv" {
        return level::is_tile_table(files, path) && kind::detect(files, path) == FileKind::Level;
    }
    level::is_level(files, path)
}

fn is_chart(files: &GameFiles, path: &Path) -> bool {
    if !chart::recognise(files, path) {
        return false;
    }
    if extension(path) != "csv" {
        return true;
    }
    // Reading skips cells that are no times, and a table with those is likely something else.
    let reads_cleanly = chart::read(files, path).is_ok_and(|song| song.diagnostics.is_empty());
    reads_cleanly && kind::detect(files, path) == FileKind::Chart
}
