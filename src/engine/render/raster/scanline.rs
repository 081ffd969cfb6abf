//! Colours and blends one row of premultiplied pixels, four at a time with SIMD.

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::blend_modes;
use crate::base::Color;
use crate::content::model::map::BlendMode;
use crate::content::model::picture::{Pixel, premultiply};
use crate::engine::render::Quad;

const ALPHA_MASK: u32x4 = u32x4::splat(0xff00_0000);
const CLEAR: u32x4 = u32x4::splat(0);
const WHITE: u32x4 = u32x4::splat(Pixel::MAX);
/// In a shorter row, such as a sprite's, looking for pixels to skip costs more than blending them.
const LONG_ROW: usize = 48;

/// How texels are coloured and blended. The fields mean what they do in a [`Quad`].
#[derive(Clone, Copy)]
pub(crate) struct Shading {
    pub color: Color,
    pub tint: Color,
    pub blend: BlendMode,
    pub opaque: bool,
}

impl Shading {
    /// Leaves colours as they are, and blends by alpha.
    pub(crate) const PLAIN: Self = Self {
        color: Color::WHITE,
        tint: Color::WHITE,
        blend: BlendMode::Normal,
        opaque: false,
    };

    #[inline]
    pub(crate) fn from_quad<P>(quad: &Quad<P>) -> Self {
        Self {
            color: quad.color,
            tint: quad.tint,
            blend: quad.blend,
            // Flat colour is opaque white until it is shaded.
            opaque: quad.opaque || quad.picture.is_none(),
        }
    }

    /// Whether the texels are still opaque after [`shade`].
    #[inline(always)]
    fn stays_opaque(&self) -> bool {
        self.opaque && self.color.a & self.tint.a == 255
    }
}

/// Applies the tint and the colour to `texels`.
pub(crate) fn shade(texels: &mut [Pixel], shading: &Shading) {
    if shading.tint != Color::WHITE {
        // Tiled multiplies the tint with the texel as it would look on white, then restores the alpha.
        let tint = Multiplier::from_color(shading.tint);
        map_in_place(texels, |pixels| {
            let tinted = tint.apply(source_over(pixels, WHITE));
            Multiplier::from_alpha(pixels).apply(tinted)
        });
    }
    // The other modes apply opacity after blending.
    let color = if shading.blend == BlendMode::Normal {
        shading.color
    } else {
        shading.color.with_alpha(255)
    };
    if color != Color::WHITE {
        let color = Multiplier::from_color(color);
        map_in_place(texels, |pixels| color.apply(pixels));
    }
}

/// Blends shaded texels onto `target`, which has the same length.
#[inline(always)]
pub(crate) fn blend(target: &mut [Pixel], texels: &[Pixel], shading: &Shading) {
    match shading.blend {
        BlendMode::Normal if shading.stays_opaque() => target.copy_from_slice(texels),
        BlendMode::Normal if texels.len() < LONG_ROW => combine(target, texels, source_over),
        BlendMode::Normal => blend_long_row(target, texels),
        mode => blend_in_mode(target, texels, mode, f32::from(shading.color.a) / 255.0),
    }
}

/// Copies blocks that are wholly opaque and skips those that are wholly clear, as most of a background is.
fn blend_long_row(target: &mut [Pixel], texels: &[Pixel]) {
    let (target_blocks, target_rest) = target.as_chunks_mut::<16>();
    let (texel_blocks, texel_rest) = texels.as_chunks::<16>();
    for (behind, front) in target_blocks.iter_mut().zip(texel_blocks) {
        let [a, b, c, d]: [u32x4; 4] = cast(*front);
        if is_opaque(a & b & c & d) {
            *behind = *front;
        } else if !is_clear(a | b | c | d) {
            combine(behind, front, source_over);
        }
    }
    combine(target_rest, texel_rest, source_over);
}

