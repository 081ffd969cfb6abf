//! Word wrap.

use super::buffer::{trim_end, trim_start};
use super::glyphs::GlyphTable;

/// Punctuation that must not start a line.
const CLOSING_MARKS: &str = "、。」』）！？ー,.!?)";

/// The lines of a text, each at most `max_width` wide unless one character alone is wider.
pub(crate) struct WrappedLines<'a> {
    glyphs: &'a GlyphTable,
    max_width: f32,
    /// What is left of the current paragraph. `None` between paragraphs.
    paragraph: Option<&'a [char]>,
    /// The text after that paragraph. `None` if it is the last.
    rest: Option<&'a [char]>,
}

impl<'a> WrappedLines<'a> {
    pub(crate) fn new(glyphs: &'a GlyphTable, text: &'a [char], max_width: f32) -> Self {
        Self {
            glyphs,
            max_width,
            paragraph: None,
            rest: Some(text),
        }
    }

    fn next_paragraph(&mut self) -> Option<&'a [char]> {
        let mut parts = self.rest?.splitn(2, |&character| character == '\n');
        let paragraph = parts.next();
        self.rest = parts.next();
        paragraph
    }

    /// How many characters of `paragraph` go on its first line.
    fn line_length(&self, paragraph: &[char]) -> usize {
        let fitting = self.glyphs.count_fitting(paragraph, self.max_width);
        if fitting == paragraph.len() {
            return fitting;
        }
        let last_break = (1..=fitting).rfind(|&end| may_break(paragraph[end - 1], paragraph[end]));
        last_break.unwrap_or(fitting.max(1))
    }
}

impl<'a> Iterator for WrappedLines<'a> {
    type Item = &'a [char];

    fn next(&mut self) -> Option<&'a [char]> {
        let paragraph = match self.paragraph {
            Some(paragraph) => paragraph,
            None => self.next_paragraph()?,
        };
        let (line, after) = paragraph.split_at(self.line_length(paragraph));
        let after = trim_start(after);
        self.paragraph = if after.is_empty() { None } else { Some(after) };
        Some(trim_end(line))
    }
}

/// Whether a line may break between two characters.
fn may_break(before: char, after: char) -> bool {
    let between_words = after == ' ' || matches!(before, ' ' | '/' | '\\');
    let after_hyphen = before == '-' && after.is_alphabetic();
    let in_cjk_text = (is_cjk(before) || is_cjk(after)) && !CLOSING_MARKS.contains(after);
    between_words || after_hyphen || in_cjk_text
}

/// Japanese and Chinese put no spaces between words, so a line may break almost anywhere.
fn is_cjk(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}
