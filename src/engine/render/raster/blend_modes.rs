//! Tiled's layer blend modes, by the formulas of the W3C compositing specification, for four pixels at a time.

use bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

use crate::content::model::map::BlendMode;

const ONE: f32x4 = f32x4::ONE;
/// The smallest divisor, which avoids a division by zero.
const EPSILON: f32x4 = f32x4::splat(1e-6);
/// Where each channel lies in a pixel, in bits: blue, green, red and alpha.
const CHANNEL_SHIFTS: [u32; 4] = [0, 8, 16, ALPHA_SHIFT];
const ALPHA_SHIFT: u32 = 24;

/// Blends `front` onto `behind`, then moves `opacity` (0 to 1) of the way from `behind` to the result.
#[inline(always)]
pub(crate) fn blend(behind: u32x4, front: u32x4, mode: BlendMode, opacity: f32) -> u32x4 {
    let behind_alpha = unpack(behind, ALPHA_SHIFT);
    let front_alpha = unpack(front, ALPHA_SHIFT);
    let inverse_behind_alpha = ONE / behind_alpha.fast_max(EPSILON);
    let inverse_front_alpha = ONE / front_alpha.fast_max(EPSILON);
    let mut pixels = u32x4::splat(0);
    for shift in CHANNEL_SHIFTS {
        let behind = unpack(behind, shift);
        let front = unpack(front, shift);
        let blended = if mode == BlendMode::Add {
            behind + front
        } else {
            let overlap = if shift == ALPHA_SHIFT {
                ONE
            } else {
                blend_channel(
                    behind * inverse_behind_alpha,
                    front * inverse_front_alpha,
                    mode,
                )
            };
            let front_alone = front * (ONE - behind_alpha);
            let behind_alone = behind * (ONE - front_alpha);
            front_alone + behind_alone + overlap * front_alpha * behind_alpha
        };
        let clamped = blended.fast_min(ONE).fast_max(f32x4::ZERO);
        pixels |= pack(behind + (clamped - behind) * opacity, shift);
    }
    pixels
}

/// One channel of four pixels, from 0 to 1.
#[inline(always)]
fn unpack(pixels: u32x4, shift: u32) -> f32x4 {
    let bytes = (pixels >> shift) & u32x4::splat(0xff);
    f32x4::from_i32x4(cast(bytes)) * (1.0 / 255.0)
}

/// The reverse of [`unpack`].
#[inline(always)]
fn pack(channel: f32x4, shift: u32) -> u32x4 {
    let bytes = (channel * 255.0 + 0.5).fast_trunc_int();
    cast::<i32x4, u32x4>(bytes) << shift
}

/// The blend function of `mode`, for one colour channel that is not premultiplied.
#[inline(always)]
fn blend_channel(behind: f32x4, front: f32x4, mode: BlendMode) -> f32x4 {
    match mode {
        BlendMode::Normal | BlendMode::Add => front,
        BlendMode::Multiply => behind * front,
        BlendMode::Screen => screen(behind, front),
        BlendMode::Overlay => hard_light(front, behind),
        BlendMode::Darken => behind.fast_min(front),
        BlendMode::Lighten => behind.fast_max(front),
        BlendMode::ColorDodge => (behind / invert(front).fast_max(EPSILON)).fast_min(ONE),
        BlendMode::ColorBurn => ONE - (invert(behind) / front.fast_max(EPSILON)).fast_min(ONE),
        BlendMode::HardLight => hard_light(behind, front),
        BlendMode::SoftLight => soft_light(behind, front),
        BlendMode::Difference => (behind - front).abs(),
        BlendMode::Exclusion => behind + front - behind * front * 2.0,
    }
}

#[inline(always)]
fn screen(behind: f32x4, front: f32x4) -> f32x4 {
    behind + front - behind * front
}

#[inline(always)]
fn hard_light(behind: f32x4, front: f32x4) -> f32x4 {
    let darkened = behind * front * 2.0;
    let lightened = screen(behind, front * 2.0 - ONE);
    is_dark(front).select(darkened, lightened)
}

#[inline(always)]
fn soft_light(behind: f32x4, front: f32x4) -> f32x4 {
    let polynomial = ((behind * 16.0 - 12.0) * behind + 4.0) * behind;
    let lightened = is_dark(behind * 2.0).select(polynomial, behind.sqrt());
    let change = is_dark(front).select(behind * (ONE - behind), lightened - behind);
    behind + (front * 2.0 - ONE) * change
}

/// A mask of the lanes that are at most one half.
#[inline(always)]
fn is_dark(channel: f32x4) -> f32x4 {
    channel.simd_le(f32x4::HALF)
}

/// One minus `channel`. A full channel gives exactly 0, even if rounding has left it just below 1.
#[inline(always)]
fn invert(channel: f32x4) -> f32x4 {
    (ONE - channel - EPSILON).fast_max(f32x4::ZERO)
}
