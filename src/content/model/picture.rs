//! Pixels in memory.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::base::{Color, IVec2, PixelRect, ivec2};

/// One pixel as `0xAARRGGBB`, its colour premultiplied by its alpha.
pub type Pixel = u32;

/// The pixel that shows `color`.
pub fn premultiply(color: Color) -> Pixel {
    let scaled = |channel: u8| ((u32::from(channel) * u32::from(color.a) + 127) / 255) as u8;
    u32::from_be_bytes([color.a, scaled(color.r), scaled(color.g), scaled(color.b)])
}

/// The straight colour of `pixel`.
pub fn unpremultiply(pixel: Pixel) -> Color {
    let [a, r, g, b] = pixel.to_be_bytes();
    let straight = |channel: u8| match a {
        0 | 255 => channel,
        _ => ((u32::from(channel) * 255 + u32::from(a) / 2) / u32::from(a)).min(255) as u8,
    };
    Color {
        r: straight(r),
        g: straight(g),
        b: straight(b),
        a,
    }
}

/// A picture, row by row from the top left.
#[derive(Clone)]
pub struct Picture {
    size: IVec2,
    pixels: Vec<Pixel>,
    stamp: u64,
}

impl Picture {
    /// A transparent picture.
    pub fn new(size: IVec2) -> Self {
        let size = size.max(IVec2::ZERO);
        Self::from_pixels(size, vec![0; size.x as usize * size.y as usize])
    }

    /// Wraps `pixels`, which must number width times height.
    pub fn from_pixels(size: IVec2, pixels: Vec<Pixel>) -> Self {
        assert_eq!(pixels.len() as u64, PixelRect::at(IVec2::ZERO, size).area());
        Self {
            size,
            pixels,
            stamp: fresh_stamp(),
        }
    }

    /// A picture whose colour at each point is what `color_at` says.
    pub fn from_fn(size: IVec2, mut color_at: impl FnMut(IVec2) -> Color) -> Self {
        let points = PixelRect::at(IVec2::ZERO, size).points();
        Self::from_pixels(
            size,
            points.map(|point| premultiply(color_at(point))).collect(),
        )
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
        self.stamp = fresh_stamp();
        &mut self.pixels
    }

    /// The pixel at a point; transparent outside the picture.
    pub fn pixel(&self, x: i32, y: i32) -> Pixel {
        match self.bounds().contains(ivec2(x, y)) {
            true => self.pixels[y as usize * self.size.x as usize + x as usize],
            false => 0,
        }
    }

    /// A number that changes whenever the pixels may have, for caches of textures and the like.
    pub fn revision(&self) -> u64 {
        self.stamp
    }
}

fn fresh_stamp() -> u64 {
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
