//! Finds the glyph of each character.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::atlas::{Glyph, LETTER_SPACING, pack_glyphs};
use super::fallback;
use crate::content::model::sprites::SpriteSheet;

/// The sheet starts with these: ASCII, Latin-1, Greek and Vietnamese.
const BLOCKS: [RangeInclusive<char>; 4] = [' '..='\u{7f}', '\u{a0}'..='ÿ', 'Ά'..='ώ', 'Ạ'..='ỹ'];
/// The glyphs that follow them.
const SYMBOLS: &str = "←↑→↓…♪♫–—−‘’“”•€★♥✓◀▶▲▼∞～〜ƠơƯư\u{fffd}";

/// Every glyph: those of the sheet, and those of the fallback fonts that have been asked for.
#[derive(Debug)]
pub(crate) struct GlyphTable {
    sheet_glyphs: FxHashMap<char, Glyph>,
    fallback_cache: Mutex<FxHashMap<char, Glyph>>,
}

impl GlyphTable {
    /// The glyphs in `sheet`.
    pub(crate) fn new(sheet: &SpriteSheet) -> Self {
        let characters = BLOCKS.into_iter().flatten().chain(SYMBOLS.chars());
        Self {
            sheet_glyphs: characters.zip(pack_glyphs(sheet)).collect(),
            fallback_cache: Mutex::default(),
        }
    }

    /// The glyph of `character`, or a box if no font has one.
    #[inline]
    pub(crate) fn get(&self, character: char) -> Cow<'_, Glyph> {
        match self.sheet_glyphs.get(&character) {
            Some(glyph) => Cow::Borrowed(glyph),
            None => Cow::Owned(self.cached_fallback(character)),
        }
    }

    /// How far `character` moves the pen.
    pub(crate) fn advance(&self, character: char) -> f32 {
        self.get(character).advance()
    }

    /// The width of `line`.
    pub(crate) fn width(&self, line: &[char]) -> f32 {
        let advance: f32 = line.iter().map(|&character| self.advance(character)).sum();
        (advance - LETTER_SPACING).max(0.0)
    }

    /// How many characters from the start of `line` fit in `max_width`.
    pub(crate) fn count_fitting(&self, line: &[char], max_width: f32) -> usize {
        let mut width = -LETTER_SPACING;
        for (count, &character) in line.iter().enumerate() {
            width += self.advance(character);
            let fits = width <= max_width;
            if !fits {
                return count;
            }
        }
        line.len()
    }

    fn cached_fallback(&self, character: char) -> Glyph {
        let mut cache = self
            .fallback_cache
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let glyph = cache
            .entry(character)
            .or_insert_with(|| self.find_fallback(character));
        glyph.clone()
    }

    fn find_fallback(&self, character: char) -> Glyph {
        if character.is_whitespace() {
            return Glyph::default();
        }
        fallback::glyph(character)
            .or_else(|| self.plain_form(character))
            .or_else(|| self.sheet_glyph(char::REPLACEMENT_CHARACTER))
            .unwrap_or_default()
    }

    /// The glyph of a character's compatibility decomposition, such as `A` for `𝐀`.
    fn plain_form(&self, character: char) -> Option<Glyph> {
        let plain = character.nfkd().next()?;
        self.sheet_glyph(plain).or_else(|| fallback::glyph(plain))
    }

    fn sheet_glyph(&self, character: char) -> Option<Glyph> {
        self.sheet_glyphs.get(&character).cloned()
    }
}
