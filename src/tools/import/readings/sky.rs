//! Finds the sky, or the floor, in a layer that has it painted in between its solid tiles.

use crate::base::{PixelRect, ivec2};
use crate::content::model::map::{Gid, Map};
use crate::tools::import::cell_grid::{CellGrid, count_tiles};
use crate::tools::import::fraction::fraction_true;
use crate::tools::import::input::sky_fraction;

/// A layer with a tile in more than this fraction of its cells has its sky painted in.
const FULL_LAYER: f32 = 0.95;
/// With more different tiles than this, their pixels are not compared.
const MAX_COMPARED_TILES: usize = 512;
/// The fraction of the sky tile that has to be one colour for other tiles to be compared with it.
const FLAT_SKY: f32 = 0.9;
/// A tile with more than this fraction in the sky's colour is something in the sky, such as a cloud.
const MOSTLY_SKY: f32 = 0.3;

/// Whether a layer has so few empty cells that its sky must be painted in.
pub(crate) fn is_full(tiles: &CellGrid<Gid>) -> bool {
    fraction_true(tiles.values.iter().map(|gid| !gid.is_empty())) > FULL_LAYER
}

/// The commonest tile in the upper half of a layer, and the tiles that are painted on its colour, sorted.
pub(crate) fn sky_tiles(map: &Map, tiles: &CellGrid<Gid>) -> Vec<u32> {
    let upper_half = PixelRect::at(tiles.range.min(), tiles.range.size() / ivec2(1, 2));
    let counts = count_tiles(upper_half.grown(-1).points().map(|cell| tiles.get(cell)));
    let Some((sky, _)) = counts.into_iter().max_by_key(|&(_, count)| count) else {
        return Vec::new();
    };
    let sky_in = |number: u32| sky_fraction(map, Gid(number), Gid(sky));
    let in_use = tiles.tile_counts();
    if in_use.len() > MAX_COMPARED_TILES || sky_in(sky) <= FLAT_SKY {
        return vec![sky];
    }
    let numbers = in_use.into_keys();
    numbers
        .filter(|&number| sky_in(number) > MOSTLY_SKY)
        .collect()
}
