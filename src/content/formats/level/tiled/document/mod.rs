//! What one Tiled file says, in whichever syntax. The XML and JSON parsers fill these types.
//!
//! Each type checks its own attributes and counts itself against the limits as it is filled. Nothing here opens
//! another file, or needs a part that may come later in this one: that is left to `load`.

pub mod attribute;
pub mod context;
pub mod extras;
pub mod image;
pub mod layer;
pub mod layer_data;
pub mod map;
pub mod object;
pub mod property;
pub mod tileset;
pub mod world;
