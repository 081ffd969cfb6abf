//! Builds the geometry of a level, layer by layer.

use super::level_geometry::LevelGeometry;
use super::objects::add_objects;
use super::tiles::add_tiles;
use super::whole_cells::WholeCellGrids;
use crate::base::Rect;
use crate::tools::import::assignment::RoleAssignment;
use crate::tools::import::scan::ScannedLayer;

/// The terrain and the markers that `roles` give. With a `region`, much of what lies outside those pixels is left out.
pub(crate) fn build_geometry(roles: &RoleAssignment<'_>, region: Option<Rect>) -> LevelGeometry {
    let scan = roles.scan;
    let mut geometry = LevelGeometry::new(scan);
    let mut whole_cell_grids = WholeCellGrids::default();
    for layer in scan.layers.iter().filter(|layer| layer.has_content) {
        match layer.cells() {
            Some(_) if is_only_art(layer, roles) => {}
            Some(cells) => add_tiles(
                &mut geometry,
                &mut whole_cell_grids,
                roles,
                layer,
                cells,
                region,
            ),
            None => add_objects(&mut geometry, roles, layer, region),
        }
    }
    for whole_cell_grid in whole_cell_grids.grids {
        geometry.add_whole_cell_grid(whole_cell_grid, &scan.map.grid);
    }
    geometry
}

fn is_only_art(layer: &ScannedLayer<'_>, roles: &RoleAssignment<'_>) -> bool {
    let role = roles.layer_role(layer);
    layer.notable_tiles.is_empty() && role.is_none_or(|rated| rated.role.is_scenery())
}
