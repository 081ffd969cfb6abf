//! One cell of a CSV level.

use unicode_normalization::UnicodeNormalization;

use crate::content::formats::level::numbers::tile_bits;
use crate::content::model::map::Gid;

/// The 32 bits of -1, which is an empty cell.
const MINUS_ONE: u32 = u32::MAX;
/// An id past this is a slip such as -2, which would read as a huge id with every flip.
const MAX_ID: u32 = 1 << 24;
/// This many digits always fit a `u32`.
const MAX_SAFE_DIGITS: usize = 9;
/// Longer text is no number, however it is typed.
const MAX_FIELD_BYTES: usize = 63;
/// The true minus sign and the en dash, which word processors put in place of `-`.
const MINUS_SIGNS: [char; 2] = ['\u{2212}', '\u{2013}'];

/// The tile that a field stands for; none if it is not a tile id. Ids count from 0, and gids from 1.
#[inline]
pub(crate) fn parse_tile(field: &[u8]) -> Option<Gid> {
    // Nearly every field is -1 or a few digits, and these need no conversion to text.
    let bits = if field == b"-1" {
        MINUS_ONE
    } else if field.len() <= MAX_SAFE_DIGITS && field.iter().all(u8::is_ascii_digit) {
        parse_digits(field)
    } else {
        parse_unusual_number(field)?
    };
    if bits == MINUS_ONE {
        Some(Gid::EMPTY)
    } else if Gid(bits).number() <= MAX_ID {
        Some(Gid(bits + 1))
    } else {
        None
    }
}

#[inline]
fn parse_digits(digits: &[u8]) -> u32 {
    let mut number = 0;
    for digit in digits {
        number = number * 10 + u32::from(digit - b'0');
    }
    number
}

/// Also reads full-width digits, other minus signs, a decimal comma, a spreadsheet's apostrophe and stray quotes.
fn parse_unusual_number(field: &[u8]) -> Option<u32> {
    if field.len() > MAX_FIELD_BYTES {
        return None;
    }
    let text = str::from_utf8(field).ok()?;
    if let Some(bits) = tile_bits(text) {
        return Some(bits);
    }
    let normalised: String = text.nfkc().collect();
    let normalised = normalised.replace(MINUS_SIGNS, "-");
    let unquoted = normalised.trim().trim_matches(['\'', '"']).trim();
    let whole_part = unquoted.strip_suffix(",0").or(unquoted.strip_suffix(",00"));
    tile_bits(whole_part.unwrap_or(unquoted))
}
