//! Base64 that may be broken into lines and may lack its padding, decoded piece by piece.

use base64_simd::{AsOut, STANDARD_NO_PAD};
use bytemuck::Pod;

use crate::base::{Diagnostic, Result};

/// Four letters spell three bytes.
const GROUP_LETTERS: usize = 4;
const GROUP_BYTES: usize = 3;

/// Decodes straight into a list of `T`, so that tile numbers need not be copied from a list of bytes.
#[derive(Default)]
pub(crate) struct Base64Decoder<T> {
    /// The letters that are not decoded yet.
    letters: Vec<u8>,
    items: Vec<T>,
    /// How many bytes of `items` are filled.
    byte_count: usize,
}

impl<T: Pod> Base64Decoder<T> {
    /// Takes the next piece, which may end anywhere.
    pub(crate) fn push(&mut self, piece: &[u8]) -> Result<()> {
        self.add_letters(piece.trim_ascii());
        // The last group may have padding, so it is left for `finish`.
        let group_count = self.letters.len().saturating_sub(1) / GROUP_LETTERS;
        let letter_count = group_count * GROUP_LETTERS;
        let start = self.byte_count;
        self.grow(group_count * GROUP_BYTES);
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.items);
        let room = bytes[start..].as_out();
        let decoded = STANDARD_NO_PAD.decode(&self.letters[..letter_count], room);
        decoded.map_err(not_base64)?;
        self.letters.drain(..letter_count);
        Ok(())
    }

    /// All whole items, and how many bytes are left over after them.
    pub(crate) fn finish(mut self) -> Result<(Vec<T>, usize)> {
        let mut letters = std::mem::take(&mut self.letters);
        let last = base64_simd::forgiving_decode_inplace(&mut letters).map_err(not_base64)?;
        let start = self.byte_count;
        self.grow(last.len());
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.items);
        bytes[start..self.byte_count].copy_from_slice(last);
        self.items.truncate(self.byte_count / size_of::<T>());
        self.items.shrink_to_fit();
        Ok((self.items, self.byte_count % size_of::<T>()))
    }

    fn add_letters(&mut self, text: &[u8]) {
        // Unlike `any`, `min` has no early exit, so the compiler tests many bytes at once.
        let lowest = text.iter().copied().fold(u8::MAX, u8::min);
        if lowest > b' ' {
            self.letters.extend_from_slice(text);
            return;
        }
        for line in text.split(u8::is_ascii_whitespace) {
            self.letters.extend_from_slice(line);
        }
    }

    fn grow(&mut self, added_bytes: usize) {
        self.byte_count += added_bytes;
        let item_count = self.byte_count.div_ceil(size_of::<T>());
        self.items.resize(item_count, T::zeroed());
    }
}

/// Decodes a whole text.
pub(crate) fn decode_base64(text: &str) -> Result<Vec<u8>> {
    base64_simd::forgiving_decode_to_vec(text.trim_ascii().as_bytes()).map_err(not_base64)
}

fn not_base64(_: base64_simd::Error) -> Diagnostic {
    Diagnostic::error("its data is not valid base64")
}
