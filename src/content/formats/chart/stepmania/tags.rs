//! The `#NAME:value;` syntax, with its comments and escapes.

use std::borrow::Cow;

#[derive(Clone, Copy)]
pub struct Tag<'a> {
    pub name: &'a str,
    /// As written, with comments and escapes.
    pub value: &'a str,
    /// The line that it starts on, from 1.
    pub line: usize,
}

impl Tag<'_> {
    pub fn is_empty(self) -> bool {
        plain(self.value).trim().is_empty()
    }
}

pub fn tags(text: &str) -> impl Iterator<Item = Tag<'_>> {
    let mut at = 0;
    let mut line = 1;
    let mut counted_to = 0;
    std::iter::from_fn(move || {
        let offset = find(text, at, |_, byte| byte == b'#')?;
        line += line_breaks(&text[counted_to..offset]);
        counted_to = offset;
        let starts_line = |index| {
            text[..index]
                .trim_end_matches([' ', '\t'])
                .ends_with(['\n', '\r'])
        };
        at = find(text, offset + 1, |index, byte| {
            byte == b';' || byte == b'#' && starts_line(index)
        })
        .unwrap_or(text.len());
        let (name, value) = text[offset + 1..at].split_once(':').unwrap_or_default();
        Some(Tag {
            name: name.trim(),
            value,
            line,
        })
    })
}

/// How many lines further on `text` ends than it starts.
pub fn line_breaks(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

/// How many lines further on the first word of `text` is than its start.
pub fn blank_lines(text: &str) -> usize {
    line_breaks(&text[..text.len() - text.trim_start().len()])
}

/// The parts of a value between its colons.
pub fn fields(value: &str) -> impl Iterator<Item = &str> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let colon = find(value, start, |_, byte| byte == b':');
        next = colon.map(|colon| colon + 1);
        Some(&value[start..colon.unwrap_or(value.len())])
    })
}

/// A value without its comments and escapes.
pub fn plain(value: &str) -> Cow<'_, str> {
    unescaped(value, |_| true)
}

/// [`plain`] for a file's name, where a backslash before a letter is a Windows folder separator.
pub fn path(value: &str) -> Cow<'_, str> {
    unescaped(value, |escaped| ":;#/\\".contains(escaped))
}

fn unescaped(value: &str, is_escapable: fn(char) -> bool) -> Cow<'_, str> {
    let (mut out, mut rest) = (String::new(), value);
    while let Some(index) = memchr::memchr2(b'/', b'\\', rest.as_bytes()) {
        out += &rest[..index];
        rest = &rest[index..];
        if rest.starts_with("//") {
            rest = &rest[comment_length(rest.as_bytes())..];
            continue;
        }
        let escaped = rest
            .strip_prefix('\\')
            .filter(|after| after.starts_with(is_escapable));
        let mut characters = escaped.unwrap_or(rest).chars();
        out.extend(characters.next());
        rest = characters.as_str();
    }
    if rest.len() == value.len() {
        value.into()
    } else {
        (out + rest).into()
    }
}

fn comment_length(bytes: &[u8]) -> usize {
    memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())
}

/// The first `wanted` one of the syntax's own bytes from `at` on that is neither escaped nor in a comment.
fn find(text: &str, mut at: usize, wanted: impl Fn(usize, u8) -> bool) -> Option<usize> {
    const STRIDE: usize = 32;
    let is_syntax = |byte: &u8| matches!(byte, b'#' | b':' | b';' | b'/' | b'\\');
    let bytes = text.as_bytes();
    loop {
        // Nearly all of a file is rows of notes. A test with no early exit takes many of their bytes at once.
        let strides = bytes.get(at..)?.as_chunks::<STRIDE>().0.iter();
        at += STRIDE
            * strides
                .take_while(|stride| !stride.iter().fold(false, |any, b| any | is_syntax(b)))
                .count();
        at += bytes[at..].iter().position(is_syntax)?;
        at += match bytes[at] {
            b'\\' => 2,
            b'/' if bytes.get(at + 1) == Some(&b'/') => comment_length(&bytes[at..]),
            byte if wanted(at, byte) => return Some(at),
            _ => 1,
        };
    }
}
