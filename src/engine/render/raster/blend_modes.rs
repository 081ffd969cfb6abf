//! Tiled's layer blend modes, by the formulas of the W3C compositing specification, for four pixels at a time.

use bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

use crate::content::model::map::BlendMode;

const ONE: f32x4 = f32x4::ONE;
/// Keeps a division by nothing finite.
const TINY: f32x4 = f32x4::splat(1e-6);

/// Mixes `front` into `behind`, then moves `opacity` (0 to 1) of the way from `behind` to the result.
#[inline(always)]
pub fn mixed(behind: u32x4, front: u32x4, mode: BlendMode, opacity: f32) -> u32x4 {
    let unpack = |pixels: u32x4, shift: u32| {
        f32x4::from_i32x4(cast((pixels >> shift) & u32x4::splat(0xff))) * (1.0 / 255.0)
    };
    let (behind_alpha, front_alpha) = (unpack(behind, 24), unpack(front, 24));
    let (per_behind_alpha, per_front_alpha) = (
        ONE / behind_alpha.fast_max(TINY),
        ONE / front_alpha.fast_max(TINY),
    );
    let mut pixels = u32x4::splat(0);
    for shift in [0, 8, 16, 24] {
        let (behind, front) = (unpack(behind, shift), unpack(front, shift));
        let mixed = if mode == BlendMode::Add {
            behind + front
        } else {
            let shared = if shift == 24 {
                ONE
            } else {
                channel(behind * per_behind_alpha, front * per_front_alpha, mode)
            };
            front * (ONE - behind_alpha)
                + behind * (ONE - front_alpha)
                + shared * front_alpha * behind_alpha
        };
        let value = behind + (mixed.fast_min(ONE).fast_max(f32x4::ZERO) - behind) * opacity;
        pixels |= cast::<i32x4, u32x4>((value * 255.0 + 0.5).fast_trunc_int()) << shift;
    }
    pixels
}

/// One straight channel where both pixels are opaque.
#[inline(always)]
fn channel(behind: f32x4, front: f32x4, mode: BlendMode) -> f32x4 {
    let is_dark = |channel: f32x4| channel.simd_le(f32x4::HALF);
    let screen = |a: f32x4, b: f32x4| a + b - a * b;
    let hard_light = |a: f32x4, b: f32x4| is_dark(b).select(a * b * 2.0, screen(a, b * 2.0 - ONE));
    // Rounding can leave a channel that is full a hair short of it.
    let rest = |channel: f32x4| (ONE - channel - TINY).fast_max(f32x4::ZERO);
    match mode {
        BlendMode::Normal | BlendMode::Add => front,
        BlendMode::Multiply => behind * front,
        BlendMode::Screen => screen(behind, front),
        BlendMode::Overlay => hard_light(front, behind),
        BlendMode::Darken => behind.fast_min(front),
        BlendMode::Lighten => behind.fast_max(front),
        BlendMode::ColorDodge => (behind / rest(front).fast_max(TINY)).fast_min(ONE),
        BlendMode::ColorBurn => ONE - (rest(behind) / front.fast_max(TINY)).fast_min(ONE),
        BlendMode::HardLight => hard_light(behind, front),
        BlendMode::SoftLight => {
            let lit = is_dark(behind * 2.0).select(
                ((behind * 16.0 - 12.0) * behind + 4.0) * behind,
                behind.sqrt(),
            );
            behind
                + (front * 2.0 - ONE) * is_dark(front).select(behind * (ONE - behind), lit - behind)
        }
        BlendMode::Difference => (behind - front).abs(),
        BlendMode::Exclusion => behind + front - behind * front * 2.0,
    }
}
