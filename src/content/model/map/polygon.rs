//! Going between rectangles and lists of points.

use std::f32::consts::{FRAC_PI_2, TAU};

use crate::base::{Rect, Vec2, vec2};

/// How many straight edges stand for a full circle.
const CIRCLE_SEGMENTS: usize = 24;
/// Points that are closer than this, in pixels, count as one.
const SAME_POINT_DISTANCE: f32 = 1e-3;

/// A rectangle's corners, clockwise from the top left.
pub(crate) fn corners(rect: Rect) -> [Vec2; 4] {
    [
        rect.min(),
        vec2(rect.right(), rect.y),
        rect.max(),
        vec2(rect.x, rect.bottom()),
    ]
}

/// The smallest rectangle around some points.
pub(crate) fn bounding_box(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let mut points = points.into_iter();
    let Some(first) = points.next() else {
        return Rect::default();
    };
    let mut min = first;
    let mut max = first;
    for point in points {
        min = min.min(point);
        max = max.max(point);
    }
    Rect::between(min, max)
}

/// The outline of a box from (0, 0) to `size` whose corners are quarters of an ellipse.
pub(crate) fn rounded_box(size: Vec2, radius: Vec2) -> Vec<Vec2> {
    let arc_centers = corners(Rect::between(radius, size - radius));
    let mut points = Vec::new();
    for (corner, center) in arc_centers.into_iter().enumerate() {
        // The top left arc starts by pointing left, two quarter turns from the x axis.
        let start_angle = (corner + 2) as f32 * FRAC_PI_2;
        for step in 0..=CIRCLE_SEGMENTS / 4 {
            let angle = start_angle + step as f32 * TAU / CIRCLE_SEGMENTS as f32;
            let direction = vec2(libm::cosf(angle), libm::sinf(angle));
            points.push(center + direction * radius);
        }
    }
    points.dedup_by(|a, b| a.abs_diff_eq(*b, SAME_POINT_DISTANCE));
    points
}
