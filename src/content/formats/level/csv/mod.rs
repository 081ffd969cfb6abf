//! CSV levels: one file of tile ids, or a folder with one file for each layer.

mod folder;
mod read;
mod table;
mod tile_id;
mod whole_level;
mod write;

use std::path::Path;

pub(crate) use self::folder::{are_layers, is_csv, is_layer_folder};
use self::table::TileTable;
use super::format::LevelFormat;
use crate::content::formats::Files;

/// The entry for the table of formats.
pub(crate) const FORMAT: LevelFormat = LevelFormat {
    name: "CSV",
    extensions: &["csv"],
    shared_extensions: &[],
    recognises,
    read: read::read,
    write: Some(write::write),
};

/// Whether a file holds rows of tile ids.
pub(crate) fn is_tile_table(files: &dyn Files, path: &Path) -> bool {
    TileTable::read(files, path).is_ok()
}

/// Many files are a single row or column of numbers, so that is not enough.
fn recognises(bytes: &[u8]) -> bool {
    TileTable::parse(bytes).is_ok_and(|table| table.size.min_element() > 1)
}
