//! Tiled's XML, parsed into documents.
//!
//! Each `read_` function starts just inside its element and ends by leaving it.

mod cursor;
mod layers;
mod map;
mod objects;
mod properties;
mod read_ahead;
mod tilesets;
mod tokens;

pub(crate) use self::cursor::XmlCursor;
pub(crate) use self::map::{read_map, read_template};
pub(crate) use self::tilesets::read_tileset;
pub(crate) use self::tokens::Utf8Stream;
