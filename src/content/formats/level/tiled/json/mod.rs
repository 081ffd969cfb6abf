//! Tiled's JSON, old and current, parsed into documents with serde in one pass.
//!
//! Each kind of JSON object has a type here that implements `JsonObject`. Keys may come in any order, so such a
//! type holds on to what it cannot understand yet, and makes its document at the closing brace.

mod attribute;
mod errors;
mod extras;
mod layer_data;
mod layers;
mod map;
mod objects;
mod project;
mod properties;
mod reader;
mod root;
mod source;
mod tilesets;
mod unindent;
mod world;

pub(crate) use self::map::{read_map, read_template};
pub(crate) use self::project::read_project;
pub(crate) use self::source::JsonSource;
pub(crate) use self::tilesets::read_tileset;
pub(crate) use self::unindent::{original_offset, read_unindented};
pub(crate) use self::world::read_world;
