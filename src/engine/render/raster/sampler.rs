//! Nearest-neighbour sampling: which pixels a quad covers, and which texel each of them shows.
//!
//! The rules are Tiled's: an edge at half a pixel rounds right or down, and a pixel centre that falls exactly
//! between two texels takes the lower one.

use std::f64::consts::FRAC_PI_2;
use std::ops::Range;

use glam::{DVec2, I64Vec2, dvec2};

use crate::base::{IVec2, PixelRect, ivec2};
use crate::content::model::picture::{Picture, Pixel};
use crate::engine::render::Quad;

/// Tiled steps along a row in fixed point, with this many bits after the point. The rounding decides which columns of
/// a stretched picture are doubled, so we use the same precision.
const FRACTION_BITS: u32 = 16;
/// A row is sampled in spans of this length. Like Tiled, we work out the exact position at the start of each.
pub(crate) const SPAN_PIXELS: i32 = 2048;
/// Subtracted from texel coordinates, so that a tie goes to the lower texel.
const TIE_BREAK: f64 = 1.0 / (1 << FRACTION_BITS) as f64;
/// An angle within this many radians of a quarter turn counts as one.
const QUARTER_TURN_TOLERANCE: f64 = 1e-5;
const OPAQUE_WHITE: Pixel = Pixel::MAX;

/// The affine map from the target's pixels to a quad's texels.
pub(crate) struct Sampler {
    /// The part of the target that the quad may touch.
    pub area: PixelRect,
    /// The first column of the whole quad, which may be outside the target.
    unclipped_left: i32,
    source: PixelRect,
    /// The texel coordinates under the centre of the area's first pixel.
    origin: DVec2,
    /// How the texel coordinates change from one column of the target to the next.
    per_column: DVec2,
    /// How they change from one row to the next.
    per_row: DVec2,
    /// True if the quad is rotated by whole quarter turns, so that it covers all of `area`.
    is_axis_aligned: bool,
}

impl Sampler {
    /// `None` if the quad draws nothing inside `clip`.
    pub(crate) fn new(quad: &Quad<&Picture>, clip: PixelRect) -> Option<Self> {
        // Flat colour is sampled as a picture of one texel.
        let source = if quad.picture.is_some() {
            quad.source
        } else {
            PixelRect::new(0, 0, 1, 1)
        };
        let size = quad.destination.size().as_dvec2();
        let center = quad.destination.min().as_dvec2() + size / 2.0;
        let angle = f64::from(quad.rotation);
        let exact_axis = quarter_turn_axis(angle);
        let x_axis = exact_axis.unwrap_or_else(|| DVec2::from_angle(angle));
        let rotated_size = x_axis.abs() * size.x + x_axis.perp().abs() * size.y;

        let unclipped = covered_pixels(center - rotated_size / 2.0, rotated_size);
        let area = unclipped.intersection(clip);
        if area.is_empty()
            || source.is_empty()
            || size.min_element() <= 0.0
            || !(center + rotated_size).is_finite()
        {
            return None;
        }

        let source_size = source.size().as_dvec2();
        let mirror = dvec2(flip_sign(quad.flip_x), flip_sign(quad.flip_y));
        let texels_per_pixel = source_size / size * mirror;
        let per_column = dvec2(x_axis.x, -x_axis.y) * texels_per_pixel;
        let per_row = dvec2(x_axis.y, x_axis.x) * texels_per_pixel;
        let from_center = area.min().as_dvec2() + 0.5 - center;
        let origin = source_size / 2.0 + per_column * from_center.x + per_row * from_center.y;
        Some(Self {
            area,
            unclipped_left: unclipped.x,
            source,
            origin: origin - TIE_BREAK,
            per_column,
            per_row,
            is_axis_aligned: exact_axis.is_some(),
        })
    }

    /// The columns of each span that touches the area.
    pub(crate) fn spans(&self) -> impl Iterator<Item = Range<i32>> + use<> {
        let columns = self.span_start(self.area.x)..self.area.right();
        let starts = columns.step_by(SPAN_PIXELS as usize);
        starts.map(|start| start..start + SPAN_PIXELS)
    }