fn blend_in_mode(target: &mut [Pixel], texels: &[Pixel], mode: BlendMode, opacity: f32) {
    combine(target, texels, |front, behind| {
        if is_clear(front) {
            behind
        } else {
            blend_modes::blend(behind, front, mode, opacity)
        }
    });
}

#[inline(always)]
fn is_opaque(pixels: u32x4) -> bool {
    (pixels & ALPHA_MASK).simd_eq(ALPHA_MASK).all()
}

#[inline(always)]
fn is_clear(pixels: u32x4) -> bool {
    pixels.simd_eq(CLEAR).all()
}

/// Replaces each pixel of `target` by `operator(texel, pixel)`: four at a time, and then the last few one by one.
#[inline(always)]
fn combine(
    mut target: &mut [Pixel],
    mut texels: &[Pixel],
    operator: impl Fn(u32x4, u32x4) -> u32x4,
) {
    while let Some((front, texel_rest)) = texels.split_first_chunk::<4>() {
        let (behind, target_rest) = target
            .split_first_chunk_mut::<4>()
            .expect("the rows are equally long");
        *behind = cast(operator(cast(*front), cast(*behind)));
        target = target_rest;
        texels = texel_rest;
    }
    while let [behind, target_rest @ ..] = target
        && let [front, texel_rest @ ..] = texels
    {
        *behind = operator(u32x4::splat(*front), u32x4::splat(*behind)).to_array()[0];
        target = target_rest;
        texels = texel_rest;
    }
}

/// Replaces each texel by `operator(texel)`: four at a time, and then the last few one by one.
#[inline(always)]
fn map_in_place(texels: &mut [Pixel], operator: impl Fn(u32x4) -> u32x4) {
    let (groups, rest) = texels.as_chunks_mut::<4>();
    for group in groups {
        *group = cast(operator(cast(*group)));
    }
    for texel in rest {
        *texel = operator(u32x4::splat(*texel)).to_array()[0];
    }
}

/// Alpha blending, Porter and Duff's "over": `front + behind * (1 - front's alpha)`.
#[inline(always)]
fn source_over(front: u32x4, behind: u32x4) -> u32x4 {
    // Inverting the bits of a channel subtracts it from 255.
    let showing_through: u8x16 = cast(Multiplier::from_alpha(!front).apply(behind));
    let front: u8x16 = cast(front);
    cast(front.saturating_add(showing_through))
}

/// What to multiply the channels of four pixels by, out of 255. Each has 16 bits, to leave room for the product.
#[derive(Clone, Copy)]
struct Multiplier {
    blue_and_red: u16x8,
    green_and_alpha: u16x8,
}

impl Multiplier {
    fn from_color(color: Color) -> Self {
        let channel_pairs: u16x8 = cast(u32x4::splat(premultiply(color)));
        Self {
            blue_and_red: channel_pairs & u16x8::splat(0xff),
            green_and_alpha: channel_pairs >> 8,
        }
    }

    /// Multiplies every channel by the alpha of the matching pixel in `pixels`.
    #[inline(always)]
    fn from_alpha(pixels: u32x4) -> Self {
        let alpha: u32x4 = pixels >> 24;
        let alpha_pairs = cast::<u32x4, u16x8>(alpha | (alpha << 16));
        Self {
            blue_and_red: alpha_pairs,
            green_and_alpha: alpha_pairs,
        }
    }

    #[inline(always)]
    fn apply(self, pixels: u32x4) -> u32x4 {
        let channel_pairs: u16x8 = cast(pixels);
        let blue_and_red = multiply_channels(channel_pairs & u16x8::splat(0xff), self.blue_and_red);
        let green_and_alpha = multiply_channels(channel_pairs >> 8, self.green_and_alpha);
        cast::<u16x8, u32x4>(blue_and_red | (green_and_alpha << 8))
    }
}

/// `a * b / 255`, rounded, without a division.
#[inline(always)]
fn multiply_channels(a: u16x8, b: u16x8) -> u16x8 {
    (a * b + u16x8::splat(128)).mul_keep_high(u16x8::splat(257))
}
