//! Counts the cells that solids overlap, without looking at every cell of a large map.

use rustc_hash::FxHashMap;

use crate::base::{IVec2, PixelRect, Rect};
use crate::content::model::map::{Grid, Orientation};
use crate::engine::physics::{Surface, Terrain};

/// One shape may span a billion empty cells of an infinite map, so the count stops after this many.
const MAX_CELLS_VISITED: usize = 16 << 20;

/// Where in a level the solids are.
#[derive(Clone, Debug, Default)]
pub(crate) struct SolidAreas {
    /// How many cells of the map's own grid are solid as a whole.
    pub whole_cells: u64,
    /// The range of cells that those lie in.
    pub whole_cell_range: PixelRect,
    /// Solid rectangles, in pixels.
    pub rectangles: Vec<PixelRect>,
    /// The bounding boxes of all other solids, in pixels.
    pub other_shapes: Vec<PixelRect>,
}

/// Cells that may hold a solid.
struct CellRange {
    cells: PixelRect,
    /// True if each of them does, so that the terrain need not be asked.
    is_all_solid: bool,
}

impl SolidAreas {
    /// How many of `cells` a solid overlaps.
    pub(super) fn count_cells(&self, terrain: &Terrain, grid: &Grid, cells: PixelRect) -> u64 {
        if self.other_shapes.is_empty() && self.rectangles.is_empty() {
            return self.whole_cells;
        }
        let ranges = self.cell_ranges(grid, cells);
        let areas = ranges.iter().map(|range| range.cells.area());
        if areas.fold(0, u64::saturating_add) >= cells.area() {
            let visited = cells.points().take(MAX_CELLS_VISITED);
            let solid = visited.filter(|&cell| is_solid(terrain, grid, cell));
            return solid.count() as u64;
        }

        // Ranges may overlap, so the cells go into a set.
        let mut solid = CellSet::default();
        let mut cells_left = MAX_CELLS_VISITED;
        for range in ranges {
            for cell in range.cells.points().take(cells_left) {
                cells_left -= 1;
                if range.is_all_solid || is_solid(terrain, grid, cell) {
                    solid.insert(cell);
                }
            }
        }
        solid.count()
    }

    /// The parts of `within` that may hold a solid.
    fn cell_ranges(&self, grid: &Grid, within: PixelRect) -> Vec<CellRange> {
        let mut ranges = Vec::with_capacity(self.rectangles.len() + self.other_shapes.len() + 1);
        for &area in &self.rectangles {
            ranges.push(CellRange {
                cells: cells_under(area, grid).intersection(within),
                is_all_solid: grid.orientation == Orientation::Orthogonal,
            });
        }
        for &area in &self.other_shapes {
            ranges.push(CellRange {
                cells: cells_under(area, grid).intersection(within),
                is_all_solid: false,
            });
        }
        ranges.push(CellRange {
            cells: self.whole_cell_range.intersection(within),
            is_all_solid: false,
        });
        ranges
    }
}

fn cells_under(area: PixelRect, grid: &Grid) -> PixelRect {
    if grid.orientation != Orientation::Orthogonal {
        return grid.cells_touching(area.to_rect());
    }
    let first = area.min().div_euclid(grid.tile_size);
    let last = (area.max() - 1).div_euclid(grid.tile_size);
    PixelRect::between(first, last + 1)
}

fn is_solid(terrain: &Terrain, grid: &Grid, cell: IVec2) -> bool {
    let area = if grid.orientation == Orientation::Orthogonal {
        PixelRect::at(cell.saturating_mul(grid.tile_size), grid.tile_size)
    } else {
        // The boxes around slanted cells overlap, so only the middle of the cell is tested.
        Rect::around(grid.cell_center(cell), grid.tile_size.as_vec2() / 4.0).covering_pixels()
    };
    terrain.any_collider(area, Surface::SOLID, |_| true)
}

/// A sparse bit set, with one word for each block of 8x8 cells.
#[derive(Default)]
struct CellSet {
    blocks: FxHashMap<IVec2, u64>,
}

impl CellSet {
    fn insert(&mut self, cell: IVec2) {
        let bit = (cell.y & 7) * 8 + (cell.x & 7);
        *self.blocks.entry(cell >> 3).or_default() |= 1 << bit;
    }

    fn count(&self) -> u64 {
        let counts = self.blocks.values().map(|block| block.count_ones());
        counts.map(u64::from).sum()
    }
}
