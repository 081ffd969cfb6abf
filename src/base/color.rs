//! An sRGB colour with straight alpha.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An sRGB colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity; 255 is opaque.
    pub a: u8,
}

impl Color {
    /// Opaque white, which changes nothing as a tint.
    pub const WHITE: Self = Self::hex(0xff_ffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0);
    /// Fully transparent.
    pub const CLEAR: Self = Self::BLACK.with_alpha(0);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// The same colour with another alpha.
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// The same colour with its alpha scaled by `opacity` (0 to 1).
    pub fn faded(self, opacity: f32) -> Self {
        let alpha = f32::from(self.a) * opacity.clamp(0.0, 1.0);
        self.with_alpha(alpha.round() as u8)
    }

    /// The colour `fraction` (0 to 1) of the way to `other`.
    pub fn mixed(self, other: Self, fraction: f32) -> Self {
        let fraction = fraction.clamp(0.0, 1.0);
        self.combine_channels(other, |a, b| (a + (b - a) * fraction).round())
    }

    /// The channel-wise product, as nested tints combine.
    pub fn multiplied(self, other: Self) -> Self {
        self.combine_channels(other, |a, b| (a * b / 255.0).round())
    }

    fn combine_channels(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        let channel = |a: u8, b: u8| combine(a.into(), b.into()) as u8;
        Self {
            r: channel(self.r, other.r),
            g: channel(self.g, other.g),
            b: channel(self.b, other.b),
            a: channel(self.a, other.a),
        }
    }

    /// Reads `#RRGGBB` or `#AARRGGBB`; the `#` is optional.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let value = u32::from_str_radix(digits, 16).ok()?;
        match digits.len() {
            6 => Some(Self::hex(value)),
            8 => Some(Self::hex(value).with_alpha((value >> 24) as u8)),
            _ => None,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { r, g, b, a } = *self;
        if a == 255 {
            write!(f, "#{r:02x}{g:02x}{b:02x}")
        } else {
            write!(f, "#{a:02x}{r:02x}{g:02x}{b:02x}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_round_trips_with_alpha_first() {
        assert_eq!(
            Color::parse("#80102030"),
            Some(Color::hex(0x10_2030).with_alpha(0x80))
        );
        for text in ["#80102030", "#102030"] {
            assert_eq!(Color::parse(text).unwrap().to_string(), text);
        }
        assert_eq!(Color::parse("#123"), None);
    }
}
