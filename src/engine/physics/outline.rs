//! The shapes that terrain is made of, and whether a box touches one.

use crate::base::{IVec2, PixelRect, Rect, Vec2};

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
    /// The pixels that it may touch.
    pub fn bounds(&self) -> PixelRect {
        let around = |points: &[Vec2]| {
            let corners = points
                .iter()
                .map(|point| Rect::at(*point, Vec2::ZERO))
                .reduce(Rect::union);
            corners
                .filter(|area| area.size().is_finite())
                .map(Rect::covering_pixels)
        };
        match self {
            Self::Rect(area) => *area,
            Self::Polygon(points) => around(points).unwrap_or_default(),
            Self::Polyline(points) => around(points).map(|area| area.grown(1)).unwrap_or_default(),
        }
    }

    /// Whether it shares a pixel with `area`.
    pub fn touches(&self, area: PixelRect) -> bool {
        match self {
            Self::Rect(own) => own.overlaps(area),
            Self::Polygon(points) => {
                // The inset keeps a box that only rests against an edge out of the polygon.
                let area = area.to_rect().grown(-0.25);
                let edges = || points.iter().zip(points.iter().cycle().skip(1));
                let center = area.center();
                let passes_to_the_right = |(a, b): &(&Vec2, &Vec2)| {
                    (a.y > center.y) != (b.y > center.y)
                        && center.x < a.x + (center.y - a.y) / (b.y - a.y) * (b.x - a.x)
                };
                edges().any(|(a, b)| crosses(*a, *b, area))
                    || edges().filter(passes_to_the_right).count() % 2 == 1
            }
            Self::Polyline(points) => {
                // A line on the border between two pixels belongs to the lower or right one.
                let area = area.to_rect().moved(Vec2::splat(-1.0 / 64.0));
                points
                    .windows(2)
                    .any(|ends| crosses(ends[0], ends[1], area))
            }
        }
    }

    pub(super) fn of_size(size: IVec2) -> Self {
        Self::Rect(PixelRect::at(IVec2::ZERO, size))
    }
}

/// Separating axes: the box's two, then the segment's normal.
fn crosses(a: Vec2, b: Vec2, area: Rect) -> bool {
    let normal = (b - a).perp();
    a.min(b).cmple(area.max()).all()
        && a.max(b).cmpge(area.min()).all()
        && normal.dot(area.center() - a).abs() <= normal.abs().dot(area.size() / 2.0)
}
