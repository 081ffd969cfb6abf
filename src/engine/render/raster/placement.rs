//! Which pixels a quad covers, and which texel each of them shows.
//!
//! The rules are Tiled's: an edge at half a pixel rounds right or down, and a pixel centre that falls exactly
//! between two texels takes the lower one.

use std::f64::consts::FRAC_PI_2;
use std::ops::Range;

use glam::{DVec2, I64Vec2, dvec2};

use crate::base::{IVec2, PixelRect, ivec2};
use crate::content::model::picture::{Picture, Pixel};
use crate::engine::render::Quad;

/// Along a row, Tiled's painter steps through the source in fixed point. Its rounding decides which columns of a
/// stretched picture are doubled, so ours has the same precision and starts afresh as often.
const FRACTION_BITS: u32 = 16;
pub const RUN: i32 = 2048;
/// Settles a tie in favour of the lower texel.
const TIE: f64 = 1.0 / (1 << FRACTION_BITS) as f64;
const OPAQUE_WHITE: Pixel = Pixel::MAX;

/// The affine map from the target's pixels to a quad's texels.
pub struct Placement {
    /// The part of the target that the quad may touch.
    pub area: PixelRect,
    /// The first column of the whole quad, which may be outside the target.
    left: i32,
    source: PixelRect,
    /// The position in the source under the centre of the area's first pixel.
    first: DVec2,
    per_column: DVec2,
    per_row: DVec2,
    /// Turned by whole quarters, so that it covers all of `area`.
    upright: bool,
}

/// The pixels whose centres lie in a box.
pub fn covered_pixels(corner: DVec2, size: DVec2) -> PixelRect {
    // `floor` is a library call on plain x86-64, and this runs for every quad.
    let nearest = |edge: f64| {
        let whole = (edge + 0.5) as i32;
        whole.saturating_sub(i32::from(f64::from(whole) > edge + 0.5))
    };
    let pixel = |point: DVec2| {
        ivec2(nearest(point.x), nearest(point.y)).clamp(IVec2::MIN / 2, IVec2::MAX / 2)
    };
    PixelRect::between(pixel(corner), pixel(corner + size))
}

impl Placement {
    /// `None` if the quad draws nothing inside `clip`.
    pub fn of(quad: &Quad<&Picture>, clip: PixelRect) -> Option<Self> {
        let source = if quad.picture.is_some() {
            quad.source
        } else {
            PixelRect::new(0, 0, 1, 1)
        };
        let size = quad.destination.size().as_dvec2();
        let center = quad.destination.min().as_dvec2() + size / 2.0;
        let (turn, upright) = direction(quad.rotation.into());
        let extent = turn.abs() * size.x + turn.perp().abs() * size.y;
        let whole = covered_pixels(center - extent / 2.0, extent);
        let area = whole.intersection(clip);
        if area.is_empty()
            || source.is_empty()
            || size.min_element() <= 0.0
            || !(center + extent).is_finite()
        {
            return None;
        }
        let sign = |flipped: bool| if flipped { -1.0 } else { 1.0 };
        let texels_per_pixel =
            source.size().as_dvec2() / size * dvec2(sign(quad.flip_x), sign(quad.flip_y));
        let (per_column, per_row) = (
            dvec2(turn.x, -turn.y) * texels_per_pixel,
            dvec2(turn.y, turn.x) * texels_per_pixel,
        );
        let from_center = area.min().as_dvec2() + 0.5 - center;
        let first =
            source.size().as_dvec2() / 2.0 + per_column * from_center.x + per_row * from_center.y
                - TIE;
        Some(Self {
            area,
            left: whole.x,
            source,
            first,
            per_column,
            per_row,
            upright,
        })
    }

    /// The area's columns, in runs that are each sampled in one go.
    pub fn runs(&self) -> impl Iterator<Item = Range<i32>> + use<> {
        let (first, end) = (self.run_start(self.area.x), self.area.right());
        (first..end)
            .step_by(RUN as usize)
            .map(|start| start..start + RUN)
    }

    /// The pixels of row `y` that the quad covers.
    pub fn columns(&self, y: i32) -> Range<i32> {
        if self.upright {
            return self.area.x..self.area.right();
        }
        let start = self.position(ivec2(self.area.x, y));
        let (near, far) = (
            -start / self.per_column,
            (self.source.size().as_dvec2() - start) / self.per_column,
        );
        let column = |steps: f64| self.area.x + (steps.ceil() as i32).clamp(0, self.area.w);
        column(near.min(far).max_element())..column(near.max(far).min_element())
    }

    /// The row of the source that row `y` shows, if it shows just one.
    pub fn source_row(&self, y: i32) -> Option<i32> {
        let row = self.position(ivec2(self.area.x, y)).y as i32;
        (self.upright && self.per_column.y == 0.0).then_some(row.clamp(0, self.source.h - 1))
    }

    /// Fills `samples` with the texels of the pixels from `start` rightwards. No picture counts as white.
    pub fn sample(&self, picture: Option<&Picture>, start: IVec2, samples: &mut [Pixel]) {
        let Some(picture) = picture else {
            return samples.fill(OPAQUE_WHITE);
        };
        let fixed = |texels: DVec2| (texels * (1u64 << FRACTION_BITS) as f64).as_i64vec2();
        let (from, step) = (self.run_start(start.x), fixed(self.per_column));
        let skipped = step.wrapping_mul(I64Vec2::splat((start.x - from).into()));
        let mut at = fixed(self.position(ivec2(from, start.y))).wrapping_add(skipped);
        let texel = |at: i64, count: i32| ((at >> FRACTION_BITS) as i32).clamp(0, count - 1);
        let source = self.source;
        match self.source_row(start.y) {
            Some(row) if source.intersection(picture.bounds()) == source => {
                let first =
                    (source.y + row) as usize * picture.size().x as usize + source.x as usize;
                let row = &picture.pixels()[first..][..source.w as usize];
                for sample in samples {
                    *sample = row[texel(at.x, source.w) as usize];
                    at.x = at.x.wrapping_add(step.x);
                }
            }
            _ => {
                for sample in samples {
                    let point = source
                        .min()
                        .saturating_add(ivec2(texel(at.x, source.w), texel(at.y, source.h)));
                    *sample = picture.pixel(point.x, point.y);
                    at = at.wrapping_add(step);
                }
            }
        }
    }

    fn run_start(&self, x: i32) -> i32 {
        x - (x - self.left) % RUN
    }

    fn position(&self, pixel: IVec2) -> DVec2 {
        let steps = (pixel - self.area.min()).as_dvec2();
        self.first + self.per_column * steps.x + self.per_row * steps.y
    }
}

/// The unit vector of an angle, and whether it is a whole number of quarter turns, for which it is exact.
fn direction(radians: f64) -> (DVec2, bool) {
    if radians == 0.0 {
        return (DVec2::X, true);
    }
    let quarters = (radians / FRAC_PI_2).round();
    match (radians - quarters * FRAC_PI_2).abs() < 1e-5 {
        true => (
            [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y]
                [(quarters as i64).rem_euclid(4) as usize],
            true,
        ),
        false => (DVec2::from_angle(radians), false),
    }
}
