//! Tells a whole level from a layer of one, and a level typed for the built-in sheet from one for another sheet.

use std::path::Path;

use super::table::Table;
use crate::content::formats::level::plain::BuiltIn;

/// With a number after it, each of these names a level and not a layer.
const LEVEL_WORDS: [&str; 5] = ["level", "lvl", "stage", "room", "world"];

/// Whether a file is plainly a level by itself.
pub fn is_whole_level(path: &Path, table: &Table) -> bool {
    let name = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let word = name.trim_end_matches(|character: char| {
        character.is_ascii_digit() || " -_".contains(character)
    });
    LEVEL_WORDS.contains(&word) || start_on_built_in_ground(std::slice::from_ref(table))
}

/// Whether the layers make a level with a start and a goal on the built-in sheet.
pub fn is_typed_for_built_in(layers: &[Table]) -> bool {
    let has_air = layers
        .iter()
        .flat_map(|table| &table.gids)
        .any(|gid| gid.is_empty());
    // On another sheet, ids 6 and 7 side by side are more likely the halves of one thing.
    let pair = [BuiltIn::Start.gid(), BuiltIn::Goal.gid()];
    let has_pair = layers
        .iter()
        .any(|table| table.gids.windows(2).any(|cells| cells == pair));
    start_on_built_in_ground(layers) && count(layers, BuiltIn::Goal) > 0 && has_air && !has_pair
}

/// Whether all ids are on the built-in sheet, where they make one start and something to stand on.
fn start_on_built_in_ground(layers: &[Table]) -> bool {
    let fits = layers
        .iter()
        .flat_map(|table| &table.gids)
        .all(|gid| gid.number() <= BuiltIn::TILE_COUNT);
    let footings = [
        BuiltIn::Ground,
        BuiltIn::Grass,
        BuiltIn::Brick,
        BuiltIn::Ledge,
    ];
    fits && count(layers, BuiltIn::Start) == 1
        && footings.into_iter().any(|tile| count(layers, tile) > 0)
}

fn count(layers: &[Table], tile: BuiltIn) -> usize {
    layers
        .iter()
        .flat_map(|table| &table.gids)
        .filter(|gid| gid.number() == tile.gid().number())
        .count()
}
