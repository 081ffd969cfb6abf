//! Lays out text objects in the game's own font.

use crate::base::{Rect, Vec2, vec2};
use crate::content::model::map::{HorizontalAlign, Text, VerticalAlign};
use crate::engine::render::text::{Align, Font, LINE_HEIGHT, TextStyle};
use crate::engine::render::{DrawList, Quad};

/// The font size in Tiled whose letters are as tall as ours at scale 1.
const FONT_SIZE: f32 = 11.0;
/// The rows of a line, at scale 1, on which an underline and a strike go.
const UNDERLINE_ROW: f32 = 10.0;
const STRIKE_ROW: f32 = 6.0;
/// Text past this many letters in one map is left out.
const MAX_LETTERS: usize = 1 << 18;

pub struct Lettering<'a> {
    font: &'a Font,
    list: DrawList,
    letters_left: usize,
}

impl<'a> Lettering<'a> {
    pub fn new(font: &'a Font) -> Self {
        Self {
            font,
            list: DrawList::default(),
            letters_left: MAX_LETTERS,
        }
    }

    /// The quads of `text` in a box of `size`, measured from the box's top left.
    pub fn letters(&mut self, text: &Text, size: Vec2) -> &[Quad] {
        self.list.clear();
        if self.letters_left == 0 {
            return &[];
        }
        let (align, across) = match text.horizontal {
            HorizontalAlign::Left | HorizontalAlign::Justify => (Align::Left, 0.0),
            HorizontalAlign::Center => (Align::Center, 0.5),
            HorizontalAlign::Right => (Align::Right, 1.0),
        };
        let down = match text.vertical {
            VerticalAlign::Top => 0.0,
            VerticalAlign::Center => 0.5,
            VerticalAlign::Bottom => 1.0,
        };
        // A pixel font stays legible only at whole scales.
        let scale = (text.pixel_size as f32 / FONT_SIZE).round().max(1.0);
        let style = TextStyle {
            align,
            ..TextStyle::new(scale, text.color)
        };
        let room = if text.wrap && size.x > 0.0 {
            size.x
        } else {
            f32::INFINITY
        };
        let block = self.font.wrapped_size(&text.text, room, style);
        let at = vec2(size.x * across, (size.y - block.y) * down).floor();
        for stroke in 0..=u8::from(text.bold) {
            self.font.draw_wrapped(
                &mut self.list,
                &text.text,
                at + vec2(stroke.into(), 0.0),
                room,
                style,
            );
        }
        let letters = self.list.len();
        for (_, row) in [
            (text.underline, UNDERLINE_ROW),
            (text.strikeout, STRIKE_ROW),
        ]
        .into_iter()
        .filter(|(on, _)| *on)
        {
            self.rule_lines(letters, at.y, row, style);
        }
        self.letters_left = self.letters_left.saturating_sub(self.list.len());
        self.list.quads()
    }

    /// Draws a rule along each line of the list's first `letters` quads.
    fn rule_lines(&mut self, letters: usize, top: f32, row: f32, style: TextStyle) {
        let line_of = |quad: &Quad| {
            ((quad.destination.center().y - top) / (LINE_HEIGHT * style.scale)).floor()
        };
        let lines = self.list.quads()[..letters]
            .chunk_by(|a, b| line_of(a) == line_of(b))
            .map(|line| {
                let ink = line.iter().fold(line[0].destination, |ink, letter| {
                    ink.union(letter.destination)
                });
                Rect {
                    y: top + (line_of(&line[0]) * LINE_HEIGHT + row) * style.scale,
                    h: style.scale,
                    ..ink
                }
            });
        for rule in lines.collect::<Vec<_>>() {
            self.list.fill(rule, style.color);
        }
    }
}
