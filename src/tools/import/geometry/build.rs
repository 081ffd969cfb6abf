//! Builds the geometry of a level, layer by layer.

use super::level_geometry::LevelGeometry;
use super::objects::add_objects;
use super::surface_grid::SurfaceGrids;
use super::tiles::add_tiles;
use crate::base::Rect;
use crate::tools::import::assignment::RoleAssignment;
use crate::tools::import::scan::ScannedLayer;

/// The terrain and the markers that `roles` give. With a `region`, much of what lies outside those pixels is left out.
pub fn build_geometry(roles: &RoleAssignment<'_>, region: Option<Rect>) -> LevelGeometry {
    let scan = roles.scan;
    let mut geometry = LevelGeometry::new(scan);
    let mut surface_grids = SurfaceGrids::default();
    for layer in scan.layers.iter().filter(|layer| layer.has_content) {
        match layer.cells() {
            Some(_) if is_only_art(layer, roles) => {}
            Some(cells) => add_tiles(
                &mut geometry,
                &mut surface_grids,
                roles,
                layer,
                cells,
                region,
            ),
            None => add_objects(&mut geometry, roles, layer, region),
        }
    }
    for surface_grid in surface_grids.grids {
        geometry.add_surface_grid(surface_grid, &scan.map.grid);
    }
    geometry
}

fn is_only_art(layer: &ScannedLayer<'_>, roles: &RoleAssignment<'_>) -> bool {
    let role = roles.layer_role(layer);
    layer.notable_tiles.is_empty() && role.is_none_or(|rated| rated.role.is_scenery())
}
