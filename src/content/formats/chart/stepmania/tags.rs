//! The `#NAME:value;` syntax of a simfile. `//` starts a comment, and a backslash escapes the next character.

use std::borrow::Cow;

#[derive(Clone, Copy)]
pub(crate) struct SimfileTag<'a> {
    pub name: &'a str,
    /// As it is written, with comments and escapes.
    pub raw_value: &'a str,
    /// The line that it starts on, from 1.
    pub line: usize,
}

impl<'a> SimfileTag<'a> {
    /// The value without its comments and escapes.
    pub(crate) fn text(self) -> Cow<'a, str> {
        unescape(self.raw_value, |_| true)
    }

    /// Like [`Self::text`], for a file's name. There, a backslash before a letter separates folders.
    pub(crate) fn path(self) -> Cow<'a, str> {
        unescape(self.raw_value, |next| ":;#/\\".contains(next))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.text().trim().is_empty()
    }

    /// The parts of the value between its colons, up to `max_count` of them, each as a tag of its own.
    pub(crate) fn fields(self, max_count: usize) -> Vec<Self> {
        let mut fields = Vec::new();
        let mut line = self.line;
        let mut start = 0;
        while start <= self.raw_value.len() && fields.len() < max_count {
            let colon = find_syntax(self.raw_value, start, b":");
            let end = colon.unwrap_or(self.raw_value.len());
            let raw_value = &self.raw_value[start..end];
            fields.push(Self {
                name: self.name,
                raw_value,
                line,
            });
            line += line_breaks(raw_value);
            start = end + 1;
        }
        fields
    }
}

/// `text` with an LF at every line end, even if it has lines that end in a CR alone. The reader counts only LFs.
pub(crate) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    let is_alone = |position: usize| bytes.get(position + 1) != Some(&b'\n');
    if memchr::memchr_iter(b'\r', bytes).any(is_alone) {
        Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n"))
    } else {
        Cow::Borrowed(text)
    }
}

/// The tags in a file.
pub(crate) fn split(text: &str) -> impl Iterator<Item = SimfileTag<'_>> {
    let mut line = 1;
    let mut previous_start = 0;
    let mut previous_end = 0;
    std::iter::from_fn(move || {
        let start = find_syntax(text, previous_end, b"#")?;
        let end = tag_end(text, start);
        line += line_breaks(&text[previous_start..start]);
        previous_start = start;
        previous_end = end;
        let (name, raw_value) = text[start + 1..end].split_once(':').unwrap_or_default();
        Some(SimfileTag {
            name: name.trim(),
            raw_value,
            line,
        })
    })
}

/// A tag ends at a semicolon or, if that has been forgotten, at a `#` that starts a line.
fn tag_end(text: &str, start: usize) -> usize {
    let mut position = start;
    while let Some(found) = find_syntax(text, position + 1, b";#") {
        let before = text[..found].trim_end_matches([' ', '\t']);
        if text[found..].starts_with(';') || before.ends_with('\n') {
            return found;
        }
        position = found;
    }
    text.len()
}

pub(crate) fn line_breaks(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

/// How many line breaks come before the first word of `text`.
pub(crate) fn leading_line_breaks(text: &str) -> usize {
    let blank_length = text.len() - text.trim_start().len();
    line_breaks(&text[..blank_length])
}

fn unescape(raw: &str, can_be_escaped: fn(char) -> bool) -> Cow<'_, str> {
    let find_special = |text: &str| memchr::memchr2(b'/', b'\\', text.as_bytes());
    if find_special(raw).is_none() {
        return Cow::Borrowed(raw);
    }
    let mut plain = String::new();
    let mut rest = raw;
    while let Some(index) = find_special(rest) {
        plain.push_str(&rest[..index]);
        rest = &rest[index..];
        if rest.starts_with("//") {
            rest = &rest[comment_length(rest.as_bytes())..];
            continue;
        }
        if rest.starts_with('\\') && rest[1..].starts_with(can_be_escaped) {
            rest = &rest[1..];
        }
        let character_length = rest.ceil_char_boundary(1);
        plain.push_str(&rest[..character_length]);
        rest = &rest[character_length..];
    }
    plain.push_str(rest);
    Cow::Owned(plain)
}

fn comment_length(bytes: &[u8]) -> usize {
    memchr::memchr(b'\n', bytes).unwrap_or(bytes.len())
}

/// The position of the first `wanted` byte from `start` on that is neither escaped nor in a comment.
fn find_syntax(text: &str, start: usize, wanted: &[u8]) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut position = start;
    loop {
        position += first_syntax_byte(bytes.get(position..)?)?;
        match &bytes[position..] {
            [b'\\', ..] => position += 2,
            comment @ [b'/', b'/', ..] => position += comment_length(comment),
            [byte, ..] if wanted.contains(byte) => return Some(position),
            _ => position += 1,
        }
    }
}

fn is_syntax_byte(byte: &u8) -> bool {
    matches!(byte, b'#' | b':' | b';' | b'/' | b'\\')
}

/// Nearly all of a file is rows of notes, so this skips a block at a time.
fn first_syntax_byte(bytes: &[u8]) -> Option<usize> {
    const BLOCK: usize = 32;
    let mut start = 0;
    for block in bytes.as_chunks::<BLOCK>().0 {
        // With no early exit, the compiler tests the whole block in a few SIMD instructions.
        let mut has_syntax = false;
        for byte in block {
            has_syntax |= is_syntax_byte(byte);
        }
        if has_syntax {
            break;
        }
        start += BLOCK;
    }
    let offset = bytes[start..].iter().position(is_syntax_byte)?;
    Some(start + offset)
}
