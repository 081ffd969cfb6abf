//! Pixels in memory.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::base::{Color, IVec2, PixelRect, ivec2};

/// One pixel as `0xAARRGGBB`, its colour premultiplied by its alpha.
pub type Pixel = u32;

/// The pixel that shows `color`.
pub fn premultiply(color: Color) -> Pixel {
    let times_alpha = |channel: u8| ((u32::from(channel) * u32::from(color.a) + 127) / 255) as u8;
    u32::from_be_bytes([
        color.a,
        times_alpha(color.r),
        times_alpha(color.g),
        times_alpha(color.b),
    ])
}

/// The colour that `pixel` shows, with straight alpha.
pub fn unpremultiply(pixel: Pixel) -> Color {
    let [a, r, g, b] = pixel.to_be_bytes();
    if a == 0 || a == 255 {
        return Color { r, g, b, a };
    }
    let alpha = u32::from(a);
    let over_alpha = |channel: u8| ((u32::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8;
    Color {
        r: over_alpha(r),
        g: over_alpha(g),
        b: over_alpha(b),
        a,
    }
}

/// A picture, row by row from the top left.
#[derive(Clone)]
pub struct Picture {
    size: IVec2,
    pixels: Vec<Pixel>,
    revision: u64,
}

impl Picture {
    /// A transparent picture.
    pub fn new(size: IVec2) -> Self {
        let size = size.max(IVec2::ZERO);
        Self::from_pixels(size, vec![0; size.x as usize * size.y as usize])
    }

    /// A picture of these `pixels`. It panics unless there are width times height of them.
    pub fn from_pixels(size: IVec2, pixels: Vec<Pixel>) -> Self {
        assert_eq!(pixels.len() as u64, PixelRect::at(IVec2::ZERO, size).area());
        Self {
            size,
            pixels,
            revision: next_revision(),
        }
    }

    /// A picture whose colour at each point is what `color_at` says.
    pub fn from_fn(size: IVec2, mut color_at: impl FnMut(IVec2) -> Color) -> Self {
        let points = PixelRect::at(IVec2::ZERO, size).points();
        let pixels = points.map(|point| premultiply(color_at(point))).collect();
        Self::from_pixels(size, pixels)
    }

    /// Width and height.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The whole picture as a source rectangle.
    pub fn bounds(&self) -> PixelRect {
        PixelRect::at(IVec2::ZERO, self.size)
    }

    /// All pixels.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// All pixels, to change.
    pub fn pixels_mut(&mut self) -> &mut [Pixel] {
        self.revision = next_revision();
        &mut self.pixels
    }

    /// The pixel at a point; transparent outside the picture.
    pub fn pixel(&self, x: i32, y: i32) -> Pixel {
        if !self.bounds().contains(ivec2(x, y)) {
            return 0;
        }
        self.pixels[y as usize * self.size.x as usize + x as usize]
    }

    /// A number that changes whenever the pixels may have changed. A texture cache can use it as a key.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}

fn next_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.pixels == other.pixels
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.size.x, self.size.y)
    }
}
