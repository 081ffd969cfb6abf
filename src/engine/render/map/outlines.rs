//! The shapes of a map's objects, as lines for the debug overlay.

use crate::base::{Color, Rect, Vec2};
use crate::content::model::map::{Map, Shape};
use crate::engine::render::{Camera, DrawList};

/// The side of the square that marks a point, in window pixels.
const MARK: f32 = 7.0;
/// More lines than this only hide each other.
const MAX_LINES: usize = 12_000;

pub struct Outline {
    points: Vec<Vec2>,
    closed: bool,
    bounds: Rect,
    parallax: Vec2,
}

/// The outline of every object, in map pixels.
pub fn outlines_of(map: &Map) -> Vec<Outline> {
    let layers = map.flat_layers();
    let objects = layers.iter().flat_map(|flat| {
        flat.layer
            .object_list()
            .iter()
            .map(move |object| (flat, object))
    });
    let outlines = objects.map(|(flat, object)| Outline {
        points: map
            .object_outline(object, flat.grid)
            .into_iter()
            .map(|point| point + flat.offset)
            .collect(),
        closed: !matches!(object.shape, Shape::Polyline(_)),
        bounds: map.object_box(object, flat.grid).moved(flat.offset),
        parallax: flat.parallax,
    });
    outlines.collect()
}

/// Draws those in view, in window pixels.
pub fn draw_outlines(
    outlines: &[Outline],
    parallax_origin: Vec2,
    camera: &Camera,
    color: Color,
    list: &mut DrawList,
) {
    let end = list.len() + MAX_LINES;
    for layer in outlines.chunk_by(|a, b| a.parallax == b.parallax) {
        let camera = camera.with_parallax(layer[0].parallax, parallax_origin);
        let view = camera.view();
        for outline in layer
            .iter()
            .filter(|outline| outline.bounds.grown(1.0).overlaps(view))
        {
            let Some(room) = end.checked_sub(list.len()) else {
                return;
            };
            if outline.bounds.size() == Vec2::ZERO {
                list.outline(
                    Rect::around(
                        camera.to_window(outline.bounds.min()) + 0.5,
                        Vec2::splat(MARK),
                    ),
                    1.0,
                    color,
                );
            } else {
                let points = outline
                    .points
                    .iter()
                    .take(room)
                    .map(|point| camera.to_window(*point) + 0.5);
                list.polyline(points, outline.closed, 1.0, color);
            }
        }
    }
}
