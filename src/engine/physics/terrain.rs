//! All that never moves in a level, indexed so that a query costs the same on a map of any size.

use super::edges::Edges;
use super::shape_grid::ShapeGrid;
use super::surface_grid::SurfaceGrid;
use super::{BoxGrid, Collider, Surface};
use crate::base::{PixelRect, Vec2};

/// Up to this many grids are quicker to try one by one than to look up.
const MAX_UNINDEXED_GRIDS: usize = 16;
/// In pixels; about the size of a small map.
const GRID_INDEX_CELL: i32 = 512;

/// The fixed shapes of a level, exact to the pixel. A [`TerrainBuilder`](super::TerrainBuilder) makes one.
#[derive(Clone, Debug)]
pub struct Terrain {
    pub(super) surface_grids: Vec<SurfaceGrid>,
    /// Where each of those lies. A world has one for each of its maps.
    pub(super) grid_index: BoxGrid<usize>,
    pub(super) shapes: ShapeGrid,
    /// Everything outside this is solid.
    pub(super) fence: Option<Edges>,
    /// Every surface that occurs in it.
    pub(super) surfaces: Surface,
    /// Pixels a second along each axis.
    pub(super) conveyor_speed: Vec2,
}

impl Default for Terrain {
    fn default() -> Self {
        Self {
            surface_grids: Vec::new(),
            grid_index: BoxGrid::new(GRID_INDEX_CELL),
            shapes: ShapeGrid::default(),
            fence: None,
            surfaces: Surface::empty(),
            conveyor_speed: Vec2::ZERO,
        }
    }
}

impl Terrain {
    /// Whether `area` touches any of the `wanted` surfaces. Outside the fence, everything is solid.
    pub fn touches(&self, area: PixelRect, wanted: Surface) -> bool {
        if wanted.contains(Surface::SOLID) && self.crosses_fence(area) {
            return true;
        }
        self.any_collider(area, wanted, |_| true)
    }

    /// Whether any of the `wanted` surfaces occurs anywhere.
    pub fn has_any(&self, wanted: Surface) -> bool {
        self.surfaces.intersects(wanted)
    }

    /// Those of [`Surface::FLOORS`] that `area` touches.
    #[inline]
    pub fn floors_in(&self, area: PixelRect) -> Surface {
        let mut found = Surface::empty();
        if self.has_any(Surface::FLOORS) {
            self.any_collider(area, Surface::FLOORS, |collider| {
                found |= collider.surface;
                // Not accepting one visits them all.
                false
            });
        }
        found & Surface::FLOORS
    }

    /// Whether `area` touches a solid that can be held on to, which ice and the fence cannot.
    pub fn has_grip(&self, area: PixelRect) -> bool {
        self.any_collider(area, Surface::SOLID, |collider| {
            !collider.surface.contains(Surface::ICE)
        })
    }

    /// The velocity of the conveyors that `area` touches, in pixels a second.
    #[inline]
    pub fn conveyor_velocity(&self, area: PixelRect) -> Vec2 {
        if !self.has_any(Surface::CONVEYORS) {
            return Vec2::ZERO;
        }
        self.floors_in(area).conveyor_direction().as_vec2() * self.conveyor_speed
    }

    fn crosses_fence(&self, area: PixelRect) -> bool {
        self.fence
            .is_some_and(|fence| !fence.encloses(Edges::new(area)))
    }

    /// Whether `accept` is true of a collider with one of the `wanted` surfaces that touches `area`.
    /// It may be asked about the same collider twice.
    #[inline]
    pub fn any_collider(
        &self,
        area: PixelRect,
        wanted: Surface,
        mut accept: impl FnMut(Collider<'_>) -> bool,
    ) -> bool {
        if !self.has_any(wanted) {
            return false;
        }
        let is_in_a_grid = match &self.surface_grids[..] {
            [] => false,
            [only] => only.any_collider(area, wanted, &mut accept),
            _ => self.any_in_many_grids(area, wanted, &mut accept),
        };
        is_in_a_grid || self.shapes.any_collider(area, wanted, &mut accept)
    }

    /// Not inlined, so that the query of a usual map stays small.
    #[inline(never)]
    fn any_in_many_grids(
        &self,
        area: PixelRect,
        wanted: Surface,
        accept: &mut impl FnMut(Collider<'_>) -> bool,
    ) -> bool {
        if self.surface_grids.len() <= MAX_UNINDEXED_GRIDS {
            let mut grids = self.surface_grids.iter();
            return grids.any(|grid| grid.any_collider(area, wanted, accept));
        }
        self.grid_index.any(area, |_, index| {
            self.surface_grids[index].any_collider(area, wanted, accept)
        })
    }
}
