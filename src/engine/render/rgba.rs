//! Our pixels as the bytes that PNG and SDL's textures take.

use crate::base::Color;
use crate::content::model::picture::{Pixel, unpremultiply};

/// Rewrites pixels in place as red, green, blue and alpha bytes that are not premultiplied, and gives those bytes.
pub fn make_straight_rgba(pixels: &mut [Pixel]) -> &mut [u8] {
    for run in pixels.chunks_mut(64) {
        // Without branches, so that the compiler tests and swaps several pixels at once.
        let half_clear = run.iter().fold(0, |any, pixel| {
            any | u32::from((1..0xff00_0000).contains(pixel))
        });
        if half_clear == 0 {
            run.iter_mut().for_each(|pixel| {
                *pixel = (*pixel & 0xff00_ff00 | (*pixel & 0x00ff_00ff).rotate_left(16)).to_le()
            });
        } else {
            for pixel in run {
                let Color { r, g, b, a } = unpremultiply(*pixel);
                *pixel = Pixel::from_ne_bytes([r, g, b, a]);
            }
        }
    }
    bytemuck::cast_slice_mut(pixels)
}
