//! Corrects what a layer's name suggests by what the layer holds. These corrections hold in both views.

use super::sky::{is_full, sky_tiles};
use crate::base::IVec2;
use crate::content::model::map::{Gid, Map};
use crate::tools::import::cell_grid::CellGrid;
use crate::tools::import::fraction::{fraction, fraction_true};
use crate::tools::import::input::{FilledLayer, PlayArea};
use crate::tools::import::role::{Confidence, RatedRole, Role};
use crate::tools::import::scan::{HintId, HintTable, MapScan, RoleHint, ScannedLayer, TileFilter};

/// Each correction looks at no more layers than this.
const MAX_LAYERS: usize = 16;
/// A layer is no set of thin ledges if more than this fraction of its tiles lie under another or on the bottom row.
const THICK_LAYER: f32 = 0.3;
/// A full layer with a side shorter than this is too small to have a sky.
const MIN_SIDE_WITH_SKY: i32 = 5;
/// A liquid is painted right across if it fills more than this fraction of the window.
const WIDESPREAD_LIQUID: f32 = 0.5;
/// It lies under the land if other layers cover more than this fraction of it.
const COVERED_LIQUID: f32 = 0.2;
const NAMED_SOLID: RatedRole = RatedRole::new(Role::Solid, Confidence::Normal);

/// The scan's hints, with the guesses about solid and liquid layers corrected.
pub(crate) fn correct_layer_hints(scan: &MapScan<'_>, area: &PlayArea<'_>) -> HintTable {
    let mut hints = scan.hints.clone();
    for (layer, id) in layers_guessed_to_be(Role::is_footing, scan, area) {
        let tiles = CellGrid::from_layers(area.corner_window(), [layer.cells]);
        hints[id] = narrow_solid_hint(&scan.hints[id], &tiles, scan.map, area);
    }
    let is_liquid = |role| matches!(role, Role::Water | Role::Hazard);
    for (layer, id) in layers_guessed_to_be(is_liquid, scan, area) {
        if lies_under_the_land(layer, area) {
            hints[id].meaning.role = Role::Background;
        }
    }
    for layer in &scan.layers {
        if let Some(id) = layer.hint
            && scan.hints[id].role() == Some(NAMED_SOLID)
            && names_its_own_walls(layer, scan)
        {
            hints[id].is_believed = false;
        }
    }
    hints
}

/// A layer such as `Obstacles` in which some objects are called `wall` holds other things too.
fn names_its_own_walls(layer: &ScannedLayer<'_>, scan: &MapScan<'_>) -> bool {
    let mut hints = layer.objects().filter_map(|(_, hint)| hint);
    scan.is_foreign && hints.any(|id| scan.hints[id].role() == Some(NAMED_SOLID))
}

fn layers_guessed_to_be<'a>(
    is_wanted: fn(Role) -> bool,
    scan: &MapScan<'_>,
    area: &PlayArea<'a>,
) -> Vec<(FilledLayer<'a>, HintId)> {
    let mut layers = Vec::new();
    for &layer in &area.tile_layers {
        if let Some(id) = layer.scanned.hint
            && scan.hints[id].is_guess()
            && is_wanted(scan.hints[id].meaning.role)
        {
            layers.push((layer, id));
        }
    }
    layers.truncate(MAX_LAYERS);
    layers
}

/// A layer that is guessed to be solid may have its own sky painted in, and thick platforms are no ledges.
fn narrow_solid_hint(
    hint: &RoleHint,
    tiles: &CellGrid<Gid>,
    map: &Map,
    area: &PlayArea<'_>,
) -> RoleHint {
    let mut hint = hint.clone();
    let is_weak = hint.meaning.confidence == Confidence::Weak;
    if is_weak && is_thick(tiles, area) {
        hint.meaning.role = Role::Solid;
    }
    let shows_whole_map = tiles.range == area.cells;
    let may_have_sky = shows_whole_map && tiles.range.size().min_element() >= MIN_SIDE_WITH_SKY;
    // Real collision that leaves any cell empty means that cell to be the open one.
    let has_gaps =
        hint.meaning.confidence == Confidence::Strong && tiles.values.contains(&Gid::EMPTY);
    if may_have_sky && !has_gaps && is_full(tiles) {
        let sky = sky_tiles(map, tiles);
        if sky.len() == tiles.tile_counts().len() {
            hint.meaning.role = Role::Background;
        }
        hint.filter = TileFilter::Except(sky);
        hint.evidence += ", but for the tile that fills it";
    }
    hint
}

fn is_thick(tiles: &CellGrid<Gid>, area: &PlayArea<'_>) -> bool {
    let bottom_row = area.cells.bottom() - 1;
    let filled = tiles.iter().filter(|(_, gid)| !gid.is_empty());
    let buried = filled.map(|(cell, _)| tiles.has_tile(cell - IVec2::Y) || cell.y == bottom_row);
    fraction_true(buried) > THICK_LAYER
}

/// A layer of water or lava is often painted right across, under the land. It is then only art.
fn lies_under_the_land(liquid: FilledLayer<'_>, area: &PlayArea<'_>) -> bool {
    let window = area.middle_window();
    let layers_above = area
        .visible_layers()
        .filter(|layer| layer.scanned.index > liquid.scanned.index);
    let land = CellGrid::from_layers(window, layers_above.map(|layer| layer.cells));
    let tiles = CellGrid::from_layers(window, [liquid.cells]);

    let wet_cells: Vec<IVec2> = window
        .points()
        .filter(|&cell| tiles.has_tile(cell))
        .collect();
    let covered = fraction_true(wet_cells.iter().map(|&cell| land.has_tile(cell)));
    fraction(wet_cells.len(), tiles.values.len()) > WIDESPREAD_LIQUID && covered > COVERED_LIQUID
}
