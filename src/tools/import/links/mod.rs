//! Finds which objects of a foreign map lead to which of the maps beside it.

mod door_pairs;
mod map_links;
mod named_maps;

pub(crate) use map_links::MapLinks;
pub(crate) use named_maps::MapLink;
