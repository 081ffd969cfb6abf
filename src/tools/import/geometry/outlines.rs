//! The outlines that tiles and objects collide with.

use crate::base::{IVec2, PixelRect, Rect, Vec2, vec2};
use crate::content::model::map::{Gid, Grid, Map, MapObject, Orientation, RenderSize, Shape, Tile};
use crate::engine::physics::Outline;
use crate::game::View;
use crate::tools::import::input::{opaque_box, opaque_boxes};
use crate::tools::import::readings::Reading;
use crate::tools::import::role::Role;

/// From the side, a tile that is this many times larger than its cell collides by its pixels.
const OVERSIZE: f32 = 1.5;
/// An edge whose ends differ by less than this along one axis is level or upright.
const AXIS_TOLERANCE: f32 = 0.01;

/// A tile as it lies in the map: a corner, and its top and left edges as vectors from that corner.
struct PlacedTile<'a> {
    tile: Tile<'a>,
    gid: Gid,
    top_left: Vec2,
    top_edge: Vec2,
    left_edge: Vec2,
}

impl<'a> PlacedTile<'a> {
    fn in_first_cell(tile: Tile<'a>, gid: Gid, grid: &Grid) -> Self {
        let size = if tile.tileset.render_size == RenderSize::Grid {
            grid.tile_size
        } else if gid.has(Gid::DIAGONAL) {
            IVec2::new(tile.size.y, tile.size.x)
        } else {
            tile.size
        };
        let size = size.as_vec2();
        let bottom_left = grid.anchor(IVec2::ZERO) + tile.tileset.tile_offset.as_vec2();
        Self {
            tile,
            gid,
            top_left: bottom_left - vec2(0.0, size.y),
            top_edge: vec2(size.x, 0.0),
            left_edge: vec2(0.0, size.y),
        }
    }

    /// Where a point of the tile's picture lies in the map, after the tile's flips.
    fn map_point(&self, point: Vec2) -> Vec2 {
        let mut unit = point / self.tile.size.max(IVec2::ONE).as_vec2();
        if self.gid.has(Gid::DIAGONAL) {
            unit = vec2(unit.y, unit.x);
        }
        if self.gid.has(Gid::FLIP_X) {
            unit.x = 1.0 - unit.x;
        }
        if self.gid.has(Gid::FLIP_Y) {
            unit.y = 1.0 - unit.y;
        }
        self.top_left + self.top_edge * unit.x + self.left_edge * unit.y
    }

    fn outline(&self, shape: &Shape, points: &[Vec2]) -> Option<Outline> {
        let in_map = points.iter().map(|&point| self.map_point(point));
        outline_from_points(shape, in_map.collect())
    }

    /// The outlines of the collision shapes that were drawn on the tile.
    fn shape_outlines(&self) -> Vec<Outline> {
        let shapes = self.tile.shapes().iter();
        shapes
            .filter_map(|object| self.outline(&object.shape, &self.tile.shape_outline(object)))
            .collect()
    }

    /// Where a box in the tile's picture lies in the map.
    fn box_outline(&self, area: Rect) -> Option<Outline> {
        let corners = [
            area.min(),
            vec2(area.right(), area.y),
            area.max(),
            vec2(area.x, area.bottom()),
        ];
        self.outline(&Shape::Rectangle, &corners)
    }
}

/// What a tile in cell (0, 0) collides with; none if that is simply its whole rectangular cell.
pub(crate) fn cell_outlines(
    reading: &Reading<'_>,
    grid: &Grid,
    gid: Gid,
    role: Role,
) -> Option<Vec<Outline>> {
    let mut outlines = Vec::new();
    if let Some(tile) = reading.scan.map.tile(gid) {
        let placed = PlacedTile::in_first_cell(tile, gid, grid);
        outlines = placed.shape_outlines();
        if outlines.is_empty() {
            let boxes = drawn_boxes(&placed, reading, grid, role).into_iter();
            outlines.extend(boxes.filter_map(|area| placed.box_outline(area)));
        }
    }
    let fills_its_cell = match outlines[..] {
        [] => true,
        [Outline::Rect(area)] => area == PixelRect::at(IVec2::ZERO, grid.tile_size),
        _ => false,
    };
    if !fills_its_cell {
        Some(outlines)
    } else if grid.orientation == Orientation::Orthogonal {
        None
    } else {
        let corners = grid.cell_outline(IVec2::ZERO).collect();
        Some(vec![Outline::Polygon(corners)])
    }
}

/// The parts of a tile's picture that collide, if it collides by its pixels: a solid tile if the settings say so, and
/// from the side a hazard or an oversized tile.
fn drawn_boxes(
    placed: &PlacedTile<'_>,
    reading: &Reading<'_>,
    grid: &Grid,
    role: Role,
) -> Vec<Rect> {
    let size_in_cells = (placed.top_edge + placed.left_edge) / grid.tile_size.as_vec2();
    let is_oversize = size_in_cells.max_element() >= OVERSIZE;
    if reading.scan.pixel_collision && role == Role::Solid {
        opaque_boxes(placed.tile)
    } else if reading.view == View::Side && (is_oversize || role == Role::Hazard) {
        Vec::from_iter(opaque_box(placed.tile))
    } else {
        Vec::new()
    }
}

/// What an object collides with, before its layer's offset.
pub(crate) fn object_outlines(map: &Map, grid: &Grid, object: &MapObject) -> Vec<Outline> {
    let points = map.object_outline(object, grid);
    if let Some(tile) = map.tile(object.gid)
        && let [top_left, top_right, _, bottom_left] = points[..]
    {
        let placed = PlacedTile {
            tile,
            gid: object.gid,
            top_left,
            top_edge: top_right - top_left,
            left_edge: bottom_left - top_left,
        };
        let outlines = placed.shape_outlines();
        if !outlines.is_empty() {
            return outlines;
        }
    }
    match outline_from_points(&object.shape, points) {
        Some(outline) => vec![outline],
        None => Vec::new(),
    }
}

fn outline_from_points(shape: &Shape, points: Vec<Vec2>) -> Option<Outline> {
    if matches!(shape, Shape::Text(_)) || points.len() < 2 {
        return None;
    }
    if matches!(shape, Shape::Polyline(_)) || points.len() == 2 {
        return Some(Outline::Polyline(points));
    }
    let is_axis_aligned = |from: Vec2, to: Vec2| (from - to).abs().min_element() < AXIS_TOLERANCE;
    if *shape == Shape::Rectangle
        && let [a, b, c, _] = points[..]
        && is_axis_aligned(a, b)
        && is_axis_aligned(b, c)
    {
        return round_to_pixels(Rect::between(a.min(c), a.max(c))).map(Outline::Rect);
    }
    Some(Outline::Polygon(points))
}

/// Rounded, so that a box drawn by eye does not stick a pixel out. A line is a pixel thick, and a point is nothing.
pub(crate) fn round_to_pixels(area: Rect) -> Option<PixelRect> {
    let min = area.min().round().as_ivec2();
    let max = area.max().round().as_ivec2();
    if min == max {
        return None;
    }
    Some(PixelRect::between(
        min,
        max.max(min.saturating_add(IVec2::ONE)),
    ))
}
