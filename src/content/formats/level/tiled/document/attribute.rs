//! A key with its value as text, and the numbers, flags and colours that such text can spell.

use std::fmt::Display;

use crate::base::{Color, Diagnostic, Result, limits};
use crate::content::formats::level::numbers::tile_bits;
use crate::content::model::map::{Gid, Keyword};

/// An attribute in XML, or a key with a single value in JSON. As in Tiled, an empty value means the default.
#[derive(Clone, Copy)]
pub(crate) struct Attribute<'a> {
    /// Its name.
    pub key: &'a str,
    /// Its value, without quotes or escapes.
    pub value: &'a str,
}

impl<'a> Attribute<'a> {
    /// An attribute from its parts.
    pub(crate) fn new(key: &'a str, value: &'a str) -> Self {
        Self { key, value }
    }

    /// A finite number.
    #[inline]
    pub(crate) fn number_or(self, default: f64) -> Result<f64> {
        // Most numbers are whole, and those parse much faster.
        match self.value.parse::<i32>() {
            Ok(whole) => Ok(whole.into()),
            Err(_) => self.fraction_or(default),
        }
    }

    fn fraction_or(self, default: f64) -> Result<f64> {
        let text = self.value.trim();
        if text.is_empty() {
            return Ok(default);
        }
        match text.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number),
            _ => Err(self.must_be("a finite number")),
        }
    }

    /// A position or size in pixels.
    #[inline]
    pub(crate) fn pixels(self) -> Result<f64> {
        const MAX: u64 = limits::COORDINATE.max;
        let number = self.number_or(0.0)?;
        if number.abs() > MAX as f64 {
            return Err(self.must_be(format_args!("from -{MAX} to {MAX}")));
        }
        Ok(number)
    }

    /// A whole position or size. Some exporters write a fraction, which is dropped.
    pub(crate) fn int(self) -> Result<i32> {
        Ok(self.pixels()? as i32)
    }

    /// A whole number that is not negative.
    pub(crate) fn count(self) -> Result<i32> {
        let count = self.int()?;
        if count < 0 {
            return Err(self.must_be("0 or more"));
        }
        Ok(count)
    }

    /// An id or a duration.
    #[inline]
    pub(crate) fn unsigned(self) -> Result<u32> {
        let number = self.number_or(0.0)?;
        if number < 0.0 || number > f64::from(u32::MAX) {
            return Err(self.must_be(format_args!("from 0 to {}", u32::MAX)));
        }
        Ok(number as u32)
    }

    /// A tile number with its flip flags.
    pub(crate) fn gid(self) -> Result<Gid> {
        parse_gid(self.value).ok_or_else(|| self.must_be("a tile number"))
    }

    /// From 0 to 1, and 1 by default.
    pub(crate) fn opacity(self) -> Result<f64> {
        Ok(self.number_or(1.0)?.clamp(0.0, 1.0))
    }

    /// `true`, `false` or a number.
    pub(crate) fn flag_or(self, default: bool) -> Result<bool> {
        let text = self.value.trim();
        if text.is_empty() {
            return Ok(default);
        }
        if text.eq_ignore_ascii_case("true") {
            return Ok(true);
        }
        if text.eq_ignore_ascii_case("false") {
            return Ok(false);
        }
        match self.number_or(0.0) {
            Ok(number) => Ok(number != 0.0),
            Err(_) => Err(self.must_be("1 or 0")),
        }
    }

    /// `#RGB`, `#RRGGBB` or `#AARRGGBB`; none if it is anything else.
    pub(crate) fn color(self) -> Option<Color> {
        let digits = self.value.trim().trim_start_matches('#');
        if digits.len() == 3 {
            let doubled: String = digits.chars().flat_map(|digit| [digit, digit]).collect();
            return Color::parse(&doubled);
        }
        Color::parse(digits)
    }

    /// One of an enum's words.
    pub(crate) fn keyword<K: Keyword>(self) -> Result<K> {
        if self.value.is_empty() {
            return Ok(K::default());
        }
        K::from_word(self.value).ok_or_else(|| {
            let words: Vec<&str> = K::WORDS.iter().map(|(_, word)| *word).collect();
            self.must_be(format_args!("one of {}", words.join(", ")))
        })
    }

    /// The error for a value that is not what is `wanted`.
    #[cold]
    pub(crate) fn must_be(self, wanted: impl Display) -> Diagnostic {
        let Self { key, value } = self;
        Diagnostic::error(format!("'{key}' must be {wanted}, not '{value:.40}'"))
    }
}

/// A tile number in any form that exporters write: nothing, `7`, `7.0`, or flip flags read as a negative number.
pub(crate) fn parse_gid(text: &str) -> Option<Gid> {
    match text.trim() {
        "" | "-1" => Some(Gid::EMPTY),
        number => tile_bits(number).map(Gid),
    }
}
