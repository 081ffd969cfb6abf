//! Reads the names and properties of a map's layers, tiles and objects, and makes hints of them.

mod hint;
mod hint_reader;
mod layer_names;
mod list_index;
mod map_scan;
mod word_hints;

pub(crate) use hint::{
    HintId, HintTable, HintTarget, RoleHint, TileFilter, has_extent, is_line, is_shape,
};
pub(crate) use map_scan::{MapScan, ScannedLayer, distinct_tiles, has_collision_shapes};
