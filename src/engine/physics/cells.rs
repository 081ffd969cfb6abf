//! Finds the cells of a uniform grid that a box lies in.

use crate::base::{IVec2, PixelRect, ivec2};

/// The cell of `cell_size` that holds a pixel.
#[inline(always)]
pub(crate) fn cell_at(pixel: IVec2, cell_size: IVec2) -> IVec2 {
    // Most tiles have a power of two for their side, and a shift is many times quicker than a division.
    let shift = ivec2(
        cell_size.x.trailing_zeros() as i32,
        cell_size.y.trailing_zeros() as i32,
    );
    if cell_size >> shift == IVec2::ONE {
        pixel >> shift
    } else {
        pixel.div_euclid(cell_size)
    }
}

/// The cells of `cell_size` that `area` lies in. `area` must not be empty.
#[inline(always)]
pub(crate) fn cells_under(area: PixelRect, cell_size: IVec2) -> PixelRect {
    let first = cell_at(area.min(), cell_size);
    let last = cell_at(area.max() - 1, cell_size);
    PixelRect::at(first, last - first + 1)
}
