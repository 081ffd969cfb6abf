//! Chooses the tileset for a level whose file holds tile numbers but names no tileset: CSV, ASCII, stage and Quoyle.

pub(crate) mod built_in;
mod choice;
mod likeness;
mod picture_search;
mod request;
mod tile_size;

pub(crate) use built_in::BuiltInTile;
pub(crate) use choice::LevelTileset;
pub(crate) use picture_search::any_picture_beside;
pub(crate) use request::TilesetRequest;
