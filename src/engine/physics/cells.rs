//! Finds the cells of a uniform grid that a box lies in.

use super::edges::Edges;
use crate::base::{IVec2, ivec2};

/// Up to this side, the reciprocal gives exact results for any coordinate of an [`Edges`].
const MAX_SIDE: i32 = 1 << 28;
const FRACTION_BITS: u32 = 63;

/// The size of a grid's cells. It divides by multiplying with a fixed-point reciprocal, which is much quicker.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellSize {
    pub pixels: IVec2,
    reciprocal_x: u64,
    reciprocal_y: u64,
}

impl CellSize {
    pub(super) fn new(pixels: IVec2) -> Self {
        let pixels = pixels.clamp(IVec2::ONE, IVec2::splat(MAX_SIDE));
        let one = 1_u64 << FRACTION_BITS;
        Self {
            pixels,
            reciprocal_x: one.div_ceil(pixels.x as u64),
            reciprocal_y: one.div_ceil(pixels.y as u64),
        }
    }

    /// The cells that `area` lies in. It must not be empty.
    #[inline]
    pub(super) fn cells_under(&self, area: Edges) -> Edges {
        Edges {
            left: floor_divide(area.left, self.reciprocal_x),
            top: floor_divide(area.top, self.reciprocal_y),
            right: floor_divide(area.right - 1, self.reciprocal_x) + 1,
            bottom: floor_divide(area.bottom - 1, self.reciprocal_y) + 1,
        }
    }

    /// The top-left pixel of a cell.
    #[inline]
    pub(super) fn corner(&self, column: i64, row: i64) -> IVec2 {
        ivec2(column as i32, row as i32).wrapping_mul(self.pixels)
    }
}

#[inline]
fn floor_divide(number: i64, reciprocal: u64) -> i64 {
    // A negative number has its bits flipped before and after, which rounds it down.
    let flip = number >> 63;
    let product = u128::from((number ^ flip) as u64) * u128::from(reciprocal);
    (product >> FRACTION_BITS) as i64 ^ flip
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reciprocal_divides_exactly_on_both_sides_of_a_cell_border() {
        for side in (1..100).chain([16_383, MAX_SIDE - 1, MAX_SIDE]) {
            let reciprocal = CellSize::new(IVec2::splat(side)).reciprocal_x;
            let side = i64::from(side);
            let furthest = (1 << 33) / side;
            for cell in [-furthest, -2, -1, 0, 1, 2, furthest] {
                assert_eq!(floor_divide(cell * side, reciprocal), cell);
                assert_eq!(floor_divide(cell * side - 1, reciprocal), cell - 1);
            }
        }
    }
}
