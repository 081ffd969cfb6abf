//! Reads the lines, names, numbers and times that every chart format has.

use std::fmt::Display;
use std::path::Path;

use crate::base::limits::SONG_SECONDS;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::text;

/// CSV and TJA do not state their number of lanes. They have this many unless a file is wider.
pub(crate) const DEFAULT_LANES: usize = 4;

/// A file's name without its extension.
pub(crate) fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    text::file_name(stem).into_owned()
}

/// Each line with its number, from 1.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text::lines(text))
}

/// A title or a name, cut to a length that a screen or a message can hold.
pub(crate) fn label(text: &str) -> String {
    const MAX_CHARACTERS: usize = 500;
    text.trim().chars().take(MAX_CHARACTERS).collect()
}

/// The start of a value, to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    text.trim().chars().take(MAX_CHARACTERS).collect()
}

/// The file name that comma-separated `fields` start with, and the fields after it. A name in quotes may have commas.
pub(crate) fn split_file_name(fields: &str) -> (&str, &str) {
    let fields = fields.trim();
    let (name, rest) = match fields.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None => fields.split_once(',').unwrap_or((fields, "")),
    };
    (name, rest.trim_start_matches([',', ' ']))
}

/// A finite number. It may have a decimal comma, or the minus sign that word processors use.
pub(crate) fn try_number(text: &str) -> Option<f64> {
    let text = text.trim();
    let number: f64 = match text.parse() {
        Ok(number) => number,
        Err(_) => text
            .replace(',', ".")
            .replace('\u{2212}', "-")
            .parse()
            .ok()?,
    };
    number.is_finite().then_some(number)
}

/// Like [`try_number`], with an error that says `what` the number is for.
pub(crate) fn number(text: &str, what: impl Display) -> Result<f64> {
    try_number(text).ok_or_else(|| {
        Diagnostic::error(format!("{what} must be a number, not '{}'", excerpt(text)))
    })
}

/// The number that `text` starts with, as C's `strtod` finds it: 1.5 in `1.5s`.
pub(crate) fn leading_number(text: &str) -> Option<f64> {
    const MAX_LENGTH: usize = 40;
    let text = text.trim();
    let is_numeric = |byte: &u8| b"0123456789+-.eE".contains(byte);
    let longest = text.bytes().take(MAX_LENGTH).take_while(is_numeric).count();
    for length in (1..=longest).rev() {
        if let Ok(number) = text[..length].parse::<f64>() {
            return number.is_finite().then_some(number);
        }
    }
    None
}

/// A time in a song. It is refused if it is further from the start than a song can be long.
pub(crate) fn song_time(seconds: f64) -> Result<Micros> {
    let limit = SONG_SECONDS.max;
    if seconds.abs() <= limit as f64 {
        Ok(Micros::from_seconds(seconds))
    } else {
        Err(Diagnostic::error(format!(
            "too many seconds from the song's start to a note: the limit is {limit}"
        )))
    }
}

/// Where a preview starts. Files use 0 or -1 to say that they have none.
pub(crate) fn preview_start(text: &str, seconds_per_unit: f64) -> Option<Micros> {
    let start = try_number(text)?;
    if start <= 0.0 {
        return None;
    }
    song_time(start * seconds_per_unit).ok()
}
