//! The maps that lie beside a map, its *neighbours*, and which of them its objects name.

mod door_pairs;
mod links;
mod map_folder;
mod map_names;

pub(crate) use links::MapLink;
pub(crate) use map_folder::{MapFolder, tile_identity};
