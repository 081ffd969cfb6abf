//! The shapes that terrain is made of, and whether a box touches one.

use crate::base::{IVec2, PixelRect, Rect, Vec2};

/// A box is shrunk by this much, so that one that only rests against a polygon's edge does not touch it.
const POLYGON_INSET: f32 = 0.25;
/// A box is shifted by this much, so that a line between two pixels belongs to the lower or right one.
const POLYLINE_BIAS: Vec2 = Vec2::splat(-1.0 / 64.0);

/// A shape, in pixels from the point at which it is placed.
#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// A filled rectangle.
    Rect(PixelRect),
    /// A filled polygon, convex or not.
    Polygon(Vec<Vec2>),
    /// A thin wall or ramp through these points.
    Polyline(Vec<Vec2>),
}

impl Outline {
    pub(super) fn from_size(size: IVec2) -> Self {
        Self::Rect(PixelRect::at(IVec2::ZERO, size))
    }

    /// The pixels that it may touch.
    pub fn bounds(&self) -> PixelRect {
        let bounds = match self {
            Self::Rect(area) => Some(*area),
            Self::Polygon(points) => bounding_box(points),
            Self::Polyline(points) => bounding_box(points).map(|area| area.grown(1)),
        };
        bounds.unwrap_or_default()
    }

    /// Whether it shares a pixel with `area`.
    pub fn touches(&self, area: PixelRect) -> bool {
        match self {
            Self::Rect(own) => own.overlaps(area),
            Self::Polygon(points) => {
                let area = area.to_rect().grown(-POLYGON_INSET);
                let crosses_edge = edges(points).any(|(a, b)| segment_touches(a, b, area));
                crosses_edge || polygon_contains(points, area.center())
            }
            Self::Polyline(points) => {
                let area = area.to_rect().moved(POLYLINE_BIAS);
                let mut segments = points.windows(2);
                segments.any(|ends| segment_touches(ends[0], ends[1], area))
            }
        }
    }
}

/// `None` if there are no points, or if they are infinitely far apart.
fn bounding_box(points: &[Vec2]) -> Option<PixelRect> {
    let dots = points.iter().map(|point| Rect::at(*point, Vec2::ZERO));
    let bounds = dots.reduce(Rect::union)?;
    bounds.size().is_finite().then(|| bounds.covering_pixels())
}

/// The two ends of each edge of a polygon.
fn edges(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    let next_points = points.iter().cycle().skip(1);
    points.iter().copied().zip(next_points.copied())
}

/// The even-odd rule: a ray to the right from a point inside crosses an odd number of edges.
fn polygon_contains(points: &[Vec2], point: Vec2) -> bool {
    let mut is_inside = false;
    for (a, b) in edges(points) {
        let spans_ray = (a.y > point.y) != (b.y > point.y);
        if spans_ray {
            let crossing_x = a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
            if point.x < crossing_x {
                is_inside = !is_inside;
            }
        }
    }
    is_inside
}

/// The separating axis test, on the box's two axes and then on the segment's normal.
fn segment_touches(a: Vec2, b: Vec2, area: Rect) -> bool {
    let bounds_overlap = a.min(b).cmple(area.max()).all() && a.max(b).cmpge(area.min()).all();
    if !bounds_overlap {
        return false;
    }
    let normal = (b - a).perp();
    let distance = normal.dot(area.center() - a).abs();
    let radius = normal.abs().dot(area.size() / 2.0);
    distance <= radius
}
