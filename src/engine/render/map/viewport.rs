//! The part of a map that one pass paints.

use glam::DVec2;

use crate::base::{IVec2, PixelRect, Rect, Vec2};
use crate::engine::render::Camera;

/// Scaled edges are snapped to this fraction of a pixel, so that neighbouring tiles round their shared edge alike.
const SUBPIXELS: f64 = 256.0;

/// A rectangle of the map, drawn at some scale.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    /// Its top left, in its own pixels from the map's origin.
    pub corner: DVec2,
    /// Its size in its own pixels.
    pub size: IVec2,
    /// Its pixels for each map pixel; at most 1.
    pub scale: f64,
}

impl Viewport {
    /// What `camera` shows on its canvas.
    pub(crate) fn from_camera(camera: &Camera) -> Self {
        Self {
            corner: camera.corner(),
            size: camera.canvas_size(),
            scale: camera.scale().into(),
        }
    }

    /// The map pixels that it shows, measured from `origin`.
    pub(crate) fn visible_area(&self, origin: Vec2) -> Rect {
        let corner = self.corner / self.scale - origin.as_dvec2();
        let size = self.size.as_dvec2() / self.scale;
        Rect::at(corner.as_vec2(), size.as_vec2())
    }

    /// Where a map point falls in it.
    pub(crate) fn project(&self, point: DVec2) -> DVec2 {
        if self.scale == 1.0 {
            return point - self.corner;
        }
        let snapped = (point * self.scale * SUBPIXELS).round() / SUBPIXELS;
        snapped - self.corner
    }

    /// All of its own pixels.
    pub(crate) fn bounds(&self) -> PixelRect {
        PixelRect::at(IVec2::ZERO, self.size)
    }
}
