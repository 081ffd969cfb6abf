//! The picture and width of each character.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use unicode_normalization::char::decompose_compatible;

use super::other_scripts;
use crate::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2};
use crate::content::model::picture::{Picture, premultiply};
use crate::content::model::sprites::SpriteSheet;
use crate::engine::render::Quad;

/// The sheet starts with these: ASCII, Latin-1, Greek and Vietnamese.
const BLOCKS: [RangeInclusive<char>; 4] = [' '..='\u{7f}', '\u{a0}'..='ÿ', 'Ά'..='ώ', 'Ạ'..='ỹ'];
/// The glyphs that follow them.
const SYMBOLS: &str = "←↑→↓…♪♫–—−‘’“”•€★♥✓◀▶▲▼∞～〜ƠơƯư\u{fffd}";
/// The pixels between two glyphs.
const GAP: f32 = 1.0;
const SPACE_WIDTH: f32 = 2.0;

/// The two pictures of a glyph.
#[derive(Clone, Copy)]
pub enum Pass {
    /// The glyph itself.
    Ink,
    /// The glyph grown by a pixel, which outlines it from behind.
    Halo,
}

/// One character's pictures. The default is a space.
#[derive(Clone, Debug, Default)]
pub struct Glyph {
    /// Ink in the upper half, halos in the lower.
    atlas: Option<Arc<Picture>>,
    ink: PixelRect,
    /// From the top of the line down to the ink.
    top: f32,
}

impl Glyph {
    /// How far it moves the pen.
    pub fn advance(&self) -> f32 {
        GAP + if self.ink.is_empty() {
            SPACE_WIDTH
        } else {
            self.ink.w as f32
        }
    }

    /// The quad that draws it with the pen at the top of the line; none for a space.
    pub fn quad(&self, pass: Pass, pen: Vec2, scale: f32) -> Option<Quad> {
        let atlas = self.atlas.as_ref()?;
        let (source, margin) = match pass {
            Pass::Ink => (self.ink, 0.0),
            Pass::Halo => (self.ink.grown(1).moved(ivec2(0, atlas.size().y / 2)), 1.0),
        };
        let corner = pen + (Vec2::Y * self.top - margin) * scale;
        Some(Quad::new(
            atlas,
            source,
            Rect::at(corner, source.size().as_vec2() * scale),
        ))
    }

    /// The glyphs in the frames of `sheet`, on one atlas so that a line of them is drawn in one batch.
    fn all_in(sheet: &SpriteSheet) -> Vec<Self> {
        const COLUMNS: i32 = 16;
        let count = sheet.frames.len() as i32;
        let cell = sheet.frame(0).size() + 2;
        let half = cell * ivec2(count.min(COLUMNS), (count + COLUMNS - 1) / COLUMNS);
        let mut pixels = vec![0; 2 * half.element_product() as usize];
        let mut paint = |place: IVec2| {
            pixels[(place.y * half.x + place.x) as usize] = premultiply(Color::WHITE)
        };
        let mut boxes = Vec::new();
        for (index, frame) in (0..).zip(&sheet.frames) {
            let corner = cell * ivec2(index % COLUMNS, index / COLUMNS) + 1;
            let mut ink = PixelRect::default();
            for point in frame
                .points()
                .filter(|point| sheet.picture.pixel(point.x, point.y) != 0)
            {
                let dot = PixelRect::at(corner + point - frame.min(), IVec2::ONE);
                paint(dot.min());
                dot.grown(1)
                    .moved(ivec2(0, half.y))
                    .points()
                    .for_each(&mut paint);
                ink = ink.union(dot);
            }
            boxes.push((ink, (ink.y - corner.y) as f32 - sheet.anchor.y));
        }
        let atlas = Arc::new(Picture::from_pixels(half * ivec2(1, 2), pixels));
        let glyph = |(ink, top): (PixelRect, f32)| Self {
            atlas: (!ink.is_empty()).then(|| atlas.clone()),
            ink,
            top,
        };
        boxes.into_iter().map(glyph).collect()
    }
}

/// Every glyph: those of the sheet, and those of other scripts that have been asked for.
#[derive(Debug)]
pub struct Glyphs {
    own: FxHashMap<char, Glyph>,
    borrowed: Mutex<FxHashMap<char, Option<Glyph>>>,
    missing: Glyph,
}

impl Glyphs {
    /// The glyphs in `sheet`.
    pub fn new(sheet: &SpriteSheet) -> Self {
        let order = BLOCKS.into_iter().flatten().chain(SYMBOLS.chars());
        let own: FxHashMap<char, Glyph> = order.zip(Glyph::all_in(sheet)).collect();
        let missing = own
            .get(&char::REPLACEMENT_CHARACTER)
            .cloned()
            .unwrap_or_default();
        Self {
            own,
            borrowed: Mutex::default(),
            missing,
        }
    }

    /// Whether `character` shows as more than a box.
    pub fn has(&self, character: char) -> bool {
        self.own.contains_key(&character) || self.borrowed(character).is_some()
    }

    /// Calls `visit` with the glyph of `character`.
    pub fn with<T>(&self, character: char, visit: impl FnOnce(&Glyph) -> T) -> T {
        match self.own.get(&character) {
            Some(glyph) => visit(glyph),
            None => visit(self.borrowed(character).as_ref().unwrap_or(&self.missing)),
        }
    }

    /// How far `character` moves the pen.
    pub fn advance(&self, character: char) -> f32 {
        self.with(character, Glyph::advance)
    }

    /// The width of `line`.
    pub fn width(&self, line: &[char]) -> f32 {
        (line
            .iter()
            .map(|&character| self.advance(character))
            .sum::<f32>()
            - GAP)
            .max(0.0)
    }

    /// How many characters from the start of `line` fit in `room`.
    pub fn count_fitting(&self, line: &[char], room: f32) -> usize {
        let mut width = -GAP;
        let fits = |character: &&char| {
            width += self.advance(**character);
            width <= room
        };
        line.iter().take_while(fits).count()
    }

    fn borrowed(&self, character: char) -> Option<Glyph> {
        let mut cache = self.borrowed.lock().unwrap_or_else(PoisonError::into_inner);
        cache
            .entry(character)
            .or_insert_with(|| self.look_up(character))
            .clone()
    }

    /// A character that no font has shows as its plain form if there is one, such as `A` for `𝐀`.
    fn look_up(&self, character: char) -> Option<Glyph> {
        if character.is_whitespace() {
            return Some(Glyph::default());
        }
        let from_crate = |character| Glyph::all_in(&other_scripts::sheet_of(character)?).pop();
        from_crate(character).or_else(|| {
            let mut plain = None;
            decompose_compatible(character, |part| plain = plain.or(Some(part)));
            plain.and_then(|plain| self.own.get(&plain).cloned().or_else(|| from_crate(plain)))
        })
    }
}
