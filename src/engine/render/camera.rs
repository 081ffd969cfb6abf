//! Which part of the map the window shows.

use glam::DVec2;

use super::Frame;
use super::frame::canvas_size;
use crate::base::{IVec2, Rect, Vec2};

/// A view of the map.
///
/// When zoomed in, the world is drawn pixel for pixel on a small canvas, which is then enlarged. When zoomed out, it is
/// shrunk onto a canvas of the window's size. The view always moves by whole canvas pixels, so that no seams open
/// between tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The map point in the middle of the window.
    pub center: Vec2,
    /// Window pixels for each map pixel.
    pub zoom: f32,
    /// The window's size in pixels.
    pub window: IVec2,
}

impl Camera {
    /// Far enough out to fit the largest map in the smallest window.
    const MIN_ZOOM: f32 = 1e-6;

    /// A camera that looks at `center`.
    pub const fn new(center: Vec2, zoom: f32, window: IVec2) -> Self {
        Self {
            center,
            zoom,
            window,
        }
    }

    /// A camera that shows all of `bounds`, as large as fits in the window.
    pub fn fitting(bounds: Rect, window: IVec2) -> Self {
        let zoom_per_axis = window.as_vec2() / bounds.size().max(Vec2::ONE);
        Self::new(bounds.center(), zoom_per_axis.min_element(), window)
    }

    /// This camera, moved so that it sees nothing outside `bounds`. Bounds smaller than the view are centred.
    pub fn clamped_to(self, bounds: Rect) -> Self {
        let spare_size = (bounds.size() - self.view().size()).max(Vec2::ZERO);
        let min_center = bounds.center() - spare_size / 2.0;
        let max_center = bounds.center() + spare_size / 2.0;
        let center = self.center.max(min_center).min(max_center);
        Self { center, ..self }
    }

    /// The camera for a layer that scrolls `factor` times as fast. All layers line up when `origin` is in the middle.
    pub fn with_parallax(self, factor: Vec2, origin: Vec2) -> Self {
        let lag = (Vec2::ONE - factor) * (self.center - origin);
        let center = self.center - lag;
        Self { center, ..self }
    }

    /// Gives the frame this camera's scale. Call it before drawing the world.
    pub fn apply_to(&self, frame: &mut Frame) {
        frame.world_scale = self.world_scale();
    }

    /// Window pixels for each canvas pixel; at least 1.
    pub fn world_scale(&self) -> f32 {
        self.zoom.max(1.0)
    }

    /// Canvas pixels for each map pixel; at most 1.
    pub fn scale(&self) -> f32 {
        if self.zoom >= Self::MIN_ZOOM {
            self.zoom.min(1.0)
        } else {
            Self::MIN_ZOOM
        }
    }

    /// The size of the canvas that the world is drawn on.
    pub fn canvas_size(&self) -> IVec2 {
        canvas_size(self.window, self.world_scale())
    }

    /// The part of the map that the canvas shows.
    pub fn view(&self) -> Rect {
        let top_left = self.to_map(Vec2::ZERO);
        Rect::at(top_left, self.canvas_size().as_vec2() / self.scale())
    }

    /// The canvas pixel of a map point, for [`Frame::world`].
    pub fn to_canvas(&self, point: Vec2) -> Vec2 {
        (self.scaled_and_rounded(point) - self.corner()).as_vec2()
    }

    /// A box of the map on the canvas, for [`Frame::world`].
    pub fn rect_to_canvas(&self, area: Rect) -> Rect {
        Rect::at(self.to_canvas(area.min()), area.size() * self.scale())
    }

    /// The window pixel of a map point, for [`Frame::overlay`].
    pub fn to_window(&self, point: Vec2) -> Vec2 {
        self.to_canvas(point) * self.world_scale()
    }

    /// The map point under a window pixel.
    pub fn to_map(&self, point: Vec2) -> Vec2 {
        let on_canvas = (point / self.world_scale()).as_dvec2();
        let on_map = (on_canvas + self.corner()) / f64::from(self.scale());
        on_map.as_vec2()
    }

    /// The canvas's top left, in canvas pixels from the map's origin.
    pub(super) fn corner(&self) -> DVec2 {
        let half_canvas = (self.canvas_size() + 1) / 2;
        self.scaled_and_rounded(self.center) - half_canvas.as_dvec2()
    }

    fn scaled_and_rounded(&self, point: Vec2) -> DVec2 {
        (point.as_dvec2() * f64::from(self.scale()) + 0.5).floor()
    }
}
