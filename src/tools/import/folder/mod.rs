//! The maps that lie beside a map, its *neighbours*.

mod map_folder;
mod map_names;

pub(crate) use map_folder::{MapFolder, tile_identity};
pub(crate) use map_names::{are_in_one_folder, is_same_map};
