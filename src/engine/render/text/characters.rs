//! Any text as the characters that get a glyph each.

use std::fmt::{self, Display, Write};
use std::ops::Deref;

use unicode_normalization::char::{compose, is_combining_mark};

/// Stands for text that was cut off.
pub const ELLIPSIS: char = '…';

/// More than fills a screen. Text is cut here, so a huge title costs a frame no more than a long one.
const USUAL_CAPACITY: usize = 2048;

/// Formatted text on the stack, with accents joined to their letters and without invisible codes.
pub struct Characters<const CAPACITY: usize = USUAL_CAPACITY> {
    buffer: [char; CAPACITY],
    length: usize,
}

impl Characters {
    /// The characters of `text`.
    pub fn of(text: impl Display) -> Self {
        Self::at_most(text)
    }
}

impl<const CAPACITY: usize> Characters<CAPACITY> {
    /// The characters of `text`, as far as they fit.
    pub fn at_most(text: impl Display) -> Self {
        let mut characters = Self {
            buffer: ['\0'; CAPACITY],
            length: 0,
        };
        if write!(characters, "{text}").is_err() {
            characters.cut(CAPACITY - 1);
        }
        characters
    }

    /// Keeps at most `count` characters and adds an ellipsis.
    pub fn cut(&mut self, count: usize) {
        let kept = without_trailing_spaces(&self[..count.min(self.length).min(CAPACITY - 1)]).len();
        self.buffer[kept] = ELLIPSIS;
        self.length = kept + 1;
    }
}

impl<const CAPACITY: usize> Write for Characters<CAPACITY> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars()
            .try_for_each(|character| self.write_char(character))
    }

    fn write_char(&mut self, character: char) -> fmt::Result {
        if !character.is_ascii()
            && let Some(last) = self.buffer[..self.length].last_mut()
            && let Some(joined) = compose(*last, character)
        {
            *last = joined;
        } else if !is_invisible(character) {
            *self.buffer.get_mut(self.length).ok_or(fmt::Error)? =
                if character == '\t' { ' ' } else { character };
            self.length += 1;
        }
        Ok(())
    }
}

impl<const CAPACITY: usize> Deref for Characters<CAPACITY> {
    type Target = [char];

    fn deref(&self) -> &[char] {
        &self.buffer[..self.length]
    }
}

/// `line` up to its last character that is not a space.
pub fn without_trailing_spaces(line: &[char]) -> &[char] {
    &line[..line
        .iter()
        .rposition(|&character| character != ' ')
        .map_or(0, |last| last + 1)]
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
