//! What a reader knows that helps to choose a tileset.

use std::path::PathBuf;

use crate::base::IVec2;

/// What a level's file says about its tiles. Leave at the default whatever the format does not tell.
#[derive(Default)]
pub(crate) struct TilesetRequest {
    /// The tileset or picture that the format implies. If this is set, nothing is searched for.
    pub file: Option<PathBuf>,
    /// The tile size that the format states or implies.
    pub tile_size: Option<IVec2>,
    /// The highest tile number in the level, which is how many tiles a sheet must have.
    pub highest_number: u32,
    /// The level's width and height in cells.
    pub level_size: IVec2,
    /// Whether its ids make a whole level on the built-in sheet.
    pub is_typed_for_built_in: bool,
}
