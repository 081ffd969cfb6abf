//! Whole cells of terrain, a byte each, which is the quick way to take in a large layer.

use super::cast::Cast;
use super::reading::Filter;
use super::role::Role;
use super::survey::LayerFacts;
use crate::base::{IVec2, PixelRect, limits};
use crate::content::model::map::{Cells, Gid, Orientation, Tileset};
use crate::engine::physics::Surface;
use crate::game::View;

/// Layers may share a sheet of cells; past this many bytes in all, each cell is placed by itself.
const MAX_SHEET_CELLS: u64 = limits::CELLS.max;

/// The whole cells of all layers that lie exactly on one another.
pub struct Sheet {
    pub origin: IVec2,
    pub cell: IVec2,
    pub cells: PixelRect,
    pub surfaces: Vec<Surface>,
}

impl Sheet {
    /// Adds `surface` wherever `cells` has a tile.
    pub fn fill(&mut self, cells: &Cells, surface: Surface) {
        for (first, gids) in cells.runs(self.cells) {
            for (cell, gid) in self.row_from(first).iter_mut().zip(gids) {
                *cell = Surface::from_bits_retain(
                    cell.bits() | (surface.bits() * u8::from(gid.0 & Gid::MAX_NUMBER != 0)),
                );
            }
        }
    }

    /// The rest of a row, and the rows after it.
    pub fn row_from(&mut self, cell: IVec2) -> &mut [Surface] {
        let inside = cell - self.cells.min();
        &mut self.surfaces[inside.y as usize * self.cells.w as usize + inside.x as usize..]
    }
}

/// What every tile of a layer is, if they are all whole cells of one surface, as in most large layers.
pub fn uniform_surface(cast: &Cast<'_>, facts: &LayerFacts<'_>) -> Option<Surface> {
    let survey = cast.survey;
    let is_unfiltered = [facts.reading, facts.fallback]
        .into_iter()
        .flatten()
        .all(|id| matches!(survey.reading(id).filter, Filter::All));
    let fits_its_cell =
        |set: &Tileset| set.image.is_some() && set.tile_size == facts.flat.grid.tile_size;
    let (role, _) = cast
        .part(facts, None, Gid::EMPTY)
        .filter(|_| is_unfiltered && facts.telling_tiles.is_empty())?;
    let is_whole = cast.view == View::Top
        || (role != Role::Hazard && survey.map.tilesets.iter().all(fits_its_cell));
    Some(role.surface()).filter(|surface| is_whole && !surface.is_empty())
}

/// None for slanted grids and for chunks that lie far apart.
pub fn sheet_for<'s>(
    facts: &LayerFacts<'_>,
    stored: &Cells,
    cells: PixelRect,
    sheets: &'s mut Vec<Sheet>,
) -> Option<&'s mut Sheet> {
    let grid = facts.flat.grid;
    let kept: u64 = stored.patches().map(PixelRect::area).sum();
    if grid.orientation != Orientation::Orthogonal || cells.area() > kept * 16 {
        return None;
    }
    let (cell, offset) = (grid.tile_size, facts.flat.offset.round().as_ivec2());
    let origin = cells.min().saturating_mul(cell).saturating_add(offset);
    match sheets
        .iter()
        .position(|sheet| (sheet.origin, sheet.cell, sheet.cells) == (origin, cell, cells))
    {
        Some(found) => sheets.get_mut(found),
        None if sheets.iter().map(|sheet| sheet.cells.area()).sum::<u64>() + cells.area()
            > MAX_SHEET_CELLS =>
        {
            None
        }
        None => {
            sheets.push(Sheet {
                origin,
                cell,
                cells,
                surfaces: vec![Surface::empty(); cells.area() as usize],
            });
            sheets.last_mut()
        }
    }
}
