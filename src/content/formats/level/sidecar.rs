//! Sidecars: TOML files of settings beside a level, so that another game's map never has to be edited.

use std::path::{Path, PathBuf};

use super::address::LevelAddress;
use super::paths::{ending_in_name, folders_above};
use crate::base::Result;
use crate::base::limits::Limit;
use crate::content::formats::{Files, absolute, text};
use crate::content::model::map::Sidecar;

/// The keys that say how a level's files are read. Their effect is part of the map once it is read, so play ignores
/// them and a conversion does not copy them.
pub(crate) const READER_KEYS: [&str; 6] = [
    "tileset",
    "tile_size",
    "layers",
    "backdrops",
    "events",
    "legend",
];

/// The name of the sidecar that covers a folder and the folders in it.
pub(crate) const FOLDER_SIDECAR: &str = "tilebeat.toml";

/// The tables of a game's own file that are settings of its levels. Its other keys mean something else there.
const GAME_TABLES: [&str; 2] = ["hero", "classes"];

const SIDECAR_BYTES: Limit = Limit {
    max: 1 << 20,
    what: "bytes in a sidecar",
};

/// The level's own sidecar: its name with `.toml` added.
pub(crate) fn path_for(level: &Path) -> PathBuf {
    let mut name = ending_in_name(level).into_os_string();
    name.push(".toml");
    name.into()
}

/// [`path_for`] a level that may be one of a project's, which all share a sidecar.
pub(crate) fn own_path(level: &Path) -> PathBuf {
    path_for(&LevelAddress::parse(level).file)
}

/// Every place where a level can have a sidecar, nearest first.
pub(crate) fn possible_paths(files: &dyn Files, level: &Path) -> Vec<PathBuf> {
    let mut paths = vec![path_for(level)];
    if files.is_folder(level) {
        paths.push(level.join(FOLDER_SIDECAR));
    }
    for folder in folders_above(level) {
        paths.push(folder.join(FOLDER_SIDECAR));
        let game_file = folder.join(Sidecar::GAME_FILE);
        // A game is the same wherever its folder is, so nothing above it counts.
        if has_game_keys(files, &game_file) {
            paths.push(game_file);
            break;
        }
    }
    paths
}

/// Whether the file at `path` is written like a game's own, even with mistakes. Other programs use its name too.
pub(crate) fn has_game_keys(files: &dyn Files, path: &Path) -> bool {
    let Ok(bytes) = files.read(path) else {
        return false;
    };
    let text = text::toml_sample(&bytes);
    let (document, _errors) = toml::de::DeTable::parse_recoverable(&text);
    let has_key = |wanted: &str| {
        let mut keys = document.get_ref().keys();
        keys.any(|key| key.get_ref().eq_ignore_ascii_case(wanted))
    };
    has_key("title") && ["start", "levels", "menus"].into_iter().any(has_key)
}

/// Whether `sidecar` is that of a folder which holds `level`.
pub(crate) fn covers_by_folder(sidecar: &Path, level: &Path) -> bool {
    let folder = absolute(sidecar).with_file_name("");
    let is_for_a_folder =
        sidecar.ends_with(FOLDER_SIDECAR) || sidecar.ends_with(Sidecar::GAME_FILE);
    is_for_a_folder && absolute(level).starts_with(folder)
}

/// Parses the `bytes` of the sidecar at `path`.
pub(crate) fn parse(bytes: &[u8], path: &Path) -> Result<Sidecar> {
    SIDECAR_BYTES.check(bytes.len() as u64)?;
    let mut table: toml::Table = text::toml(bytes, path)?;
    if path.ends_with(Sidecar::GAME_FILE) {
        table.retain(|key, _| GAME_TABLES.contains(&key));
    }
    Sidecar::new(path, table, &text::unicode(bytes))
}
