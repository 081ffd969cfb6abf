//! Painting an image layer, which may repeat without end.

use std::sync::Arc;

use glam::{BVec2, DVec2};

use super::look::ALWAYS;
use super::pass::Pass;
use crate::base::{IVec2, PixelRect, Rect, Vec2};
use crate::content::model::map::ImageLayer;
use crate::content::model::picture::Picture;
use crate::engine::render::Quad;

/// A smaller picture that repeats is first laid out to this size, so that it takes few quads.
const LEAST_PERIOD: i32 = 64;
/// Seen from afar, a repeat is shown no smaller than this many pixels, for the same reason.
const LEAST_SHOWN_PERIOD: f64 = 16.0;
/// The most pixels that laying a picture out may take.
const MAX_LAID_OUT: u64 = 1 << 15;

pub struct ImagePainter {
    picture: Arc<Picture>,
    size: IVec2,
    offset: Vec2,
    repeats: BVec2,
}

impl ImagePainter {
    pub fn new(layer: &ImageLayer, offset: Vec2) -> Option<Self> {
        let image = layer
            .image
            .as_ref()
            .filter(|image| image.size.min_element() > 0)?;
        let repeats = BVec2::new(layer.repeat_x, layer.repeat_y);
        let copies = IVec2::select(repeats, (LEAST_PERIOD - 1) / image.size + 1, IVec2::ONE);
        let laid_out = PixelRect::at(IVec2::ZERO, image.size * copies);
        if copies == IVec2::ONE || image.missing || laid_out.area() > MAX_LAID_OUT {
            return Some(Self {
                picture: Arc::clone(&image.picture),
                size: image.size,
                offset,
                repeats,
            });
        }
        let pixels = laid_out
            .points()
            .map(|point| point % image.size)
            .map(|point| image.picture.pixel(point.x, point.y));
        let picture = Arc::new(Picture::from_pixels(laid_out.size(), pixels.collect()));
        Some(Self {
            picture,
            size: laid_out.size(),
            offset,
            repeats,
        })
    }

    pub fn paint(&self, pass: &mut Pass) -> Option<()> {
        let (region, size, offset) = (pass.region, self.size.as_dvec2(), self.offset.as_dvec2());
        let least_period = if region.scale < 1.0 {
            LEAST_SHOWN_PERIOD / region.scale
        } else {
            0.0
        };
        let period = DVec2::select(self.repeats, size.max(DVec2::splat(least_period)), size);
        let copy_at =
            |pixel: DVec2| (((region.corner + pixel) / region.scale - offset) / period).floor();
        let first = DVec2::select(self.repeats, copy_at(DVec2::ZERO), DVec2::ZERO);
        let last = DVec2::select(self.repeats, copy_at(region.size.as_dvec2()), DVec2::ZERO);
        let quad = Quad::from_picture(
            &self.picture,
            self.picture.bounds(),
            Rect::at(Vec2::ZERO, period.as_vec2()),
        );
        PixelRect::at(IVec2::ZERO, (last - first + 1.0).as_ivec2())
            .points()
            .try_for_each(|copy| {
                pass.put(
                    quad,
                    offset + (first + copy.as_dvec2()) * period,
                    &ALWAYS,
                    f32::MIN,
                )
            })
    }
}
