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

use crate::base::{IVec2, ivec2, vec2};
use crate::content::model::picture::Picture;
use crate::content::model::sprites::SpriteSheet;

/// Asked in this order, so that kanji take their Japanese forms.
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

/// A sheet whose one frame is `character`, anchored at the top of the line.
pub fn sheet_of(character: char) -> Option<SpriteSheet> {
    // The fonts' codes have 16 bits, and the last one ends their tables.
    u16::try_from(character)
        .ok()
        .filter(|&code| code < u16::MAX)?;
    let mut canvas = Canvas(Picture::new(CANVAS_SIZE));
    let ink = FontColor::Transparent(BinaryColor::On);
    FONTS.iter().find(|font| {
        font.render(
            character,
            BASELINE,
            VerticalPosition::Baseline,
            ink,
            &mut canvas,
        )
        .is_ok()
    })?;
    Some(SpriteSheet {
        anchor: vec2(0.0, LINE_TOP as f32),
        ..SpriteSheet::cut(Arc::new(canvas.0), CANVAS_SIZE)
    })
}

struct Canvas(Picture);

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(CANVAS_SIZE.x as u32, CANVAS_SIZE.y as u32)
    }
}

impl DrawTarget for Canvas {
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
