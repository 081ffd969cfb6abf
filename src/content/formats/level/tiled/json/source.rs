//! The text of a JSON file, with its tile data cut out so that serde need not pass over it.
//!
//! Even to skip a list of numbers, serde takes more than twice as long as it takes to load the same map from XML.
//! So serde is given a copy of the file in which each `data` value is `[]` or `""`, and the reader is given the
//! true value when it comes to that place. A list is then decoded as CSV.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};
use memchr::{memchr2, memchr3, memmem};

use crate::base::Result;
use crate::content::formats::level::tiled::document::context::{FileContext, not_text};

const DATA_KEY: &[u8] = b"\"data\"";
/// A shorter value is left in place, so that the list of cuts takes less memory than the file.
const MIN_CUT_LENGTH: usize = 64;
/// Passing a byte of tile data takes serde about as long as it takes to copy this many.
const COPY_SPEEDUP: usize = 10;

/// A `data` value whose inside was cut out.
struct CutValue<'a> {
    /// The value as it is in the file.
    text: &'a str,
    /// Where its opening bracket or quote is in the shortened text.
    offset: usize,
    /// How many bytes were cut out up to its end.
    total_cut: usize,
}

/// A JSON file, ready to be parsed.
pub(crate) struct JsonSource<'a> {
    shortened: Cow<'a, str>,
    /// In file order.
    cuts: Vec<CutValue<'a>>,
}

impl<'a> JsonSource<'a> {
    /// Prepares a file's bytes, which it may change.
    pub(crate) fn new(bytes: &'a mut [u8], file: &mut FileContext<'_, '_>) -> Result<Self> {
        let values = find_data_values(bytes);
        let Some(Cow::Borrowed(text)) =
            UTF_8.decode_without_bom_handling_and_without_replacement(bytes)
        else {
            file.offset = Encoding::utf8_valid_up_to(bytes);
            return Err(not_text("cannot decode input using UTF-8"));
        };
        let data_length: usize = values.iter().map(Range::len).sum();
        if data_length * COPY_SPEEDUP < text.len() {
            return Ok(Self {
                shortened: text.into(),
                cuts: Vec::new(),
            });
        }
        Ok(Self::cut(text, values))
    }

    fn cut(text: &'a str, values: Vec<Range<usize>>) -> Self {
        let mut shortened = String::new();
        let mut cuts = Vec::new();
        let mut copied_up_to = 0;
        for value in values {
            shortened.push_str(&text[copied_up_to..=value.start]);
            copied_up_to = value.end - 1;
            cuts.push(CutValue {
                text: &text[value],
                offset: shortened.len() - 1,
                total_cut: copied_up_to - shortened.len(),
            });
        }
        shortened.push_str(&text[copied_up_to..]);
        let shortened = shortened.into();
        Self { shortened, cuts }
    }

    /// The text to give serde.
    pub(crate) fn text(&self) -> &str {
        &self.shortened
    }

    /// Where a slice of [`Self::text`] starts in the file.
    #[inline]
    pub(crate) fn file_offset(&self, slice: &str) -> usize {
        let offset = self.offset(slice);
        let cuts_before = self.cuts.partition_point(|cut| cut.offset < offset);
        match self.cuts[..cuts_before].last() {
            Some(cut) => offset + cut.total_cut,
            None => offset,
        }
    }

    /// What the file has in the place of a `data` value that is a slice of [`Self::text`].
    pub(crate) fn restore<'s>(&'s self, value: &'s str) -> &'s str {
        match self
            .cuts
            .binary_search_by_key(&self.offset(value), |cut| cut.offset)
        {
            Ok(index) => self.cuts[index].text,
            Err(_) => value,
        }
    }

    fn offset(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.shortened.as_ptr().addr()
    }
}

/// Each value of a key `data` that is a string or a list of numbers, with its quotes or brackets.
fn find_data_values(text: &mut [u8]) -> Vec<Range<usize>> {
    let finder = memmem::Finder::new(DATA_KEY);
    let mut values = Vec::new();
    let mut position = 0;
    while let Some(distance) = finder.find(&text[position..]) {
        let key = position + distance;
        position = key + DATA_KEY.len();
        let Some(start) = start_of_value(text, key) else {
            continue;
        };
        let end = match text.get(start) {
            Some(b'[') => end_of_flat_list(text, start),
            Some(b'"') => unescape_slashes(text, start),
            _ => None,
        };
        if let Some(end) = end {
            position = end;
            if end - start >= MIN_CUT_LENGTH {
                values.push(start..end);
            }
        }
    }
    values
}

/// Where the value starts, if the `"data"` at `key` is a whole key.
fn start_of_value(text: &[u8], key: usize) -> Option<usize> {
    if text[..key].ends_with(b"\\") {
        return None;
    }
    let after_key = text[key + DATA_KEY.len()..].trim_ascii_start();
    let value = after_key.strip_prefix(b":")?.trim_ascii_start();
    Some(text.len() - value.len())
}

/// Where the list at `start` ends, unless it has a string or another list in it.
fn end_of_flat_list(text: &[u8], start: usize) -> Option<usize> {
    let inside = start + 1;
    let stop = inside + memchr3(b']', b'[', b'"', &text[inside..])?;
    (text[stop] == b']').then_some(stop + 1)
}

/// Tiled writes each `/` of base64 as `\/`, and a string with an escape has to be copied to be read. This turns them
/// into `/` in the string at `start`, fills the room that is gained with spaces, and tells where the string now ends.
fn unescape_slashes(text: &mut [u8], start: usize) -> Option<usize> {
    // The bytes from `unmoved` on are still in their place, and belong at `write`.
    let mut unmoved = start;
    let mut write = start;
    let mut position = start + 1;
    loop {
        position += memchr2(b'"', b'\\', text.get(position..)?)?;
        if text[position] == b'"' {
            break;
        }
        if text.get(position + 1) == Some(&b'/') {
            text.copy_within(unmoved..position, write);
            write += position - unmoved;
            unmoved = position + 1;
        }
        position += 2;
    }
    let old_end = position + 1;
    let new_end = write + (old_end - unmoved);
    if new_end < old_end {
        text.copy_within(unmoved..old_end, write);
        text[new_end..old_end].fill(b' ');
    }
    Some(new_end)
}
