//! The shapes of a map's objects, as lines for the debug overlay.

use crate::base::{Color, Rect, Vec2};
use crate::content::model::map::{FlatLayer, Map, MapObject, Shape};
use crate::engine::render::{Camera, DrawList};

/// The side of the square that marks a point, in window pixels.
const POINT_MARKER_SIDE: f32 = 7.0;
const LINE_WIDTH: f32 = 1.0;
/// More lines than this only hide each other.
const MAX_LINES: usize = 12_000;

/// The outline of every object of a map.
pub(crate) struct ObjectOutlines {
    /// Layer by layer.
    outlines: Vec<ObjectOutline>,
    parallax_origin: Vec2,
}

/// One object's outline, in map pixels.
struct ObjectOutline {
    points: Vec<Vec2>,
    closed: bool,
    bounds: Rect,
    parallax: Vec2,
}

impl ObjectOutlines {
    pub(crate) fn new(map: &Map) -> Self {
        let mut outlines = Vec::new();
        for flat in &map.flat_layers() {
            for object in flat.layer.object_list() {
                outlines.push(ObjectOutline::new(map, flat, object));
            }
        }
        Self {
            outlines,
            parallax_origin: map.parallax_origin.as_vec2(),
        }
    }

    /// Draws those that are in view, in window pixels.
    pub(crate) fn draw(&self, camera: &Camera, color: Color, list: &mut DrawList) {
        let max_list_length = list.len() + MAX_LINES;
        for group in self.outlines.chunk_by(|a, b| a.parallax == b.parallax) {
            let camera = camera.with_parallax(group[0].parallax, self.parallax_origin);
            let view = camera.view();
            for outline in group {
                let Some(lines_left) = max_list_length.checked_sub(list.len()) else {
                    return;
                };
                if outline.bounds.grown(1.0).overlaps(view) {
                    outline.draw(&camera, color, lines_left, list);
                }
            }
        }
    }
}

impl ObjectOutline {
    fn new(map: &Map, flat: &FlatLayer, object: &MapObject) -> Self {
        let mut points = map.object_outline(object, flat.grid);
        for point in &mut points {
            *point += flat.offset;
        }
        Self {
            points,
            closed: !matches!(object.shape, Shape::Polyline(_)),
            bounds: map.object_box(object, flat.grid).moved(flat.offset),
            parallax: flat.parallax,
        }
    }

    fn draw(&self, camera: &Camera, color: Color, max_points: usize, list: &mut DrawList) {
        let pixel_center = |point: &Vec2| camera.to_window(*point) + 0.5;
        if self.bounds.size() == Vec2::ZERO {
            let center = pixel_center(&self.bounds.min());
            let marker = Rect::around(center, Vec2::splat(POINT_MARKER_SIDE));
            list.outline(marker, LINE_WIDTH, color);
        } else {
            let points = self.points.iter().take(max_points).map(pixel_center);
            list.polyline(points, self.closed, LINE_WIDTH, color);
        }
    }
}
