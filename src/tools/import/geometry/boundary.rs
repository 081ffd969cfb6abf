//! Keeps bodies inside the map.

use super::level_geometry::LevelGeometry;
use crate::base::{IVec2, PixelRect, Vec2, vec2};
use crate::content::model::map::{Map, Orientation};
use crate::engine::physics::{Outline, Surface};
use crate::game::View;
use crate::tools::import::input::PlayArea;

/// Makes the map's edges solid.
pub(crate) fn add_boundary(
    geometry: &mut LevelGeometry,
    map: &Map,
    area: &PlayArea<'_>,
    view: View,
) {
    geometry.builder.fence(view.fence(area.bounds));
    let is_diamond =
        area.grid.orientation == Orientation::Isometric && !area.grid.infinite && !map.is_world();
    if view == View::Top && is_diamond {
        fill_corners(geometry, area);
    }
}

/// Lays a floor under the map.
pub(crate) fn add_bottom_floor(geometry: &mut LevelGeometry, area: &PlayArea<'_>) {
    let floor = PixelRect {
        y: area.bounds.bottom(),
        h: area.grid.tile_size.y,
        ..area.bounds
    };
    geometry.builder.rect(floor, Surface::SOLID);
}

/// An isometric map is a diamond inside its bounds, so each corner of those gets a solid triangle.
fn fill_corners(geometry: &mut LevelGeometry, area: &PlayArea<'_>) {
    let size = area.grid.size.as_vec2() * area.grid.tile_size.y as f32;
    let top = area.grid.project(Vec2::ZERO);
    let right = area.grid.project(vec2(size.x, 0.0));
    let bottom = area.grid.project(size);
    let left = area.grid.project(vec2(0.0, size.y));
    let bounds = area.bounds.to_rect();
    let triangles = [
        [top, vec2(bounds.right(), bounds.y), right],
        [right, bounds.max(), bottom],
        [bottom, vec2(bounds.x, bounds.bottom()), left],
        [left, bounds.min(), top],
    ];
    for triangle in triangles {
        let outline = geometry
            .builder
            .add_outline(Outline::Polygon(triangle.into()));
        geometry.builder.place(outline, IVec2::ZERO, Surface::SOLID);
    }
}
