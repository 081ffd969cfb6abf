//! Converts our pixels to the bytes that PNG and SDL's textures take.

use crate::base::Color;
use crate::content::model::picture::{Pixel, unpremultiply};

/// This many pixels are tested for translucency together.
const CHUNK_PIXELS: usize = 64;

/// Rewrites pixels in place as red, green, blue and alpha bytes that are not premultiplied, and returns those bytes.
pub(crate) fn make_straight_rgba(pixels: &mut [Pixel]) -> &mut [u8] {
    for chunk in pixels.chunks_mut(CHUNK_PIXELS) {
        if any_translucent(chunk) {
            for pixel in chunk {
                let Color { r, g, b, a } = unpremultiply(*pixel);
                *pixel = Pixel::from_ne_bytes([r, g, b, a]);
            }
        } else {
            for pixel in chunk {
                *pixel = swap_red_and_blue(*pixel).to_le();
            }
        }
    }
    bytemuck::cast_slice_mut(pixels)
}

/// Whether any pixel is neither clear nor opaque. The loop has no early exit, so that the compiler vectorises it.
#[inline(always)]
fn any_translucent(pixels: &[Pixel]) -> bool {
    let mut found = 0;
    for pixel in pixels {
        found |= u32::from((1..0xff00_0000).contains(pixel));
    }
    found != 0
}

#[inline(always)]
fn swap_red_and_blue(pixel: Pixel) -> Pixel {
    let alpha_and_green = pixel & 0xff00_ff00;
    let red_and_blue = pixel & 0x00ff_00ff;
    alpha_and_green | red_and_blue.rotate_left(16)
}
