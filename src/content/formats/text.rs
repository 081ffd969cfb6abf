//! Bytes to text, and TOML and JSON to data.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::de::DeserializeOwned;

use crate::base::{Diagnostic, Place, Result};

/// How many bytes are enough to tell an encoding by.
const ENCODING_SAMPLE_BYTES: usize = 1 << 15;
/// No TOML file that the game reads may be larger.
const TOML_SAMPLE_BYTES: usize = 1 << 20;

/// Text of a format that is Unicode by definition. A byte order mark is honoured and dropped.
pub(crate) fn unicode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text
}

/// The encoding to favour for old text that is too short to tell by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Legacy {
    /// Windows-1252.
    Western,
    /// Shift-JIS.
    Japanese,
}

/// Text that is Unicode, or else in the encoding of the computer that it was saved on.
pub(crate) fn unicode_or_legacy(bytes: &[u8], likely: Legacy) -> Cow<'_, str> {
    // The detector is slow, and lines of plain ASCII tell it nothing.
    let lines = bytes.split_inclusive(|byte| *byte == b'\n');
    let non_ascii = lines.filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<u8> = non_ascii.copied().take(ENCODING_SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    // It takes its hint as a country's top-level domain.
    let country = match likely {
        Legacy::Western => b"uk",
        Legacy::Japanese => b"jp",
    };
    let encoding = detector.guess(Some(country), Utf8Detection::Allow);
    let (text, ..) = encoding.decode(bytes);
    text
}

/// A file's name as text. Unpacking an old archive can leave names on disk in a legacy encoding.
pub(crate) fn file_name(name: &OsStr) -> Cow<'_, str> {
    match name.to_str() {
        Some(name) => name.into(),
        None => unicode_or_legacy(name.as_encoded_bytes(), Legacy::Western),
    }
}

/// The lines of a text, whether they end in LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The data in a JSON file.
pub(crate) fn json<T: DeserializeOwned>(bytes: &[u8], path: &Path) -> Result<T> {
    serde_json::from_str(&unicode(bytes)).map_err(|error| {
        let whole = error.to_string();
        let cause = whole
            .rsplit_once(" at line ")
            .map_or(&*whole, |(cause, _)| cause);
        let place = Place::Column(error.line(), error.column().max(1));
        Diagnostic::error(cause).at(place).in_file(path)
    })
}

/// A failed check as an error of the parser, which adds the line.
pub(crate) fn to_serde<E: serde::de::Error>(result: Result<()>) -> Result<(), E> {
    result.map_err(|error| E::custom(error.message))
}

/// Enough of a TOML file's text to tell what it is. Parsing takes a hundred times the memory of the text.
pub(crate) fn toml_sample(bytes: &[u8]) -> Cow<'_, str> {
    unicode(&bytes[..bytes.len().min(TOML_SAMPLE_BYTES)])
}

/// The data in a TOML file.
pub(crate) fn toml<T: DeserializeOwned>(bytes: &[u8], path: &Path) -> Result<T> {
    let text = unicode_or_legacy(bytes, Legacy::Western);
    ::toml::from_str(&text).map_err(|error| {
        let place = match error.span() {
            Some(span) => Place::from_offset(text.as_bytes(), span.start),
            None => Place::Whole,
        };
        Diagnostic::error(error.message()).at(place).in_file(path)
    })
}
