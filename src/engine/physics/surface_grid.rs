//! Terrain made of whole rectangular tiles, at two bytes for each.

use super::cells::cells_under;
use super::{Collider, Outline, Surface};
use crate::base::{IVec2, PixelRect, ivec2};

/// A dense grid that holds the surface of each tile.
#[derive(Clone, Debug)]
pub(crate) struct SurfaceGrid {
    area: PixelRect,
    tile_size: IVec2,
    columns: usize,
    tile_outline: Outline,
    /// Row by row.
    surfaces: Vec<Surface>,
}

impl SurfaceGrid {
    pub(crate) fn new(area: PixelRect, tile_size: IVec2, surfaces: Vec<Surface>) -> Self {
        Self {
            area,
            tile_size,
            columns: (area.w / tile_size.x) as usize,
            tile_outline: Outline::from_size(tile_size),
            surfaces,
        }
    }

    /// Whether `accept` is true of a tile with one of the `wanted` surfaces that touches `area`.
    #[inline]
    pub(crate) fn any_collider(
        &self,
        area: PixelRect,
        wanted: Surface,
        accept: &mut impl FnMut(Collider<'_>) -> bool,
    ) -> bool {
        let inside = area.intersection(self.area);
        if inside.is_empty() {
            return false;
        }
        let origin = self.area.min();
        let cells = cells_under(inside.moved(-origin), self.tile_size);
        for y in cells.y..cells.bottom() {
            for x in cells.x..cells.right() {
                let tile = Collider {
                    outline: &self.tile_outline,
                    at: origin + ivec2(x, y) * self.tile_size,
                    surface: self.surfaces[y as usize * self.columns + x as usize],
                };
                if tile.surface.intersects(wanted) && accept(tile) {
                    return true;
                }
            }
        }
        false
    }
}
