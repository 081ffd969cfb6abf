//! Terrain made of whole rectangular tiles, at two bytes for each.

use super::cells::CellSize;
use super::edges::Edges;
use super::{Collider, Outline, Surface};
use crate::base::{IVec2, PixelRect};

/// A dense grid that holds the surface of each tile.
#[derive(Clone, Debug)]
pub(crate) struct SurfaceGrid {
    area: Edges,
    tile_size: CellSize,
    columns: i64,
    tile_outline: Outline,
    /// Row by row.
    surfaces: Vec<Surface>,
    /// The union of `surfaces`. A query that wants none of them skips the grid.
    pub all_surfaces: Surface,
}

impl SurfaceGrid {
    pub(crate) fn new(area: PixelRect, tile_size: IVec2, surfaces: Vec<Surface>) -> Self {
        Self {
            area: Edges::new(area),
            tile_size: CellSize::new(tile_size),
            columns: (area.w / tile_size.x).into(),
            tile_outline: Outline::from_size(tile_size),
            all_surfaces: surfaces.iter().copied().collect(),
            surfaces,
        }
    }

    /// Whether `accept` is true of a tile with one of the `wanted` surfaces that touches `area`.
    #[inline(always)]
    pub(crate) fn any_collider(
        &self,
        area: PixelRect,
        wanted: Surface,
        accept: &mut impl FnMut(Collider<'_>) -> bool,
    ) -> bool {
        let inside = Edges::new(area).intersection(self.area);
        if !self.all_surfaces.intersects(wanted) || inside.is_empty() {
            return false;
        }
        let cells = self.tile_size.cells_under(inside.relative_to(self.area));
        let origin = IVec2::new(self.area.left as i32, self.area.top as i32);
        for row in cells.top..cells.bottom {
            for column in cells.left..cells.right {
                let tile = Collider {
                    outline: &self.tile_outline,
                    at: origin.wrapping_add(self.tile_size.corner(column, row)),
                    surface: self.surfaces[(row * self.columns + column) as usize],
                };
                if tile.surface.intersects(wanted) && accept(tile) {
                    return true;
                }
            }
        }
        false
    }
}
