//! A shortcut for tags exactly as Tiled writes them, which is nearly all of a map with many objects.
//!
//! Anything else, and a tag that straddles two buffers, is left to the XML parser.

use wide::u8x16;

use super::Tag;

/// What a tag does.
#[derive(Clone, Copy, PartialEq)]
pub enum Markup {
    Start,
    Empty,
    End,
}

/// Reads the tag that `text` starts with into `tag`, and gives its kind and length. An end tag must close `open`.
#[inline]
pub fn read(text: &[u8], open: &str, tag: &mut Tag) -> Option<(Markup, usize)> {
    let inside = text.strip_prefix(b"<")?;
    if let Some(name) = inside.strip_prefix(b"/") {
        return (name.strip_prefix(open.as_bytes())?.first() == Some(&b'>'))
            .then_some((Markup::End, open.len() + 3));
    }
    let name_length = word_length(inside)?;
    tag.start("");
    let mut at = name_length;
    let (markup, closing_length) = loop {
        match inside.get(at..)? {
            [b'>', ..] => break (Markup::Start, 1),
            [b'/', b'>', ..] => break (Markup::Empty, 2),
            [b' ', rest @ ..] => {
                let key = at + 1..at + 1 + word_length(rest)?;
                let quoted = inside[key.end..].strip_prefix(b"=\"")?;
                let value = key.end + 2..key.end + 2 + value_length(quoted)?;
                at = value.end + 1;
                tag.push_spans(key, value);
            }
            _ => return None,
        }
    };
    tag.set_text(str::from_utf8(&inside[..at]).ok()?, name_length);
    Some((markup, 1 + at + closing_length))
}

/// How many lower-case letters `text` starts with, if that is from 1 to 15.
#[inline]
fn word_length(text: &[u8]) -> Option<usize> {
    let from_a = u8x16::from_array(*text.first_chunk()?) - u8x16::splat(b'a');
    let length = from_a
        .min(u8x16::splat(b'z' - b'a'))
        .simd_eq(from_a)
        .to_bitmask()
        .trailing_ones() as usize;
    (1..16).contains(&length).then_some(length)
}

/// The distance to the closing quote, if nothing before it needs decoding.
#[inline]
fn value_length(text: &[u8]) -> Option<usize> {
    text.as_chunks()
        .0
        .iter()
        .enumerate()
        .find_map(|(index, bytes)| {
            let bytes = u8x16::from_array(*bytes);
            let is_control = bytes.min(u8x16::splat(b' ' - 1)).simd_eq(bytes);
            let stops = (is_control
                | bytes.simd_eq(u8x16::splat(b'"'))
                | bytes.simd_eq(u8x16::splat(b'&')))
            .to_bitmask();
            (stops != 0).then(|| index * 16 + stops.trailing_zeros() as usize)
        })
        .filter(|stop| text[*stop] == b'"')
}
