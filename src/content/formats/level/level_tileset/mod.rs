//! Chooses the tileset for a level whose file holds tile numbers but names no tileset: CSV, ASCII, stage and Quoyle.

pub mod built_in;
mod choice;
mod likeness;
mod picture_search;
mod request;
mod tile_size;

pub use built_in::BuiltInTile;
pub use choice::LevelTileset;
pub use picture_search::any_picture_beside;
pub use request::TilesetRequest;
