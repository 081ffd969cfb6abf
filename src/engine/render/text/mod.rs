//! Text in the game's pixel font.
//!
//! Latin letters come from the `font` sprite sheet and other scripts from bitmap fonts in a crate. Nothing here
//! allocates, except the first time that a character from outside the sheet is seen.

mod block;
mod characters;
mod glyphs;
mod other_scripts;
mod style;
mod wrap;

use std::fmt::Display;
use std::sync::Arc;

pub use self::block::TextBlock;
use self::characters::{Characters, ELLIPSIS};
use self::glyphs::{Glyphs, Pass};
pub use self::style::{Align, Edge, TextStyle};
use super::DrawList;
use crate::base::{Vec2, vec2};
use crate::content::model::sprites::SpriteSheet;

/// The height of a line at scale 1. Capitals fill the 7 rows below the top 2.
pub const LINE_HEIGHT: f32 = 12.0;

/// Measures and draws text. Clones share their glyphs.
///
/// A position is the top of the first line, at the left, middle or right as the style says.
#[derive(Clone, Debug)]
pub struct Font {
    glyphs: Arc<Glyphs>,
}

impl Font {
    /// The font in `sheet`, whose order of glyphs `assets/sprites.toml` describes.
    pub fn new(sheet: &SpriteSheet) -> Self {
        Self {
            glyphs: Arc::new(Glyphs::new(sheet)),
        }
    }

    /// Whether every character of `text` has a glyph, so that none shows as a box.
    pub fn covers(&self, text: impl Display) -> bool {
        Characters::of(text)
            .iter()
            .all(|&character| self.glyphs.has(character))
    }

    /// The width of `text` on one line at scale 1.
    pub fn width(&self, text: impl Display) -> f32 {
        self.glyphs.width(&Characters::of(text))
    }

    /// Draws `text` on one line and returns its width.
    pub fn draw(&self, list: &mut DrawList, text: impl Display, at: Vec2, style: TextStyle) -> f32 {
        self.draw_line(list, &Characters::of(text), at, style)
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
        let mut characters = Characters::of(text);
        let room = max_width / style.scale;
        if self.glyphs.count_fitting(&characters, room) < characters.len() {
            if self.glyphs.width(&[ELLIPSIS]) > room {
                return 0.0;
            }
            characters.cut(
                self.glyphs
                    .count_fitting(&characters, room - self.glyphs.advance(ELLIPSIS)),
            );
        }
        self.draw_line(list, &characters, at, style)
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
        self.stack_lines(text, max_width, style, |line, top| {
            self.draw_line(list, line, at + vec2(0.0, top), style)
        })
    }

    /// The size of the block that [`Self::draw_wrapped`] draws.
    pub fn wrapped_size(&self, text: impl Display, max_width: f32, style: TextStyle) -> Vec2 {
        self.stack_lines(text, max_width, style, |line, _| {
            self.glyphs.width(line) * style.scale
        })
    }

    fn stack_lines(
        &self,
        text: impl Display,
        max_width: f32,
        style: TextStyle,
        mut width_of: impl FnMut(&[char], f32) -> f32,
    ) -> Vec2 {
        wrap::lines(&self.glyphs, &Characters::of(text), max_width / style.scale).fold(
            Vec2::ZERO,
            |size, line| {
                vec2(
                    size.x.max(width_of(line, size.y)),
                    size.y + LINE_HEIGHT * style.scale,
                )
            },
        )
    }

    fn draw_line(&self, list: &mut DrawList, line: &[char], at: Vec2, style: TextStyle) -> f32 {
        let width = self.glyphs.width(line) * style.scale;
        let start = vec2(at.x - width * style.align.share(), at.y).floor();
        let mut paint = |pass, mut pen: Vec2, color| {
            for &character in line {
                self.glyphs.with(character, |glyph| {
                    if let Some(quad) = glyph.quad(pass, pen, style.scale) {
                        list.push(quad.colored(color));
                    }
                    pen.x += glyph.advance() * style.scale;
                });
            }
        };
        match style.edge {
            Edge::None => {}
            Edge::Shadow => paint(
                Pass::Ink,
                start + vec2(0.0, style.scale),
                style.edge_color(),
            ),
            Edge::Outline => paint(Pass::Halo, start, style.edge_color()),
        }
        paint(Pass::Ink, start, style.color);
        width
    }
}
