//! Draws quads on pixels.

use std::ops::Deref;

use super::placement::{Placement, RUN, covered_pixels};
use super::rows;
use crate::base::{Color, IVec2, PixelRect, ivec2};
use crate::content::model::map::BlendMode;
use crate::content::model::picture::{Picture, Pixel, premultiply};
use crate::engine::render::{DrawList, Quad};

/// Pixels to draw on: a picture, a part of one, or a window's own memory.
pub struct Canvas<'a> {
    target: Target<'a>,
    samples: [Pixel; RUN as usize],
}

struct Target<'a> {
    pixels: &'a mut [Pixel],
    stride: usize,
    bounds: PixelRect,
}

impl<'a> Canvas<'a> {
    /// Draws on all of a picture.
    pub fn new(picture: &'a mut Picture) -> Self {
        let size = picture.size();
        Self::from_pixels(picture.pixels_mut(), size.x as usize, size)
    }

    /// Draws on `size` pixels at the start of `pixels`, whose rows are `stride` pixels apart.
    pub fn from_pixels(pixels: &'a mut [Pixel], stride: usize, size: IVec2) -> Self {
        let bounds = PixelRect::at(IVec2::ZERO, size);
        Self {
            target: Target {
                pixels,
                stride,
                bounds,
            },
            samples: [0; RUN as usize],
        }
    }

    /// Replaces every pixel.
    pub fn clear(&mut self, color: Color) {
        let (bounds, pixel) = (self.target.bounds, premultiply(color));
        for y in 0..bounds.h {
            self.target.row(ivec2(0, y), bounds.w).fill(pixel);
        }
    }

    /// Draws a list's quads, back to front.
    pub fn draw_list(&mut self, list: &DrawList) {
        for quad in list.quads() {
            self.draw(quad);
        }
    }

    /// Draws one quad, sampling the nearest texel at each pixel's centre.
    pub fn draw<P: Deref<Target = Picture>>(&mut self, quad: &Quad<P>) {
        let quad = &Quad {
            opaque: quad.opaque || quad.picture.is_none(),
            ..quad.with_picture(quad.picture.as_deref())
        };
        if quad.color.a == 0 {
            return;
        }
        match quad.picture {
            Some(picture) if is_plain_copy(quad, picture) => self.copy(quad, picture),
            _ => self.sample(quad),
        }
    }

    /// Covers `area` with what `texel_at` gives for each pixel, coloured and blended as `style` says.
    pub(in crate::engine::render) fn draw_texels<P>(
        &mut self,
        area: PixelRect,
        style: &Quad<P>,
        texel_at: impl Fn(IVec2) -> Pixel,
    ) {
        let area = area.intersection(self.target.bounds);
        for y in area.y..area.bottom() {
            for left in (area.x..area.right()).step_by(RUN as usize) {
                let length = RUN.min(area.right() - left);
                let samples = &mut self.samples[..length as usize];
                (left..)
                    .zip(&mut *samples)
                    .for_each(|(x, sample)| *sample = texel_at(ivec2(x, y)));
                rows::shade(samples, style);
                rows::mix(self.target.row(ivec2(left, y), length), samples, style);
            }
        }
    }

    fn copy(&mut self, quad: &Quad<&Picture>, picture: &Picture) {
        let whole = covered_pixels(
            quad.destination.min().as_dvec2(),
            quad.destination.size().as_dvec2(),
        );
        let area = whole.intersection(self.target.bounds);
        if area.is_empty() {
            return;
        }
        let first = quad.source.min() + (area.min() - whole.min());
        let stride = picture.size().x as usize;
        let mut start = first.y as usize * stride + first.x as usize;
        for y in area.y..area.bottom() {
            let source = &picture.pixels()[start..start + area.w as usize];
            rows::mix(self.target.row(ivec2(area.x, y), area.w), source, quad);
            start += stride;
        }
    }

    fn sample(&mut self, quad: &Quad<&Picture>) {
        let Some(placement) = Placement::of(quad, self.target.bounds) else {
            return;
        };
        let area = placement.area;
        for run in placement.runs() {
            let mut sampled = None;
            for y in area.y..area.bottom() {
                let columns = placement.columns(y);
                let start = ivec2(columns.start.max(run.start), y);
                let length = columns.end.min(run.end) - start.x;
                if length <= 0 {
                    continue;
                }
                let samples = &mut self.samples[..length as usize];
                // An enlarged picture shows each of its rows several times, and flat colour has only one.
                let source_row = placement.source_row(y);
                if source_row.is_none() || source_row != sampled {
                    placement.sample(quad.picture, start, samples);
                    rows::shade(samples, quad);
                    sampled = source_row;
                }
                rows::mix(self.target.row(start, length), samples, quad);
            }
        }
    }
}

impl Target<'_> {
    fn row(&mut self, start: IVec2, length: i32) -> &mut [Pixel] {
        &mut self.pixels[start.y as usize * self.stride + start.x as usize..][..length as usize]
    }
}

fn is_plain_copy(quad: &Quad<&Picture>, picture: &Picture) -> bool {
    (quad.color, quad.tint, quad.blend) == (Color::WHITE, Color::WHITE, BlendMode::Normal)
        && (quad.rotation, quad.flip_x, quad.flip_y) == (0.0, false, false)
        && quad.destination.size() == quad.source.size().as_vec2()
        && quad.source.intersection(picture.bounds()) == quad.source
}
