//! Makes the model of what the parsers found: fits tiles to their layers, and reads the files that a file names.

mod cells;
mod classes;
mod file;
mod images;
mod inheritance;
mod layers;
mod map;
mod parts;
mod tiles;
mod tileset_list;
mod world;

pub(crate) use self::map::read_map;
pub(crate) use self::parts::read_tileset;
pub(crate) use self::world::read_world;
