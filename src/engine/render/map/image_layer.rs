//! Paints an image layer, which may repeat without end.

use std::sync::Arc;

use glam::{BVec2, DVec2};

use super::pass::{PaintResult, RenderPass};
use super::tile_animation::ALWAYS;
use super::viewport::Viewport;
use crate::base::{IVec2, PixelRect, Rect, Vec2};
use crate::content::model::map::ImageLayer;
use crate::content::model::picture::Picture;
use crate::engine::render::Quad;

/// A smaller picture that repeats is first tiled to at least this size, so that it takes few quads.
const MIN_PERIOD: i32 = 64;
/// When zoomed out, each repeat covers at least this many pixels of the viewport, for the same reason.
const MIN_PERIOD_ON_SCREEN: f64 = 16.0;
/// The most pixels that a picture is tiled to.
const MAX_TILED_PIXELS: u64 = 1 << 15;

/// Paints one image layer.
pub(crate) struct ImagePainter {
    picture: Arc<Picture>,
    /// The map pixels that the picture covers.
    size: IVec2,
    offset: Vec2,
    repeats: BVec2,
}

impl ImagePainter {
    /// `None` if the layer shows nothing.
    pub(crate) fn new(layer: &ImageLayer, offset: Vec2) -> Option<Self> {
        let image = layer.image.as_ref()?;
        if image.size.min_element() <= 0 {
            return None;
        }
        let mut painter = Self {
            picture: Arc::clone(&image.picture),
            size: image.size,
            offset,
            repeats: BVec2::new(layer.repeat_x, layer.repeat_y),
        };
        if !image.missing {
            painter.tile_small_picture();
        }
        Some(painter)
    }

    /// Replaces a small picture that repeats by several copies of it, side by side.
    fn tile_small_picture(&mut self) {
        let copies_in_period = (MIN_PERIOD - 1) / self.size + 1;
        let copies = IVec2::select(self.repeats, copies_in_period, IVec2::ONE);
        let tiled = PixelRect::at(IVec2::ZERO, self.size * copies);
        if copies == IVec2::ONE || tiled.area() > MAX_TILED_PIXELS {
            return;
        }
        let pixels = tiled.points().map(|point| {
            let source = point % self.size;
            self.picture.pixel(source.x, source.y)
        });
        self.picture = Arc::new(Picture::from_pixels(tiled.size(), pixels.collect()));
        self.size = tiled.size();
    }

    pub(crate) fn paint(&self, pass: &mut RenderPass) -> PaintResult {
        let viewport = pass.viewport;
        let period = self.period(viewport.scale);
        let first = self.copy_at(&viewport, DVec2::ZERO, period);
        let last = self.copy_at(&viewport, viewport.size.as_dvec2(), period);
        let copies = PixelRect::at(IVec2::ZERO, (last - first + 1.0).as_ivec2());

        let destination = Rect::at(Vec2::ZERO, period.as_vec2());
        let quad = Quad::from_picture(&self.picture, self.picture.bounds(), destination);
        for copy in copies.points() {
            let origin = self.offset.as_dvec2() + (first + copy.as_dvec2()) * period;
            pass.draw(quad, origin, &ALWAYS, f32::MIN)?;
        }
        Ok(())
    }

    /// The map pixels that one copy covers at `scale`.
    fn period(&self, scale: f64) -> DVec2 {
        let size = self.size.as_dvec2();
        if scale < 1.0 {
            let min_period = DVec2::splat(MIN_PERIOD_ON_SCREEN / scale);
            DVec2::select(self.repeats, size.max(min_period), size)
        } else {
            size
        }
    }

    /// The column and row of the copy under a pixel of the viewport. An axis that does not repeat has only copy 0.
    fn copy_at(&self, viewport: &Viewport, pixel: DVec2, period: DVec2) -> DVec2 {
        let in_layer = (viewport.corner + pixel) / viewport.scale - self.offset.as_dvec2();
        DVec2::select(self.repeats, (in_layer / period).floor(), DVec2::ZERO)
    }
}
