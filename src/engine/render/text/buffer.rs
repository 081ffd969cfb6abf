//! Formats text into a buffer on the stack, with one character for each glyph.

use std::fmt::{self, Display, Write};
use std::ops::Deref;

use unicode_normalization::char::{compose, is_combining_mark};

/// Stands for text that was cut off.
pub(crate) const ELLIPSIS: char = '…';

/// Formatted text, with accents joined to their letters and without invisible codes.
pub(crate) struct CharBuffer<const CAPACITY: usize> {
    buffer: [char; CAPACITY],
    length: usize,
}

impl<const CAPACITY: usize> CharBuffer<CAPACITY> {
    /// The characters of `text`. If they do not all fit, the last is an ellipsis.
    pub(crate) fn new(text: impl Display) -> Self {
        let mut characters = Self {
            buffer: ['\0'; CAPACITY],
            length: 0,
        };
        let written = write!(characters, "{text}");
        if written.is_err() {
            characters.ellipsize(CAPACITY - 1);
        }
        characters
    }

    /// Keeps at most `count` characters and adds an ellipsis.
    pub(crate) fn ellipsize(&mut self, count: usize) {
        let count = count.min(self.length).min(CAPACITY - 1);
        let kept = trim_end(&self.buffer[..count]).len();
        self.buffer[kept] = ELLIPSIS;
        self.length = kept + 1;
    }
}

impl<const CAPACITY: usize> Write for CharBuffer<CAPACITY> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            self.write_char(character)?;
        }
        Ok(())
    }

    fn write_char(&mut self, character: char) -> fmt::Result {
        if !character.is_ascii()
            && let Some(last) = self.buffer[..self.length].last_mut()
            && let Some(composed) = compose(*last, character)
        {
            *last = composed;
            return Ok(());
        }
        if is_invisible(character) {
            return Ok(());
        }
        if self.length == CAPACITY {
            return Err(fmt::Error);
        }
        self.buffer[self.length] = if character == '\t' { ' ' } else { character };
        self.length += 1;
        Ok(())
    }
}

impl<const CAPACITY: usize> Deref for CharBuffer<CAPACITY> {
    type Target = [char];

    fn deref(&self) -> &[char] {
        &self.buffer[..self.length]
    }
}

/// `text` without the spaces at its start.
pub(crate) fn trim_start(mut text: &[char]) -> &[char] {
    while let [' ', rest @ ..] = text {
        text = rest;
    }
    text
}

/// `text` without the spaces at its end.
pub(crate) fn trim_end(mut text: &[char]) -> &[char] {
    while let [rest @ .., ' '] = text {
        text = rest;
    }
    text
}

fn is_invisible(character: char) -> bool {
    match character {
        '\n' | '\t' | ' '..='~' => false,
        // The soft hyphen, zero-width and direction codes, and the byte order mark.
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{feff}' => true,
        _ => character.is_control() || is_combining_mark(character),
    }
}
