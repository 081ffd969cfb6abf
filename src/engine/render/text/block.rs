//! A text that may be too long to show at once.

use std::fmt::Display;
use std::ops::Range;

use super::buffer::CharBuffer;
use super::font::{Font, LINE_HEIGHT};
use super::style::TextStyle;
use crate::base::{Color, Vec2, vec2};
use crate::engine::render::DrawList;

/// Text past this many characters is cut, with an ellipsis.
const CAPACITY: usize = 16_384;

/// Wrapped text, of which any range of lines can be drawn.
pub struct TextBlock<'a> {
    font: &'a Font,
    characters: CharBuffer<CAPACITY>,
    max_width: f32,
    style: TextStyle,
}

impl<'a> TextBlock<'a> {
    /// `text` in lines no wider than `max_width`.
    pub fn new(font: &'a Font, text: impl Display, max_width: f32, style: TextStyle) -> Self {
        Self {
            font,
            characters: CharBuffer::new(text),
            max_width,
            style,
        }
    }

    /// Changes the colour of its letters.
    pub fn set_color(&mut self, color: Color) {
        self.style.color = color;
    }

    /// The width of its widest line, and how many lines it has.
    pub fn measure(&self) -> (f32, usize) {
        let mut widest = 0.0_f32;
        let mut count = 0;
        for line in self.lines() {
            widest = widest.max(self.font.line_width(line, self.style));
            count += 1;
        }
        (widest, count)
    }

    /// Draws some of its lines, with the top of the first one at `at`.
    pub fn draw(&self, list: &mut DrawList, lines: Range<usize>, at: Vec2) {
        let shown_lines = self.lines().skip(lines.start).take(lines.len());
        for (row, line) in shown_lines.enumerate() {
            let top = row as f32 * LINE_HEIGHT * self.style.scale;
            self.font
                .draw_line(list, line, at + vec2(0.0, top), self.style);
        }
    }

    fn lines(&self) -> impl Iterator<Item = &[char]> {
        self.font.wrap(&self.characters, self.max_width, self.style)
    }
}
