//! Colouring and blending one row of premultiplied pixels, four at a time.

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::blend_modes;
use crate::base::Color;
use crate::content::model::map::BlendMode;
use crate::content::model::picture::{Pixel, premultiply};
use crate::engine::render::Quad;

const ALPHA: u32x4 = u32x4::splat(0xff00_0000);
const CLEAR: u32x4 = u32x4::splat(0);
/// In a shorter row, such as a sprite's, looking for pixels to skip costs more than blending them.
const LONG_ROW: usize = 48;

/// Applies a quad's tint and colour to texels sampled for it.
pub fn shade<P>(texels: &mut [Pixel], quad: &Quad<P>) {
    if quad.tint != Color::WHITE {
        // Tiled multiplies the tint with the texel as it would look on white, then gives the alpha back.
        let tint = Factors::of(quad.tint);
        change(texels, |four| {
            Factors::alpha_of(four).times(tint.times(over(four, !CLEAR)))
        });
    }
    // The other modes apply opacity after mixing.
    let color = if quad.blend == BlendMode::Normal {
        quad.color
    } else {
        quad.color.with_alpha(255)
    };
    if color != Color::WHITE {
        let color = Factors::of(color);
        change(texels, |four| color.times(four));
    }
}

/// Puts a quad's shaded texels on `target`, which is as long.
#[inline(always)]
pub fn mix<P>(target: &mut [Pixel], texels: &[Pixel], quad: &Quad<P>) {
    match quad.blend {
        BlendMode::Normal if quad.opaque && quad.color.a & quad.tint.a == 255 => {
            target.copy_from_slice(texels)
        }
        BlendMode::Normal if texels.len() < LONG_ROW => combine(target, texels, over),
        BlendMode::Normal => cover(target, texels),
        mode => mix_in_mode(target, texels, mode, f32::from(quad.color.a) / 255.0),
    }
}

/// Most of a backdrop or of a flattened layer is wholly opaque or wholly clear.
fn cover(target: &mut [Pixel], texels: &[Pixel]) {
    let ((target_blocks, target), (blocks, texels)) =
        (target.as_chunks_mut::<16>(), texels.as_chunks::<16>());
    for (behind, block) in target_blocks.iter_mut().zip(blocks) {
        let [a, b, c, d]: [u32x4; 4] = cast(*block);
        if (a & b & c & d & ALPHA).simd_eq(ALPHA).all() {
            *behind = *block;
        } else if !(a | b | c | d).simd_eq(CLEAR).all() {
            combine(behind, block, over);
        }
    }
    combine(target, texels, over);
}

fn mix_in_mode(target: &mut [Pixel], texels: &[Pixel], mode: BlendMode, opacity: f32) {
    combine(target, texels, |front, behind| {
        match front.simd_eq(CLEAR).all() {
            true => behind,
            false => blend_modes::mixed(behind, front, mode, opacity),
        }
    });
}

/// Replaces each pixel of `target` by what `combined` makes of its texel and itself.
#[inline(always)]
fn combine(
    mut target: &mut [Pixel],
    mut texels: &[Pixel],
    combined: impl Fn(u32x4, u32x4) -> u32x4,
) {
    while let Some((four, rest)) = texels.split_first_chunk::<4>() {
        let (behind, target_rest) = target
            .split_first_chunk_mut::<4>()
            .expect("the rows are equally long");
        *behind = cast(combined(cast(*four), cast(*behind)));
        (target, texels) = (target_rest, rest);
    }
    while let ([behind, target_rest @ ..], [one, rest @ ..]) = (target, texels) {
        *behind = combined(u32x4::splat(*one), u32x4::splat(*behind)).to_array()[0];
        (target, texels) = (target_rest, rest);
    }
}

#[inline(always)]
fn change(texels: &mut [Pixel], changed: impl Fn(u32x4) -> u32x4) {
    let (fours, rest) = texels.as_chunks_mut::<4>();
    fours
        .iter_mut()
        .for_each(|four| *four = cast(changed(cast(*four))));
    rest.iter_mut()
        .for_each(|one| *one = changed(u32x4::splat(*one)).to_array()[0]);
}

#[inline(always)]
fn over(front: u32x4, behind: u32x4) -> u32x4 {
    cast(cast::<_, u8x16>(front).saturating_add(cast(Factors::alpha_of(!front).times(behind))))
}

/// What to multiply the channels of four pixels by, out of 255. Each has 16 bits, to leave room for the product.
#[derive(Clone, Copy)]
struct Factors {
    blue_and_red: u16x8,
    green_and_alpha: u16x8,
}

impl Factors {
    fn of(color: Color) -> Self {
        let pairs: u16x8 = cast(u32x4::splat(premultiply(color)));
        Self {
            blue_and_red: pairs & u16x8::splat(0xff),
            green_and_alpha: pairs >> 8,
        }
    }

    #[inline(always)]
    fn alpha_of(pixels: u32x4) -> Self {
        let alpha: u32x4 = pixels >> 24;
        let twice = cast::<u32x4, _>(alpha | (alpha << 16));
        Self {
            blue_and_red: twice,
            green_and_alpha: twice,
        }
    }

    #[inline(always)]
    fn times(self, pixels: u32x4) -> u32x4 {
        // This is the product over 255, rounded.
        let product = |channels: u16x8, by: u16x8| {
            (channels * by + u16x8::splat(128)).mul_keep_high(u16x8::splat(257))
        };
        let pairs: u16x8 = cast(pixels);
        let (low, high) = (pairs & u16x8::splat(0xff), pairs >> 8);
        cast::<u16x8, _>(
            product(low, self.blue_and_red) | (product(high, self.green_and_alpha) << 8),
        )
    }
}
