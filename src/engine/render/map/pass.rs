//! One run of the painter: which region it paints, when, and where the quads go.

use std::sync::Arc;

use glam::DVec2;

use super::look::{ALWAYS, Span};
use crate::base::{Color, IVec2, PixelRect, Rect, Vec2};
use crate::content::model::map::BlendMode;
use crate::content::model::picture::Picture;
use crate::engine::render::{Canvas, DrawList, Quad};

/// How many times over a pass may copy its own area. A few large tiles on a fine grid could otherwise take hours.
pub const MAX_OVERDRAW: u64 = 1024;
/// A pass is allowed the work of at least this many pixels.
const LEAST_AREA: u64 = 64 * 64;
/// The work of looking at an animation's frame, of looking at a cell and of placing a quad, in pixels copied.
pub const FRAME_WORK: u64 = 2;
pub const CELL_WORK: u64 = 8;
const QUAD_WORK: u64 = 64;
/// A list takes no more quads from a map once it has this many.
const MAX_QUADS: usize = 1 << 18;
/// Shrunken edges are put on this fraction of a pixel, so that neighbours round the edge they share alike.
const SUBPIXELS: f64 = 256.0;

/// A rectangle of the map, drawn at some scale.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    /// Its top left, in its own pixels from the map's origin.
    pub corner: DVec2,
    /// In its own pixels.
    pub size: IVec2,
    /// Its pixels for each map pixel; at most 1.
    pub scale: f64,
}

impl Region {
    /// The map pixels that it shows, measured from `origin`.
    pub fn in_map(&self, origin: Vec2) -> Rect {
        Rect::at(
            (self.corner / self.scale - origin.as_dvec2()).as_vec2(),
            (self.size.as_dvec2() / self.scale).as_vec2(),
        )
    }

    /// Where a map point falls in it.
    pub fn pixel_of(&self, point: DVec2) -> DVec2 {
        match self.scale == 1.0 {
            true => point - self.corner,
            false => (point * self.scale * SUBPIXELS).round() / SUBPIXELS - self.corner,
        }
    }

    pub fn bounds(&self) -> PixelRect {
        PixelRect::at(IVec2::ZERO, self.size)
    }
}

/// Where a pass's quads go.
pub enum Output<'a, 'pixels> {
    Canvas(&'a mut Canvas<'pixels>),
    List(&'a mut DrawList),
}

pub struct Pass<'a, 'pixels> {
    pub region: Region,
    /// The time of the tiles' animations.
    pub millis: u64,
    pub output: Output<'a, 'pixels>,
    /// The colour, tint and blend mode of the layer being painted.
    pub style: Quad<()>,
    /// That layer's opacity.
    pub opacity: f32,
    /// When all that has been painted looks as it does now.
    pub lasts: Span,
    work_left: u64,
}

impl<'a, 'pixels> Pass<'a, 'pixels> {
    pub fn new(region: Region, millis: u64, output: Output<'a, 'pixels>) -> Self {
        let work_left = region
            .bounds()
            .area()
            .max(LEAST_AREA)
            .saturating_mul(MAX_OVERDRAW);
        let style = Quad::from_picture((), PixelRect::default(), Rect::default());
        Self {
            region,
            millis,
            output,
            style,
            opacity: 1.0,
            lasts: ALWAYS,
            work_left,
        }
    }

    /// Gives what is drawn from now on an opacity besides the layer's.
    pub fn fade(&mut self, opacity: f32) {
        // Tiled's painter rounds down twice, which adds up to a visible difference where faint tiles overlap.
        let of_256 = (self.opacity * opacity * 256.0) as u32;
        self.style.color.a = ((of_256.min(256) * 255) >> 8) as u8;
    }

    /// Counts some work; none once the pass has done all that it may.
    pub fn spend(&mut self, work: u64) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }

    /// Draws a quad whose destination is in map pixels from `origin`, and which looks like this for `lasts`.
    /// `foot` is the map y at which it stands.
    #[inline]
    pub fn put(
        &mut self,
        quad: Quad<&Arc<Picture>>,
        origin: DVec2,
        lasts: &Span,
        foot: f32,
    ) -> Option<()> {
        let min = origin + quad.destination.min().as_dvec2();
        let (min, max) = (
            self.region.pixel_of(min),
            self.region
                .pixel_of(min + quad.destination.size().as_dvec2()),
        );
        let mut quad = Quad {
            destination: Rect::at(min.as_vec2(), (max - min).as_vec2()),
            ..quad
        };
        let bounds = quad.bounds();
        let shown = bounds.max().min(self.region.size.as_vec2()) - bounds.min().max(Vec2::ZERO);
        if !shown.cmpgt(Vec2::ZERO).all() {
            return self.spend(QUAD_WORK);
        }
        (quad.tint, quad.blend) = (self.style.tint, self.style.blend);
        if self.style.color.a != 255 {
            quad.color = quad.color.multiplied(self.style.color);
        }
        self.lasts = self.lasts.start.max(lasts.start)..self.lasts.end.min(lasts.end);
        self.spend(QUAD_WORK + shown.element_product() as u64 * work_per_pixel(&quad))?;
        match &mut self.output {
            Output::Canvas(canvas) => {
                canvas.draw(&quad.with_picture(quad.picture.map(Arc::as_ref)))
            }
            Output::List(list) if list.len() >= MAX_QUADS => return None,
            Output::List(list) => {
                list.set_depth(foot);
                list.push(quad.with_picture(quad.picture.cloned()));
            }
        }
        Some(())
    }
}

fn work_per_pixel<P>(quad: &Quad<P>) -> u64 {
    if (quad.blend, quad.tint, quad.rotation) == (BlendMode::Normal, Color::WHITE, 0.0) {
        1
    } else {
        8
    }
}
