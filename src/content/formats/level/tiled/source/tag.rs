//! An element's name and attributes, and the values in them.

use std::fmt::Display;
use std::ops::Range;

use crate::base::{Color, Diagnostic, Result, limits};
use crate::content::model::map::{Gid, Keyword};

/// The start of an element. One is reused for a whole file, so reading allocates nothing.
#[derive(Default)]
pub struct Tag {
    text: String,
    name: Range<usize>,
    attributes: Vec<(Range<usize>, Range<usize>)>,
}

impl Tag {
    #[inline]
    pub fn name(&self) -> &str {
        &self.text[self.name.clone()]
    }

    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'_>> {
        let text = |range: &Range<usize>| &self.text[range.clone()];
        self.attributes.iter().map(move |(key, value)| Attribute {
            key: text(key),
            value: text(value),
        })
    }

    /// An attribute by its key; a missing one is empty.
    pub fn get(&self, key: &'static str) -> Attribute<'_> {
        self.attributes()
            .find(|attribute| attribute.key == key)
            .unwrap_or(Attribute { key, value: "" })
    }

    /// Starts over, with a name and no attributes.
    #[inline]
    pub(super) fn start(&mut self, name: &str) {
        self.text.clear();
        self.attributes.clear();
        self.name = self.append(name);
    }

    /// Supplies the text that spans point into. Its first `name_length` bytes are the name.
    #[inline]
    pub(super) fn set_text(&mut self, text: &str, name_length: usize) {
        self.append(text);
        self.name = 0..name_length;
    }

    pub(super) fn push(&mut self, key: &str, value: &str) {
        let (key, value) = (self.append(key), self.append(value));
        self.push_spans(key, value);
    }

    /// Adds an attribute by where it is in the text.
    #[inline]
    pub(super) fn push_spans(&mut self, key: Range<usize>, value: Range<usize>) {
        self.attributes.push((key, value));
    }

    #[inline]
    fn append(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }
}

/// A key and its value. As in Tiled, an empty value is the default.
#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

impl Attribute<'_> {
    /// A finite number.
    #[inline]
    pub fn number_or(self, default: f64) -> Result<f64> {
        match self.value.parse::<i32>() {
            Ok(whole) => Ok(whole.into()),
            Err(_) => self.fraction_or(default),
        }
    }

    fn fraction_or(self, default: f64) -> Result<f64> {
        match self.value.trim() {
            "" => Ok(default),
            text => text
                .parse()
                .ok()
                .filter(|n: &f64| n.is_finite())
                .ok_or_else(|| self.must_be("a finite number")),
        }
    }

    /// A position or size in pixels.
    #[inline]
    pub fn pixels(self) -> Result<f64> {
        let (number, most) = (self.number_or(0.0)?, limits::COORDINATE.max);
        if number.abs() <= most as f64 {
            Ok(number)
        } else {
            Err(self.must_be(format_args!("from -{most} to {most}")))
        }
    }

    /// A whole position or size. Some exporters write a fraction, which is dropped.
    pub fn int(self) -> Result<i32> {
        Ok(self.pixels()? as i32)
    }

    /// A whole number that is not negative.
    pub fn count(self) -> Result<i32> {
        Some(self.int()?)
            .filter(|count| *count >= 0)
            .ok_or_else(|| self.must_be("0 or more"))
    }

    /// An id or a duration.
    #[inline]
    pub fn unsigned(self) -> Result<u32> {
        let number = self.number_or(0.0)?;
        let fits = (0.0..=u32::MAX.into()).contains(&number);
        if fits {
            Ok(number as u32)
        } else {
            Err(self.must_be(format_args!("from 0 to {}", u32::MAX)))
        }
    }

    pub fn gid(self) -> Result<Gid> {
        parse_gid(self.value).ok_or_else(|| self.must_be("a tile number"))
    }

    /// From 0 to 1, and 1 by default.
    pub fn opacity(self) -> Result<f64> {
        Ok(self.number_or(1.0)?.clamp(0.0, 1.0))
    }

    pub fn flag_or(self, default: bool) -> Result<bool> {
        match self.value.trim() {
            word if word.eq_ignore_ascii_case("true") => Ok(true),
            word if word.eq_ignore_ascii_case("false") => Ok(false),
            _ => self
                .number_or(f64::from(u8::from(default)))
                .map(|n| n != 0.0)
                .map_err(|_| self.must_be("1 or 0")),
        }
    }

    /// `#RGB`, `#RRGGBB` or `#AARRGGBB`; none if it is anything else.
    pub fn color(self) -> Option<Color> {
        match self.value.trim().trim_start_matches('#') {
            short if short.len() == 3 => Color::parse(
                &short
                    .chars()
                    .flat_map(|digit| [digit; 2])
                    .collect::<String>(),
            ),
            full => Color::parse(full),
        }
    }

    pub fn keyword<K: Keyword>(self) -> Result<K> {
        let known = if self.value.is_empty() {
            Some(K::default())
        } else {
            K::from_word(self.value)
        };
        known.ok_or_else(|| {
            let words: Vec<_> = K::WORDS.iter().map(|(_, word)| *word).collect();
            self.must_be(format_args!("one of {}", words.join(", ")))
        })
    }

    #[cold]
    pub fn must_be(self, wanted: impl Display) -> Diagnostic {
        Diagnostic::error(format!(
            "'{}' must be {wanted}, not '{:.40}'",
            self.key, self.value
        ))
    }
}

/// A tile number in any form that exporters write: nothing, `7`, `7.0`, or flip flags read as a negative number.
pub fn parse_gid(text: &str) -> Option<Gid> {
    match text.trim() {
        "" | "-1" => Some(Gid::EMPTY),
        text => crate::content::formats::level::numbers::tile_bits(text).map(Gid),
    }
}
