//! Tiled's maps, tilesets, templates, projects and worlds.
//!
//! The XML and JSON syntaxes say the same things. Both are read through one cursor, [`source::Source`], and written
//! from one tree, so that what the words mean is written down once.

mod json_words;
mod read;
mod source;
pub mod world;
pub mod write;

use memchr::memmem::find;

pub use self::read::{read_map, read_tileset};
use super::format::LevelFormat;

pub const TMX: LevelFormat = LevelFormat {
    name: "TMX",
    extensions: &["tmx"],
    shared_extensions: &["xml"],
    recognises: |bytes| find(bytes, b"<map ").is_some() && find(bytes, b"tilewidth=").is_some(),
    read: read_map,
    write: Some(write::tmx),
};

pub const TMJ: LevelFormat = LevelFormat {
    name: "TMJ",
    extensions: &["tmj"],
    shared_extensions: &["json"],
    recognises: |bytes| {
        find(bytes, b"\"layers\"").is_some() && find(bytes, b"\"tilewidth\"").is_some()
    },
    read: read_map,
    write: Some(write::tmj),
};

/// How the names of tilesets and templates end.
pub const PART_EXTENSIONS: [&str; 4] = ["tsx", "tsj", "tx", "tj"];

/// Whether files with this extension, in lower case, can be Tiled maps.
pub fn is_map_extension(extension: &str) -> bool {
    [TMX, TMJ].iter().any(|format| {
        format.extensions.contains(&extension) || format.shared_extensions.contains(&extension)
    })
}

/// Whether they can be Tiled maps, tilesets or templates.
pub fn is_any_extension(extension: &str) -> bool {
    is_map_extension(extension) || PART_EXTENSIONS.contains(&extension)
}