    /// The pixels of row `y` that the quad covers.
    pub(crate) fn columns(&self, y: i32) -> Range<i32> {
        if self.is_axis_aligned {
            return self.area.x..self.area.right();
        }
        // The slab method: the row is inside the source once it has entered on both axes, until it leaves on one.
        let start = self.texel_coordinates(ivec2(self.area.x, y));
        let steps_to_min = -start / self.per_column;
        let steps_to_max = (self.source.size().as_dvec2() - start) / self.per_column;
        let enter = steps_to_min.min(steps_to_max).max_element();
        let leave = steps_to_min.max(steps_to_max).min_element();
        let column_after = |steps: f64| self.area.x + (steps.ceil() as i32).clamp(0, self.area.w);
        column_after(enter)..column_after(leave)
    }

    /// The row of the source that row `y` shows, if it shows just one.
    pub(crate) fn source_row(&self, y: i32) -> Option<i32> {
        if !self.is_axis_aligned || self.per_column.y != 0.0 {
            return None;
        }
        let row = self.texel_coordinates(ivec2(self.area.x, y)).y as i32;
        Some(row.clamp(0, self.source.h - 1))
    }

    /// Fills `texels` for the pixels from `start` rightwards. No picture counts as white.
    pub(crate) fn sample(&self, picture: Option<&Picture>, start: IVec2, texels: &mut [Pixel]) {
        let Some(picture) = picture else {
            texels.fill(OPAQUE_WHITE);
            return;
        };
        let span_start = self.span_start(start.x);
        let span_position = to_fixed(self.texel_coordinates(ivec2(span_start, start.y)));
        let step = to_fixed(self.per_column);
        let skipped_columns = I64Vec2::splat((start.x - span_start).into());
        let mut position = span_position.wrapping_add(step.wrapping_mul(skipped_columns));

        let source = self.source;
        if let Some(row) = self.source_row(start.y)
            && source.intersection(picture.bounds()) == source
        {
            let first = (source.y + row) as usize * picture.size().x as usize + source.x as usize;
            let row = &picture.pixels()[first..][..source.w as usize];
            for texel in texels {
                *texel = row[texel_index(position.x, source.w) as usize];
                position.x = position.x.wrapping_add(step.x);
            }
        } else {
            for texel in texels {
                let x = texel_index(position.x, source.w);
                let y = texel_index(position.y, source.h);
                let point = source.min().saturating_add(ivec2(x, y));
                *texel = picture.pixel(point.x, point.y);
                position = position.wrapping_add(step);
            }
        }
    }

    /// The first column of the span that holds column `x`.
    fn span_start(&self, x: i32) -> i32 {
        x - (x - self.unclipped_left) % SPAN_PIXELS
    }

    fn texel_coordinates(&self, pixel: IVec2) -> DVec2 {
        let steps = (pixel - self.area.min()).as_dvec2();
        self.origin + self.per_column * steps.x + self.per_row * steps.y
    }
}

/// The pixels whose centres lie in a box.
pub(crate) fn covered_pixels(corner: DVec2, size: DVec2) -> PixelRect {
    PixelRect::between(nearest_pixel(corner), nearest_pixel(corner + size))
}

/// The result is clamped so that the distance between two such points cannot overflow.
#[inline]
fn nearest_pixel(point: DVec2) -> IVec2 {
    let pixel = ivec2(round_half_up(point.x), round_half_up(point.y));
    pixel.clamp(IVec2::MIN / 2, IVec2::MAX / 2)
}

/// This avoids `floor`, which is a library call on plain x86-64, because it runs for every quad.
#[inline]
fn round_half_up(value: f64) -> i32 {
    let shifted = value + 0.5;
    let truncated = shifted as i32;
    let went_up = f64::from(truncated) > shifted;
    truncated.saturating_sub(i32::from(went_up))
}

#[inline]
fn to_fixed(coordinates: DVec2) -> I64Vec2 {
    (coordinates * (1u64 << FRACTION_BITS) as f64).as_i64vec2()
}

/// Which of `count` texels lies at a fixed-point position.
#[inline(always)]
fn texel_index(position: i64, count: i32) -> i32 {
    ((position >> FRACTION_BITS) as i32).clamp(0, count - 1)
}

fn flip_sign(is_flipped: bool) -> f64 {
    if is_flipped { -1.0 } else { 1.0 }
}

/// The exact unit vector of an angle that is a whole number of quarter turns.
fn quarter_turn_axis(radians: f64) -> Option<DVec2> {
    const AXES: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
    if radians == 0.0 {
        return Some(DVec2::X);
    }
    let quarters = (radians / FRAC_PI_2).round();
    let remainder = radians - quarters * FRAC_PI_2;
    if remainder.abs() < QUARTER_TURN_TOLERANCE {
        Some(AXES[(quarters as i64).rem_euclid(4) as usize])
    } else {
        None
    }
}
