//! Counts the cells that solids overlap.

use rustc_hash::FxHashMap;

use super::ground::SolidParts;
use crate::base::{IVec2, PixelRect, Rect};
use crate::content::model::map::{Grid, Orientation};
use crate::engine::physics::{Surface, Terrain};

/// One shape may span a billion empty cells of an infinite map; the count stops after this many looks.
const MAX_LOOKS: usize = 16 << 20;

pub fn solid_cells(terrain: &Terrain, solids: &SolidParts, grid: &Grid, cells: PixelRect) -> u64 {
    if solids.others.is_empty() && solids.boxes.is_empty() {
        return solids.whole_cells;
    }
    let is_solid = |cell: &IVec2| {
        // The boxes around slanted cells overlap, so there only the middle of a cell is asked.
        let area = match grid.orientation {
            Orientation::Orthogonal => {
                PixelRect::at(cell.saturating_mul(grid.tile_size), grid.tile_size)
            }
            _ => Rect::around(grid.cell_center(*cell), grid.tile_size.as_vec2() / 4.0)
                .covering_pixels(),
        };
        terrain.any_collider(area, Surface::SOLID, |_| true)
    };
    let range_of = |area: &PixelRect| match grid.orientation {
        Orientation::Orthogonal => PixelRect::between(
            area.min().div_euclid(grid.tile_size),
            (area.max() - 1).div_euclid(grid.tile_size) + 1,
        ),
        _ => grid.cells_touching(area.to_rect()),
    };
    let sure = solids
        .boxes
        .iter()
        .map(|area| (range_of(area), grid.orientation == Orientation::Orthogonal));
    let unsure = solids
        .others
        .iter()
        .map(range_of)
        .chain([solids.sheet])
        .map(|range| (range, false));
    let ranges: Vec<_> = sure
        .chain(unsure)
        .map(|(range, is_sure)| (range.intersection(cells), is_sure))
        .collect();
    if ranges
        .iter()
        .map(|(range, _)| range.area())
        .fold(0, u64::saturating_add)
        >= cells.area()
    {
        return cells.points().take(MAX_LOOKS).filter(is_solid).count() as u64;
    }
    let mut blocks: FxHashMap<IVec2, u64> = FxHashMap::default();
    let looks = ranges
        .into_iter()
        .flat_map(|(range, is_sure)| range.points().map(move |cell| (cell, is_sure)));
    for (cell, _) in looks
        .take(MAX_LOOKS)
        .filter(|(cell, is_sure)| *is_sure || is_solid(cell))
    {
        *blocks.entry(cell >> 3).or_default() |= 1 << ((cell.y & 7) * 8 + (cell.x & 7));
    }
    blocks
        .values()
        .map(|block| u64::from(block.count_ones()))
        .sum()
}
