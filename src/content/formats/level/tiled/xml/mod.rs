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

pub use self::cursor::XmlCursor;
pub use self::map::{read_map, read_template};
pub use self::tilesets::read_tileset;
pub use self::tokens::Utf8Stream;
