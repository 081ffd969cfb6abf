//! Reads a JSON file into memory without most of its indentation.
//!
//! More than half of a map of objects is spaces, as Tiled saves it. Storing them, and having serde pass them one by
//! one, takes longer than dropping them here. A string cannot hold a line break, so no value is changed.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};
use memchr::memchr;

/// The file is read in blocks that fit in the processor's cache.
const BLOCK_BYTES: u64 = 1 << 16;
/// Spaces are dropped eight at a time, which takes one comparison.
const INDENT_STEP: [u8; 8] = [b' '; 8];

/// Reads a file of `size` bytes. A byte order mark is honoured, and left out.
pub(crate) fn read_unindented(mut stream: impl Read, size: usize) -> io::Result<Vec<u8>> {
    let mut text = Vec::with_capacity(size);
    read_block(&mut stream, &mut text)?;
    if let Some((encoding, mark_length)) = Encoding::for_bom(&text) {
        if encoding == UTF_8 {
            text.drain(..mark_length);
        } else {
            stream.read_to_end(&mut text)?;
            text = encoding.decode(&text).0.as_bytes().to_vec();
        }
    }
    let mut block_start = 0;
    while block_start < text.len() {
        unindent(&mut text, block_start);
        block_start = text.len();
        read_block(&mut stream, &mut text)?;
    }
    Ok(text)
}

/// Where an `offset` in the unindented text is in the `original`.
pub(crate) fn original_offset(original: &[u8], mut offset: usize) -> usize {
    for line_break in memchr::memchr_iter(b'\n', original) {
        if line_break >= offset {
            break;
        }
        offset += indent_length(&original[line_break + 1..]);
    }
    offset
}

/// Adds a block to `text`. It goes on past white space, so that no line's indentation is split between two blocks.
fn read_block(stream: &mut impl Read, text: &mut Vec<u8>) -> io::Result<()> {
    loop {
        let count = stream.take(BLOCK_BYTES).read_to_end(text)?;
        if count == 0 || !matches!(text.last(), Some(b' ' | b'\n')) {
            return Ok(());
        }
    }
}

/// Drops the indentation after each line break from `start` on.
fn unindent(text: &mut Vec<u8>, start: usize) {
    // The bytes from `read` on are still in their place, and belong at `write`.
    let mut read = start;
    let mut write = start;
    while read < text.len() {
        let line_end = match memchr(b'\n', &text[read..]) {
            Some(distance) => read + distance + 1,
            None => text.len(),
        };
        if write < read {
            text.copy_within(read..line_end, write);
        }
        write += line_end - read;
        read = line_end + indent_length(&text[line_end..]);
    }
    text.truncate(write);
}

/// How many bytes are dropped from the start of `line`.
fn indent_length(line: &[u8]) -> usize {
    let mut length = 0;
    while line[length..].first_chunk() == Some(&INDENT_STEP) {
        length += INDENT_STEP.len();
    }
    length
}
