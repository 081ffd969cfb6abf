//! Glyphs, and the texture atlas that holds their pictures.

use std::sync::Arc;

use crate::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2};
use crate::content::model::picture::{Picture, Pixel, premultiply};
use crate::content::model::sprites::SpriteSheet;
use crate::engine::render::Quad;

/// The pixels between two glyphs.
pub(crate) const LETTER_SPACING: f32 = 1.0;
const SPACE_WIDTH: f32 = 2.0;
const OUTLINE_WIDTH: i32 = 1;
const ATLAS_COLUMNS: i32 = 16;

/// The two pictures of a glyph.
#[derive(Clone, Copy)]
pub(crate) enum GlyphPart {
    /// The glyph itself.
    Fill,
    /// The glyph grown by a pixel, which is drawn behind the fill.
    Outline,
}

/// One character's pictures. The default is a space.
#[derive(Clone, Debug, Default)]
pub(crate) struct Glyph {
    /// Fills are in its upper half, and their outlines at the same places in its lower half.
    atlas: Option<Arc<Picture>>,
    /// Where the fill is in the atlas.
    fill: PixelRect,
    /// The distance from the top of the line down to the fill.
    top: f32,
}

impl Glyph {
    /// How far it moves the pen.
    pub(crate) fn advance(&self) -> f32 {
        let width = if self.fill.is_empty() {
            SPACE_WIDTH
        } else {
            self.fill.w as f32
        };
        LETTER_SPACING + width
    }

    /// The quad that draws it with the pen at the top of the line. A space has none.
    pub(crate) fn quad(&self, part: GlyphPart, pen: Vec2, scale: f32) -> Option<Quad> {
        let atlas = self.atlas.as_ref()?;
        let mut source = self.fill;
        let mut offset = Vec2::Y * self.top;
        if let GlyphPart::Outline = part {
            source = outline_around(self.fill, atlas.size());
            offset -= OUTLINE_WIDTH as f32;
        }
        let destination = Rect::at(pen + offset * scale, source.size().as_vec2() * scale);
        Some(Quad::new(atlas, source, destination))
    }
}

/// A glyph for each frame of `sheet`. They share one atlas, so that a line of them is drawn in one batch.
pub(crate) fn pack_glyphs(sheet: &SpriteSheet) -> Vec<Glyph> {
    let count = sheet.frames.len() as i32;
    let columns = count.min(ATLAS_COLUMNS);
    let rows = (count + ATLAS_COLUMNS - 1) / ATLAS_COLUMNS;
    let cell_size = sheet.frame(0).size() + 2 * OUTLINE_WIDTH;
    let mut builder = AtlasBuilder::new(cell_size * ivec2(columns, 2 * rows));

    let mut glyphs = Vec::new();
    for (index, frame) in (0..).zip(&sheet.frames) {
        let cell = ivec2(index % ATLAS_COLUMNS, index / ATLAS_COLUMNS);
        let corner = cell * cell_size + OUTLINE_WIDTH;
        let fill = builder.add_glyph(&sheet.picture, *frame, corner);
        glyphs.push(Glyph {
            atlas: None,
            fill,
            top: (fill.y - corner.y) as f32 - sheet.anchor.y,
        });
    }

    let atlas = Arc::new(Picture::from_pixels(builder.size, builder.pixels));
    for glyph in &mut glyphs {
        if !glyph.fill.is_empty() {
            glyph.atlas = Some(Arc::clone(&atlas));
        }
    }
    glyphs
}

/// The part of an atlas that holds the outline of `fill`.
fn outline_around(fill: PixelRect, atlas_size: IVec2) -> PixelRect {
    fill.grown(OUTLINE_WIDTH).moved(ivec2(0, atlas_size.y / 2))
}

struct AtlasBuilder {
    size: IVec2,
    pixels: Vec<Pixel>,
}

impl AtlasBuilder {
    fn new(size: IVec2) -> Self {
        let pixels = vec![0; size.element_product() as usize];
        Self { size, pixels }
    }

    /// Paints the glyph in `frame` at `corner`, and its outline. Returns the tight box around the fill.
    fn add_glyph(&mut self, picture: &Picture, frame: PixelRect, corner: IVec2) -> PixelRect {
        let mut bounds = PixelRect::default();
        for point in frame.points() {
            if picture.pixel(point.x, point.y) == 0 {
                continue;
            }
            let dot = PixelRect::at(corner + point - frame.min(), IVec2::ONE);
            self.paint_white(dot);
            self.paint_white(outline_around(dot, self.size));
            bounds = bounds.union(dot);
        }
        bounds
    }

    fn paint_white(&mut self, area: PixelRect) {
        for point in area.points() {
            self.pixels[(point.y * self.size.x + point.x) as usize] = premultiply(Color::WHITE);
        }
    }
}
