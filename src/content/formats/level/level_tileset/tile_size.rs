//! The tile sizes that could suit a picture.

use std::ops::RangeInclusive;

use crate::base::IVec2;

/// The sides that are tried first, the likeliest first.
const USUAL_SIDES: [i32; 4] = [32, 16, 24, 8];
/// The sides that are tried if no usual one fits.
const OTHER_SIDES: RangeInclusive<i32> = 6..=128;

/// The sides of square tiles that divide a picture evenly into at least `tile_count` tiles, the likeliest first.
pub(crate) fn exact_sides(picture_size: IVec2, tile_count: u32) -> Vec<i32> {
    let fits = |side: &i32| {
        picture_size % *side == IVec2::ZERO && has_enough_tiles(picture_size, *side, tile_count)
    };
    let usual: Vec<i32> = USUAL_SIDES.into_iter().filter(fits).collect();
    if !usual.is_empty() {
        return usual;
    }
    OTHER_SIDES.rev().filter(fits).collect()
}

/// The usual sides that give at least `tile_count` tiles, even if a strip of the picture is left over.
pub(crate) fn rough_sides(picture_size: IVec2, tile_count: u32) -> Vec<i32> {
    let fits = |side: &i32| has_enough_tiles(picture_size, *side, tile_count);
    USUAL_SIDES.into_iter().filter(fits).collect()
}

fn has_enough_tiles(picture_size: IVec2, side: i32, tile_count: u32) -> bool {
    let tiles = (picture_size / side).as_u64vec2().element_product();
    tiles >= u64::from(tile_count)
}
