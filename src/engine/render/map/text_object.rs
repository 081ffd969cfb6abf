//! Lays out text objects in the game's own font.

use crate::base::{Rect, Vec2, vec2};
use crate::content::model::map::{HorizontalAlign, Text, VerticalAlign};
use crate::engine::render::text::{Align, Font, LINE_HEIGHT, TextStyle};
use crate::engine::render::{DrawList, Quad};

/// The font size in Tiled whose letters are as tall as ours at scale 1.
const FONT_SIZE: f32 = 11.0;
/// The row of a line, at scale 1, on which an underline goes.
const UNDERLINE_ROW: f32 = 10.0;
/// The row on which a strikeout goes.
const STRIKEOUT_ROW: f32 = 6.0;
/// Once the text of one map has this many quads, the rest is left out.
const MAX_QUADS: usize = 1 << 18;

/// Turns the text objects of one map into quads.
pub(crate) struct TextLayout<'a> {
    font: &'a Font,
    /// The quads of the latest text.
    list: DrawList,
    quads_left: usize,
}

impl<'a> TextLayout<'a> {
    pub(crate) fn new(font: &'a Font) -> Self {
        Self {
            font,
            list: DrawList::default(),
            quads_left: MAX_QUADS,
        }
    }

    /// The quads of `text` in a box of `size`, measured from the box's top left.
    pub(crate) fn lay_out(&mut self, text: &Text, size: Vec2) -> &[Quad] {
        self.list.clear();
        if self.quads_left == 0 {
            return &[];
        }
        let style = text_style(text);
        let max_width = if text.wrap && size.x > 0.0 {
            size.x
        } else {
            f32::INFINITY
        };
        let text_height = self.font.wrapped_size(&text.text, max_width, style).y;
        let x = size.x * style.align.anchor();
        let y = (size.y - text_height) * vertical_anchor(text.vertical);
        let position = vec2(x, y).floor();

        self.font
            .draw_wrapped(&mut self.list, &text.text, position, max_width, style);
        if text.bold {
            self.font.draw_wrapped(
                &mut self.list,
                &text.text,
                position + Vec2::X,
                max_width,
                style,
            );
        }
        let glyph_count = self.list.len();
        if text.underline {
            self.add_decoration(glyph_count, position.y, UNDERLINE_ROW, style);
        }
        if text.strikeout {
            self.add_decoration(glyph_count, position.y, STRIKEOUT_ROW, style);
        }
        self.quads_left = self.quads_left.saturating_sub(self.list.len());
        self.list.quads()
    }

    /// Adds a horizontal stroke on `row` of each line of text. The text is the list's first `glyph_count` quads.
    fn add_decoration(&mut self, glyph_count: usize, top: f32, row: f32, style: TextStyle) {
        let line_number = |glyph: &Quad| {
            let below_top = glyph.destination.center().y - top;
            (below_top / (LINE_HEIGHT * style.scale)).floor()
        };
        let glyphs = &self.list.quads()[..glyph_count];
        let mut strokes = Vec::new();
        for line in glyphs.chunk_by(|a, b| line_number(a) == line_number(b)) {
            let boxes = line.iter().map(|glyph| glyph.destination);
            let bounds = boxes.fold(line[0].destination, Rect::union);
            let y = top + (line_number(&line[0]) * LINE_HEIGHT + row) * style.scale;
            strokes.push(Rect::new(bounds.x, y, bounds.w, style.scale));
        }
        for stroke in strokes {
            self.list.fill(stroke, style.color);
        }
    }
}

fn text_style(text: &Text) -> TextStyle {
    // A pixel font stays legible only at whole scales.
    let scale = (text.pixel_size as f32 / FONT_SIZE).round().max(1.0);
    let mut style = TextStyle::new(scale, text.color);
    style.align = match text.horizontal {
        HorizontalAlign::Left | HorizontalAlign::Justify => Align::Left,
        HorizontalAlign::Center => Align::Center,
        HorizontalAlign::Right => Align::Right,
    };
    style
}

/// The fraction of a box's spare height that lies above the text.
fn vertical_anchor(align: VerticalAlign) -> f32 {
    match align {
        VerticalAlign::Top => 0.0,
        VerticalAlign::Center => 0.5,
        VerticalAlign::Bottom => 1.0,
    }
}
