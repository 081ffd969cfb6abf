//! All that never moves in a level, indexed so that a query costs the same on a map of any size.

use super::shape_grid::ShapeGrid;
use super::surface_grid::SurfaceGrid;
use super::{Collider, Surface};
use crate::base::PixelRect;

/// The fixed shapes of a level, exact to the pixel. A [`TerrainBuilder`](super::TerrainBuilder) makes one.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    pub(super) surface_grids: Vec<SurfaceGrid>,
    pub(super) shapes: ShapeGrid,
    /// Everything outside this is solid.
    pub(super) fence: Option<PixelRect>,
}

impl Terrain {
    /// Whether `area` touches any of the `wanted` surfaces. Outside the fence, everything is solid.
    pub fn touches(&self, area: PixelRect, wanted: Surface) -> bool {
        if wanted.contains(Surface::SOLID) && self.crosses_fence(area) {
            return true;
        }
        self.any_collider(area, wanted, |_| true)
    }

    fn crosses_fence(&self, area: PixelRect) -> bool {
        let Some(fence) = self.fence else {
            return false;
        };
        area.min().cmplt(fence.min()).any() || area.max().cmpgt(fence.max()).any()
    }

    /// Whether `accept` is true of a collider with one of the `wanted` surfaces that touches `area`.
    /// It may be asked about the same collider twice.
    pub fn any_collider(
        &self,
        area: PixelRect,
        wanted: Surface,
        mut accept: impl FnMut(Collider<'_>) -> bool,
    ) -> bool {
        for grid in &self.surface_grids {
            if grid.any_collider(area, wanted, &mut accept) {
                return true;
            }
        }
        self.shapes.any_collider(area, wanted, &mut accept)
    }
}
