//! Finds the cells of a uniform grid that a box lies in.

use crate::base::{IVec2, PixelRect};

/// The cells of `cell_size` that `area` lies in. `area` must not be empty.
#[inline]
pub(crate) fn cells_under(area: PixelRect, cell_size: IVec2) -> PixelRect {
    let first = area.min().div_euclid(cell_size);
    let last = (area.max() - 1).div_euclid(cell_size);
    PixelRect::between(first, last + 1)
}
