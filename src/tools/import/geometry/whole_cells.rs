//! Terrain that fills whole cells, kept as two bytes for each cell. This is the quick way to take in a large layer.

use crate::base::{IVec2, PixelRect, Rect, Vec2, limits};
use crate::content::model::map::{Cells, FlatLayer, Orientation};
use crate::engine::physics::Surface;

/// Past this many cells in all grids together, each further tile is placed as a shape of its own.
const MAX_CELLS: u64 = limits::CELLS.max;
/// A layer gets no grid if that would have this many times more cells than the layer stores.
const MAX_SPARSENESS: u64 = 16;

/// The whole cells of all layers that lie exactly on one another.
pub(crate) struct WholeCellGrid {
    /// The top left corner, in pixels.
    pub origin: IVec2,
    pub cell_size: IVec2,
    pub range: PixelRect,
    /// Row by row.
    pub surfaces: Vec<Surface>,
}

impl WholeCellGrid {
    /// Adds `surface` wherever `cells` has a tile.
    pub(crate) fn fill(&mut self, cells: &Cells, surface: Surface) {
        for (first, gids) in cells.runs(self.range) {
            for (cell, gid) in self.row_from(first).iter_mut().zip(gids) {
                // Writing every cell, even with nothing, lets the compiler use SIMD.
                *cell |= if gid.is_empty() {
                    Surface::empty()
                } else {
                    surface
                };
            }
        }
    }

    /// The rest of a row, and the rows after it.
    pub(crate) fn row_from(&mut self, cell: IVec2) -> &mut [Surface] {
        let inside = cell - self.range.min();
        let index = inside.y as usize * self.range.w as usize + inside.x as usize;
        &mut self.surfaces[index..]
    }

    pub(crate) fn count_solid(&self) -> u32 {
        let is_solid = |surface: &Surface| u32::from(surface.contains(Surface::SOLID));
        self.surfaces.iter().map(is_solid).sum()
    }
}

/// The whole-cell grids of one level.
#[derive(Default)]
pub(crate) struct WholeCellGrids {
    pub grids: Vec<WholeCellGrid>,
}

impl WholeCellGrids {
    /// Empties each cell whose middle is in `area`.
    pub(crate) fn clear(&mut self, area: Rect) {
        for grid in &mut self.grids {
            let in_cells = |point: Vec2| {
                let cells = (point - grid.origin.as_vec2()) / grid.cell_size.as_vec2();
                cells.round().as_ivec2().saturating_add(grid.range.min())
            };
            let cells = PixelRect::between(in_cells(area.min()), in_cells(area.max()));
            for cell in cells.intersection(grid.range).points() {
                grid.row_from(cell)[0] = Surface::empty();
            }
        }
    }

    /// The grid for a `range` of a layer's cells. There is none for a slanted map, or for chunks that lie far apart.
    pub(crate) fn for_layer(
        &mut self,
        flat: &FlatLayer<'_>,
        cells: &Cells,
        range: PixelRect,
    ) -> Option<&mut WholeCellGrid> {
        let stored: u64 = cells.patches().map(PixelRect::area).sum();
        let is_sparse = range.area() > stored * MAX_SPARSENESS;
        if flat.grid.orientation != Orientation::Orthogonal || is_sparse {
            return None;
        }
        let cell_size = flat.grid.tile_size;
        let offset = flat.offset.round().as_ivec2();
        let origin = range.min().saturating_mul(cell_size).saturating_add(offset);
        let is_same = |grid: &WholeCellGrid| {
            grid.origin == origin && grid.cell_size == cell_size && grid.range == range
        };
        if let Some(index) = self.grids.iter().position(is_same) {
            return self.grids.get_mut(index);
        }

        let cells_so_far: u64 = self.grids.iter().map(|grid| grid.range.area()).sum();
        if cells_so_far + range.area() > MAX_CELLS {
            return None;
        }
        self.grids.push(WholeCellGrid {
            origin,
            cell_size,
            range,
            surfaces: vec![Surface::empty(); range.area() as usize],
        });
        self.grids.last_mut()
    }
}
