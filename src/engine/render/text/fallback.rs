//! Glyphs that the game's own font lacks, from the bitmap fonts of the `u8g2-fonts` crate.
//!
//! `assets/font-credits.txt` gives their licences.

use std::convert::Infallible;
use std::sync::Arc;

use embedded_graphics_core::Pixel;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::atlas::{Glyph, pack_glyphs};
use crate::base::{IVec2, ivec2, vec2};
use crate::content::model::picture::Picture;
use crate::content::model::sprites::SpriteSheet;

/// They are tried in this order, so that kanji take their Japanese forms.
static FONTS: [FontRenderer; 6] = [
    FontRenderer::new::<fonts::u8g2_font_6x12_te>(),
    FontRenderer::new::<fonts::u8g2_font_6x12_t_cyrillic>(),
    FontRenderer::new::<fonts::u8g2_font_6x12_t_symbols>(),
    FontRenderer::new::<fonts::u8g2_font_b12_t_japanese3>(),
    FontRenderer::new::<fonts::u8g2_font_gulim11_t_korean2>(),
    FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_all>(),
];

const CANVAS_SIZE: IVec2 = ivec2(16, 16);
/// Where a line starts on the canvas, which leaves room for glyphs that reach outside it.
const LINE_TOP: i32 = 2;
const BASELINE: Point = Point::new(1, LINE_TOP + 9);

/// The glyph of `character` in the first font that has one.
pub(crate) fn glyph(character: char) -> Option<Glyph> {
    // The fonts' codes have 16 bits, and the last one marks the end of their tables.
    if u32::from(character) >= u32::from(u16::MAX) {
        return None;
    }
    let mut canvas = GlyphCanvas(Picture::new(CANVAS_SIZE));
    let color = FontColor::Transparent(BinaryColor::On);
    for font in &FONTS {
        let rendered = font.render(
            character,
            BASELINE,
            VerticalPosition::Baseline,
            color,
            &mut canvas,
        );
        if rendered.is_ok() {
            let mut sheet = SpriteSheet::cut(Arc::new(canvas.0), CANVAS_SIZE);
            sheet.anchor = vec2(0.0, LINE_TOP as f32);
            return pack_glyphs(&sheet).pop();
        }
    }
    None
}

/// A picture that the fonts can draw on.
struct GlyphCanvas(Picture);

impl OriginDimensions for GlyphCanvas {
    fn size(&self) -> Size {
        Size::new(CANVAS_SIZE.x as u32, CANVAS_SIZE.y as u32)
    }
}

impl DrawTarget for GlyphCanvas {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, _) in pixels {
            if self.0.bounds().contains(ivec2(x, y)) {
                self.0.pixels_mut()[(y * CANVAS_SIZE.x + x) as usize] = u32::MAX;
            }
        }
        Ok(())
    }
}
