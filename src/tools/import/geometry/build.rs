//! Builds the geometry of a level, layer by layer.

use super::cell_areas::{add_cell_areas, without_ignored_cells};
use super::level_geometry::{LevelGeometry, Marker};
use super::objects::add_objects;
use super::tiles::add_tiles;
use super::whole_cells::WholeCellGrids;
use crate::base::Rect;
use crate::game::plan::SpawnSource;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary::GOAL;
use crate::tools::import::readings::Reading;
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::ScannedLayer;

/// The terrain and the markers that a reading gives. With a `region`, much of what lies outside those pixels is left out.
pub(crate) fn build_geometry(
    input: PlanInput<'_>,
    reading: &Reading<'_>,
    region: Option<Rect>,
) -> LevelGeometry {
    let scan = reading.scan;
    let mut geometry = LevelGeometry::new(scan);
    let mut whole_cell_grids = WholeCellGrids::default();
    for layer in scan.layers.iter().filter(|layer| layer.has_content) {
        match layer.cells() {
            Some(_) if is_only_art(layer, reading) => {}
            Some(cells) => add_tiles(
                &mut geometry,
                &mut whole_cell_grids,
                reading,
                layer,
                &without_ignored_cells(input, layer, cells),
                region,
            ),
            None => add_objects(&mut geometry, reading, layer, region),
        }
    }
    add_cell_areas(&mut geometry, input);
    if scan.is_foreign && !scan.listed_roles.contains(&Role::Actor(GOAL)) {
        split_start_and_end(&mut geometry.markers);
    }
    let is_bridge = |marker: &mut Marker| marker.role == Role::Bridge;
    for bridge in geometry.markers.extract_if(.., is_bridge) {
        whole_cell_grids.clear(bridge.area);
    }
    for whole_cell_grid in whole_cell_grids.grids {
        geometry.add_whole_cell_grid(whole_cell_grid, &scan.map.grid);
    }
    geometry
}

/// A layer such as `player` with just two different tiles has one for the start and one for the end. The tile with
/// the lower id is the start.
fn split_start_and_end(markers: &mut [Marker]) {
    let mut starts: Vec<&mut Marker> = markers.iter_mut().filter(|each| each.is_start()).collect();
    let tile = |marker: &Marker| match marker.source {
        SpawnSource::Cell(_, gid) if marker.confidence == Confidence::Weak => Some(gid.number()),
        _ => None,
    };
    starts.sort_by_key(|marker| tile(marker));
    if let [start, end] = &mut starts[..]
        && tile(start).is_some()
        && tile(start) != tile(end)
    {
        start.confidence = Confidence::Normal;
        end.role = Role::Actor(GOAL);
    }
}

fn is_only_art(layer: &ScannedLayer<'_>, reading: &Reading<'_>) -> bool {
    let role = reading.layer_role(layer);
    layer.notable_tiles.is_empty() && role.is_none_or(|rated| rated.role.is_scenery())
}
