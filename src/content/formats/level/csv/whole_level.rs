//! Tells a whole level from a layer of one, and a level typed for the built-in sheet from one for another sheet.

use std::path::Path;
use std::slice;

use super::table::TileTable;
use crate::content::formats::level::level_tileset::{BuiltInTile, built_in};
use crate::content::formats::level::paths::stem;
use crate::content::model::map::Gid;

/// A file with one of these names, with or without a number after it, is a level and not a layer.
const LEVEL_NAMES: [&str; 5] = ["level", "lvl", "stage", "room", "world"];
/// The tiles that the hero can stand on.
const FLOOR_TILES: [BuiltInTile; 4] = [
    BuiltInTile::Ground,
    BuiltInTile::Grass,
    BuiltInTile::Brick,
    BuiltInTile::Ledge,
];

/// Whether a file is plainly a level by itself, going by its name or its tiles.
pub(crate) fn is_whole_level(path: &Path, table: &TileTable) -> bool {
    let name = stem(path).to_lowercase();
    let is_part_of_number = |c: char| c.is_ascii_digit() || " -_".contains(c);
    let without_number = name.trim_end_matches(is_part_of_number);
    LEVEL_NAMES.contains(&without_number) || has_built_in_start_and_floor(slice::from_ref(table))
}

/// Whether the layers make a level with a start and a goal on the built-in sheet.
pub(crate) fn is_typed_for_built_in(layers: &[TileTable]) -> bool {
    has_built_in_start_and_floor(layers)
        && count(layers, BuiltInTile::Goal) > 0
        && all_cells(layers).any(Gid::is_empty)
        && !layers.iter().any(has_goal_right_of_start)
}

/// Whether all ids are on the built-in sheet, where they make one start and something to stand on.
fn has_built_in_start_and_floor(layers: &[TileTable]) -> bool {
    all_cells(layers).all(|gid| gid.number() <= built_in::TILE_COUNT)
        && count(layers, BuiltInTile::Start) == 1
        && FLOOR_TILES.into_iter().any(|tile| count(layers, tile) > 0)
}

/// Ids 6 and 7 side by side are more likely the halves of one thing on another sheet.
fn has_goal_right_of_start(table: &TileTable) -> bool {
    let pair = [BuiltInTile::Start.gid(), BuiltInTile::Goal.gid()];
    let rows = table.gids.chunks(table.size.x as usize);
    rows.flat_map(|row| row.windows(2))
        .any(|cells| cells == pair)
}

fn count(layers: &[TileTable], tile: BuiltInTile) -> usize {
    let number = tile.gid().number();
    all_cells(layers)
        .filter(|gid| gid.number() == number)
        .count()
}

fn all_cells(layers: &[TileTable]) -> impl Iterator<Item = Gid> {
    layers.iter().flat_map(|table| &table.gids).copied()
}
