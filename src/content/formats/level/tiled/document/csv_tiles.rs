//! Tile numbers with commas between them, decoded piece by piece.

use std::hint::select_unpredictable;

use super::attribute::parse_gid;
use super::context::FileContext;
use crate::base::Result;
use crate::content::model::map::{Gid, Name};

/// Decodes the CSV of one layer or chunk.
#[derive(Default)]
pub(crate) struct CsvDecoder {
    /// The text that is not decoded yet, since its last number may go on in the next piece.
    pending: Vec<u8>,
    pub gids: Vec<Gid>,
    /// The index and text of the first field that is no tile number.
    pub bad_field: Option<(usize, Name)>,
}

impl CsvDecoder {
    /// Takes the next piece, which may end anywhere.
    pub(crate) fn push(&mut self, piece: &[u8], file: &mut FileContext<'_, '_>) -> Result<()> {
        let Some(last_comma) = memchr::memrchr(b',', piece) else {
            self.pending.extend_from_slice(piece);
            return Ok(());
        };
        self.pending.extend_from_slice(&piece[..last_comma]);
        self.decode_pending(file)?;
        self.pending.clear();
        self.pending.extend_from_slice(&piece[last_comma + 1..]);
        Ok(())
    }

    /// Decodes what is left after the last piece. A comma after the last tile adds none.
    pub(crate) fn finish(&mut self, file: &mut FileContext<'_, '_>) -> Result<()> {
        if !self.pending.trim_ascii().is_empty() {
            self.decode_pending(file)?;
        }
        self.gids.shrink_to_fit();
        Ok(())
    }

    fn decode_pending(&mut self, file: &mut FileContext<'_, '_>) -> Result<()> {
        let text = self.pending.trim_ascii();
        let count = memchr::memchr_iter(b',', text).count() + 1;
        file.loader.budget.cells.spend(count as u64)?;
        if self.bad_field.is_some() {
            return Ok(());
        }
        let start = self.gids.len();
        self.gids.resize(start + count, Gid::EMPTY);
        let gids = &mut self.gids[start..];
        if is_plain_csv(text) && decode_plain_csv(text, gids) {
            return Ok(());
        }
        for (index, field) in String::from_utf8_lossy(text).split(',').enumerate() {
            let Some(gid) = parse_gid(field) else {
                self.bad_field = Some((start + index, field.trim_ascii().into()));
                break;
            };
            gids[index] = gid;
        }
        Ok(())
    }
}

/// Whether the text is as Tiled writes it: digits and commas, with white space only before a number.
fn is_plain_csv(text: &[u8]) -> bool {
    // With `&` and `|` for `&&` and `||`, and no early exit, the compiler tests many bytes at once.
    let mut is_plain = text.first().is_some_and(u8::is_ascii_digit);
    for (&before, &byte) in text.iter().zip(text.iter().skip(1)) {
        let is_indent =
            ((byte == b' ') | (byte == b'\n') | (byte == b'\r')) & !before.is_ascii_digit();
        is_plain &= byte.is_ascii_digit() | (byte == b',') | is_indent;
    }
    is_plain
}

/// Decodes text that [`is_plain_csv`] into one tile for each field. Tells whether all numbers fit in 32 bits.
///
/// Numbers vary in length, so a loop that branches at each comma is mispredicted half the time, and is too slow for
/// the lead over the `tiled` crate. This one does the same work for every byte, and is three times as fast as `split`.
fn decode_plain_csv(text: &[u8], gids: &mut [Gid]) -> bool {
    let mut index = 0;
    let mut number: u64 = 0;
    let mut bits_used = 0;
    for &byte in text {
        let digit = byte.wrapping_sub(b'0');
        let longer_number = number.wrapping_mul(10).wrapping_add(digit.into());
        gids[index] = Gid(number as u32);
        index += usize::from(byte == b',');
        number = select_unpredictable(digit < 10, longer_number, 0);
        bits_used |= number;
    }
    gids[index] = Gid(number as u32);
    bits_used <= u32::MAX.into()
}
