//! Applies the areas of `[roles.cells]` to the geometry.

use std::borrow::Cow;

use super::level_geometry::{LevelGeometry, Marker};
use crate::base::{IVec2, PixelRect, limits};
use crate::content::model::map::{Cells, Gid, Orientation};
use crate::engine::physics::{Outline, Surface};
use crate::game::plan::{CellArea, CellEffect, SpawnSource};
use crate::tools::import::input::{PlanInput, PlayArea};
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::ScannedLayer;

/// The `tiles` of a layer, without those that lie in an area that is only art.
pub(super) fn without_ignored_cells<'a>(
    input: PlanInput<'_>,
    layer: &ScannedLayer<'_>,
    tiles: &'a Cells,
) -> Cow<'a, Cells> {
    let mut kept = Cow::Borrowed(tiles);
    for (line, cells) in areas_in_map(input) {
        if line.effect != CellEffect::OnlyArt {
            continue;
        }
        for (first, gids) in tiles.runs(cells_in_layer(input.area, cells, layer)) {
            for step in 0..gids.len() as i32 {
                kept.to_mut().set(first + IVec2::X * step, Gid::EMPTY);
            }
        }
    }
    kept
}

/// Adds the terrain and the actors of the areas.
pub(super) fn add_cell_areas(geometry: &mut LevelGeometry, input: PlanInput<'_>) {
    for (line, cells) in areas_in_map(input) {
        match line.effect {
            CellEffect::Terrain(surface) => add_terrain(geometry, input.area, cells, surface),
            // An actor belongs to a layer.
            CellEffect::Actor if !input.scan.layers.is_empty() => geometry.add_marker(Marker {
                role: Role::Actor(line.role),
                confidence: Confidence::Assigned,
                area: input.area.pixels(cells),
                layer: 0,
                source: SpawnSource::Cell(cells.min(), Gid::EMPTY),
            }),
            CellEffect::Actor | CellEffect::OnlyArt => {}
        }
    }
}

/// Each line that has cells in the map, with those cells.
fn areas_in_map(input: PlanInput<'_>) -> impl Iterator<Item = (&CellArea, PixelRect)> {
    let bounds = input.area.bounds.to_rect().moved(-input.area.offset);
    let in_map = input.area.grid.cells_touching(bounds);
    let lines = input.settings.cell_areas.iter();
    let clipped = lines.map(move |line| (line, line.cells.intersection(in_map)));
    clipped.filter(|(_, cells)| !cells.is_empty())
}

/// The cells of a layer that lie at `cells`. The layer may be moved, or belong to another map of a world.
fn cells_in_layer(area: &PlayArea<'_>, cells: PixelRect, layer: &ScannedLayer<'_>) -> PixelRect {
    let in_layer = |cell: IVec2| {
        let middle = area.cell_center(cell);
        layer.flat.grid.cell_at(middle - layer.flat.offset)
    };
    let last = in_layer(cells.max() - 1);
    PixelRect::between(in_layer(cells.min()), last.saturating_add(IVec2::ONE))
}

fn add_terrain(
    geometry: &mut LevelGeometry,
    area: &PlayArea<'_>,
    cells: PixelRect,
    surface: Surface,
) {
    let grid = area.grid;
    let offset = area.offset.round().as_ivec2();
    if grid.orientation == Orientation::Orthogonal {
        geometry.add_rect(grid.pixel_box(cells).moved(offset), surface);
        return;
    }
    let origin = grid.anchor(cells.min());
    let corners = grid.cell_outline(cells.min()).map(|point| point - origin);
    let outline = geometry.share_outline(Outline::Polygon(corners.collect()));
    // The chunks of an infinite map can lie any distance apart.
    for cell in cells.points().take(limits::CELLS.max as usize) {
        let at = grid.anchor(cell).round().as_ivec2() + offset;
        geometry.place_outline(&outline, at, surface);
    }
}
