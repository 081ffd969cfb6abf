//! Measures and draws text.

use std::fmt::Display;
use std::sync::Arc;

use super::atlas::GlyphPart;
use super::buffer::{CharBuffer, ELLIPSIS};
use super::glyphs::GlyphTable;
use super::style::{TextEdge, TextStyle};
use super::wrap::WrappedLines;
use crate::base::{Vec2, vec2};
use crate::content::model::sprites::SpriteSheet;
use crate::engine::render::DrawList;

/// The height of a line at scale 1. Capitals fill the 7 rows below the top 2.
pub const LINE_HEIGHT: f32 = 12.0;

/// More characters than fill a screen. Text is cut here, so a huge title costs a frame no more than a long one.
const MAX_CHARACTERS: usize = 2048;

type TextBuffer = CharBuffer<MAX_CHARACTERS>;

/// Measures and draws text. Clones share their glyphs.
///
/// A position is the top of the first line, at the left, middle or right as the style says.
#[derive(Clone, Debug)]
pub struct Font {
    glyphs: Arc<GlyphTable>,
}

impl Font {
    /// The font in `sheet`, whose order of glyphs `assets/sprites.toml` describes.
    pub fn new(sheet: &SpriteSheet) -> Self {
        Self {
            glyphs: Arc::new(GlyphTable::new(sheet)),
        }
    }

    /// The width of `text` on one line at scale 1.
    pub fn width(&self, text: impl Display) -> f32 {
        self.glyphs.width(&TextBuffer::new(text))
    }

    /// Draws `text` on one line and returns its width.
    pub fn draw(&self, list: &mut DrawList, text: impl Display, at: Vec2, style: TextStyle) -> f32 {
        self.draw_line(list, &TextBuffer::new(text), at, style)
    }

    /// Draws `text` on one line, cut short with an ellipsis if it is wider than `max_width`, and returns its width.
    pub fn draw_fitted(
        &self,
        list: &mut DrawList,
        text: impl Display,
        at: Vec2,
        max_width: f32,
        style: TextStyle,
    ) -> f32 {
        let mut text = TextBuffer::new(text);
        let unscaled_width = max_width / style.scale;
        if self.glyphs.count_fitting(&text, unscaled_width) < text.len() {
            if self.glyphs.width(&[ELLIPSIS]) > unscaled_width {
                return 0.0;
            }
            let width_before_ellipsis = unscaled_width - self.glyphs.advance(ELLIPSIS);
            let count = self.glyphs.count_fitting(&text, width_before_ellipsis);
            text.ellipsize(count);
        }
        self.draw_line(list, &text, at, style)
    }

    /// Draws `text` in lines no wider than `max_width` and returns the size of the block.
    pub fn draw_wrapped(
        &self,
        list: &mut DrawList,
        text: impl Display,
        at: Vec2,
        max_width: f32,
        style: TextStyle,
    ) -> Vec2 {
        let text = TextBuffer::new(text);
        let mut size = Vec2::ZERO;
        for line in self.wrap(&text, max_width, style) {
            let width = self.draw_line(list, line, at + vec2(0.0, size.y), style);
            size.x = size.x.max(width);
            size.y += LINE_HEIGHT * style.scale;
        }
        size
    }

    /// The size of the block that [`Self::draw_wrapped`] draws.
    pub fn wrapped_size(&self, text: impl Display, max_width: f32, style: TextStyle) -> Vec2 {
        let text = TextBuffer::new(text);
        let mut size = Vec2::ZERO;
        for line in self.wrap(&text, max_width, style) {
            size.x = size.x.max(self.line_width(line, style));
            size.y += LINE_HEIGHT * style.scale;
        }
        size
    }

    pub(super) fn wrap<'a>(
        &'a self,
        text: &'a [char],
        max_width: f32,
        style: TextStyle,
    ) -> WrappedLines<'a> {
        WrappedLines::new(&self.glyphs, text, max_width / style.scale)
    }

    pub(super) fn line_width(&self, line: &[char], style: TextStyle) -> f32 {
        self.glyphs.width(line) * style.scale
    }

    /// Draws `line` with its edge, and returns its width.
    pub(super) fn draw_line(
        &self,
        list: &mut DrawList,
        line: &[char],
        at: Vec2,
        style: TextStyle,
    ) -> f32 {
        let width = self.line_width(line, style);
        let start = vec2(at.x - width * style.align.anchor(), at.y).floor();
        let edge_style = style.colored(style.edge_color());
        match style.edge {
            TextEdge::None => {}
            TextEdge::Shadow => {
                let shadow_start = start + vec2(0.0, style.scale);
                self.draw_glyphs(list, line, GlyphPart::Fill, shadow_start, edge_style);
            }
            TextEdge::Outline => {
                self.draw_glyphs(list, line, GlyphPart::Outline, start, edge_style)
            }
        }
        self.draw_glyphs(list, line, GlyphPart::Fill, start, style);
        width
    }

    fn draw_glyphs(
        &self,
        list: &mut DrawList,
        line: &[char],
        part: GlyphPart,
        start: Vec2,
        style: TextStyle,
    ) {
        let mut pen = start;
        for &character in line {
            let glyph = self.glyphs.get(character);
            if let Some(quad) = glyph.quad(part, pen, style.scale) {
                list.push(quad.colored(style.color));
            }
            pen.x += glyph.advance() * style.scale;
        }
    }
}
