//! Tiled's maps, tilesets, templates, projects and worlds.
//!
//! A file is read in two steps. First [`xml`] or [`json`] parses it into a [`document`], which holds what that one
//! file says. Then [`load`] makes the model from the document, and reads the other files that it names. The parsers
//! know only their syntax, so what an attribute means and what is refused are written once for both.

mod document;
mod extensions;
mod json;
mod json_names;
mod load;
pub(crate) mod write;
mod xml;

pub(crate) use self::extensions::{PART_EXTENSIONS, is_any_extension, is_map_extension};
pub(crate) use self::load::{read_map, read_tileset};
use super::format::LevelFormat;

/// Maps in XML.
pub(crate) const TMX: LevelFormat = LevelFormat {
    name: "TMX",
    extensions: &["tmx"],
    shared_extensions: &["xml"],
    recognises: |bytes| contains(bytes, "<map ") && contains(bytes, "tilewidth="),
    read: read_map,
    write: Some(write::tmx),
};

/// Maps in JSON.
pub(crate) const TMJ: LevelFormat = LevelFormat {
    name: "TMJ",
    extensions: &["tmj"],
    shared_extensions: &["json"],
    recognises: |bytes| contains(bytes, "\"layers\"") && contains(bytes, "\"tilewidth\""),
    read: read_map,
    write: Some(write::tmj),
};

/// Worlds, which place many maps side by side.
pub(crate) const WORLD: LevelFormat = LevelFormat {
    name: "Tiled world",
    extensions: &["world"],
    shared_extensions: &[],
    recognises: |_| false,
    read: load::read_world,
    write: None,
};

fn contains(bytes: &[u8], text: &str) -> bool {
    memchr::memmem::find(bytes, text.as_bytes()).is_some()
}
