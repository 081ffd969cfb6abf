//! Draws quads on pixels.

use std::ops::Deref;

use super::sampler::{SPAN_PIXELS, Sampler, covered_pixels};
use super::scanline::{self, Shading};
use crate::base::{Color, IVec2, PixelRect, ivec2};
use crate::content::model::map::BlendMode;
use crate::content::model::picture::{Picture, Pixel, premultiply};
use crate::engine::render::{DrawList, Quad};

/// Pixels to draw on: a picture, a part of one, or a window's own memory.
pub struct Canvas<'a> {
    target: RenderTarget<'a>,
    /// Scratch space for the texels of one span of a row.
    texels: [Pixel; SPAN_PIXELS as usize],
}

struct RenderTarget<'a> {
    pixels: &'a mut [Pixel],
    stride: usize,
    bounds: PixelRect,
}

impl RenderTarget<'_> {
    /// The `length` pixels from `start` rightwards.
    fn row(&mut self, start: IVec2, length: i32) -> &mut [Pixel] {
        let first = start.y as usize * self.stride + start.x as usize;
        &mut self.pixels[first..][..length as usize]
    }
}

impl<'a> Canvas<'a> {
    /// A canvas that draws on all of a picture.
    pub fn new(picture: &'a mut Picture) -> Self {
        let size = picture.size();
        Self::from_pixels(picture.pixels_mut(), size.x as usize, size)
    }

    /// A canvas that draws on `size` pixels at the start of `pixels`, whose rows are `stride` pixels apart.
    pub(crate) fn from_pixels(pixels: &'a mut [Pixel], stride: usize, size: IVec2) -> Self {
        let bounds = PixelRect::at(IVec2::ZERO, size);
        Self {
            target: RenderTarget {
                pixels,
                stride,
                bounds,
            },
            texels: [0; SPAN_PIXELS as usize],
        }
    }

    /// Replaces every pixel.
    pub fn clear(&mut self, color: Color) {
        let bounds = self.target.bounds;
        let pixel = premultiply(color);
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
        if quad.color.a == 0 {
            return;
        }
        let quad = quad.with_picture(quad.picture.as_deref());
        match quad.picture {
            Some(picture) if is_plain_copy(&quad, picture) => self.blit(&quad, picture),
            _ => self.draw_sampled(&quad),
        }
    }

    /// Covers `area` with the texel that `texel_at` returns for each pixel.
    pub(in crate::engine::render) fn draw_texels(
        &mut self,
        area: PixelRect,
        shading: &Shading,
        texel_at: impl Fn(IVec2) -> Pixel,
    ) {
        let area = area.intersection(self.target.bounds);
        for y in area.y..area.bottom() {
            for left in (area.x..area.right()).step_by(SPAN_PIXELS as usize) {
                let length = SPAN_PIXELS.min(area.right() - left);
                let texels = &mut self.texels[..length as usize];
                for (x, texel) in (left..).zip(&mut *texels) {
                    *texel = texel_at(ivec2(x, y));
                }
                scanline::shade(texels, shading);
                scanline::blend(self.target.row(ivec2(left, y), length), texels, shading);
            }
        }
    }

    /// The fast path: blends the picture's own rows onto the target.
    fn blit(&mut self, quad: &Quad<&Picture>, picture: &Picture) {
        let corner = quad.destination.min().as_dvec2();
        let unclipped = covered_pixels(corner, quad.destination.size().as_dvec2());
        let area = unclipped.intersection(self.target.bounds);
        if area.is_empty() {
            return;
        }
        let shading = Shading::from_quad(quad);
        let first_texel = quad.source.min() + (area.min() - unclipped.min());
        let stride = picture.size().x as usize;
        let mut row_start = first_texel.y as usize * stride + first_texel.x as usize;
        for y in area.y..area.bottom() {
            let texels = &picture.pixels()[row_start..row_start + area.w as usize];
            scanline::blend(self.target.row(ivec2(area.x, y), area.w), texels, &shading);
            row_start += stride;
        }
    }

    /// The general path: samples, shades and blends each row.
    fn draw_sampled(&mut self, quad: &Quad<&Picture>) {
        let Some(sampler) = Sampler::new(quad, self.target.bounds) else {
            return;
        };
        let shading = Shading::from_quad(quad);
        let area = sampler.area;
        for span in sampler.spans() {
            let mut sampled_row = None;
            for y in area.y..area.bottom() {
                let columns = sampler.columns(y);
                let start = ivec2(columns.start.max(span.start), y);
                let length = columns.end.min(span.end) - start.x;
                if length <= 0 {
                    continue;
                }
                let texels = &mut self.texels[..length as usize];
                // An enlarged picture shows each row several times, so the last texels can often be used again.
                let source_row = sampler.source_row(y);
                if source_row.is_none() || source_row != sampled_row {
                    sampler.sample(quad.picture, start, texels);
                    scanline::shade(texels, &shading);
                    sampled_row = source_row;
                }
                scanline::blend(self.target.row(start, length), texels, &shading);
            }
        }
    }
}

/// Whether `quad` shows a part of `picture` pixel for pixel, in its own colours.
fn is_plain_copy(quad: &Quad<&Picture>, picture: &Picture) -> bool {
    quad.color == Color::WHITE
        && quad.tint == Color::WHITE
        && quad.blend == BlendMode::Normal
        && quad.rotation == 0.0
        && !quad.flip_x
        && !quad.flip_y
        && quad.destination.size() == quad.source.size().as_vec2()
        && quad.source.intersection(picture.bounds()) == quad.source
}
