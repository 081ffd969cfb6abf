//! What one Tiled file says, in whichever syntax. The XML and JSON parsers fill these types.
//!
//! Each type checks its own attributes and counts itself against the limits as it is filled. Nothing here opens
//! another file, or needs a part that may come later in this one: that is left to `load`.

pub(crate) mod attribute;
pub(crate) mod base64;
pub(crate) mod context;
mod csv_tiles;
pub(crate) mod extras;
pub(crate) mod image;
pub(crate) mod layer;
pub(crate) mod layer_data;
pub(crate) mod map;
pub(crate) mod object;
pub(crate) mod property;
pub(crate) mod tileset;
pub(crate) mod world;
