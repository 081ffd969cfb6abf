//! Adds the areas of `[roles.cells]` to the geometry.

use super::level_geometry::LevelGeometry;
use crate::base::{Vec2, limits};
use crate::content::model::map::Orientation;
use crate::engine::physics::Outline;
use crate::game::plan::CellArea;
use crate::tools::import::scan::MapScan;

/// What lies outside the map is left out.
pub(super) fn add_cell_areas(geometry: &mut LevelGeometry, scan: &MapScan<'_>) {
    let map = scan.map;
    let areas = CellArea::all_in(map);
    if areas.is_empty() {
        return;
    }
    let (grid, offset) = match scan.layers.first() {
        Some(first) if map.is_world() => (first.flat.grid, first.flat.offset),
        _ => (&map.grid, Vec2::ZERO),
    };
    let in_map = grid.cells_touching(map.pixel_bounds().to_rect().moved(-offset));
    let offset = offset.round().as_ivec2();
    for area in areas {
        let cells = area.cells.intersection(in_map);
        if cells.is_empty() {
            continue;
        }
        if grid.orientation == Orientation::Orthogonal {
            geometry.add_rect(grid.pixel_box(cells).moved(offset), area.surface);
            continue;
        }
        let origin = grid.anchor(cells.min());
        let corners = grid.cell_outline(cells.min()).map(|point| point - origin);
        let outline = geometry.share_outline(Outline::Polygon(corners.collect()));
        // The chunks of an infinite map can lie any distance apart.
        for cell in cells.points().take(limits::CELLS.max as usize) {
            let at = grid.anchor(cell).round().as_ivec2() + offset;
            geometry.place_outline(&outline, at, area.surface);
        }
    }
}
