//! Comma-separated numbers and base64, decoded as their text streams past.

use super::digits::{STRIDE, Stride};
use crate::base::{Diagnostic, PixelRect, Result};
use crate::content::formats::level::tiled::source::{Source, parse_gid};
use crate::content::model::map::Gid;

/// No tile number is written with more bytes than this, white space aside.
const LONGEST_NUMBER: usize = 40;

/// Fills cells from comma-separated numbers.
pub struct Numbers {
    area: PixelRect,
    gids: Vec<Gid>,
    count: usize,
    /// The start of a number that the last piece of text ended in.
    carried: Vec<u8>,
}

impl Numbers {
    pub fn new(area: PixelRect, gids: Vec<Gid>) -> Self {
        Self {
            area,
            gids,
            count: 0,
            carried: Vec::new(),
        }
    }

    pub fn feed(&mut self, text: &[u8]) -> Result<()> {
        let Some(first_comma) = memchr::memchr(b',', text) else {
            return self.carry(text);
        };
        self.carry(&text[..first_comma])?;
        self.push_carried()?;
        let (mut start, mut is_odd) = (first_comma + 1, false);
        for from in (start..text.len()).step_by(STRIDE) {
            let stride = Stride::at(text, from);
            let (mut commas, mut oddities) = (stride.commas, stride.oddities);
            let room = self
                .gids
                .get_mut(self.count..self.count + commas.count_ones() as usize);
            if let Some(room) = room.filter(|_| commas != 0 && oddities == 0 && !is_odd) {
                (start, self.count) = (from + commas.ilog2() as usize + 1, self.count + room.len());
                for gid in room {
                    *gid = Gid(stride.number_before(commas.trailing_zeros()));
                    commas &= commas - 1;
                }
            }
            while commas != 0 {
                let (index, so_far) = (commas.trailing_zeros(), commas ^ (commas - 1));
                match self.gids.get_mut(self.count) {
                    Some(gid) if !is_odd && oddities & so_far == 0 => {
                        *gid = Gid(stride.number_before(index))
                    }
                    _ => self.store(&text[start..from + index as usize])?,
                }
                (commas, oddities, is_odd) = (commas & !so_far, oddities & !so_far, false);
                (start, self.count) = (from + index as usize + 1, self.count + 1);
            }
            is_odd |= oddities != 0;
        }
        self.carry(&text[start..])
    }

    pub fn finish(mut self) -> Result<Vec<Gid>> {
        if !self.carried.is_empty() {
            self.push_carried()?;
        }
        if self.count < self.gids.len() {
            Err(wrong_count(self.area, Some(self.count)))
        } else {
            Ok(self.gids)
        }
    }

    fn carry(&mut self, text: &[u8]) -> Result<()> {
        for &byte in text {
            // One space of a run is enough to keep `1 2` from reading as 12.
            if !byte.is_ascii_whitespace()
                || self
                    .carried
                    .last()
                    .is_some_and(|last| !last.is_ascii_whitespace())
            {
                self.carried.push(byte);
            }
            if self.carried.len() > LONGEST_NUMBER {
                return Err(self.not_a_number(&self.carried));
            }
        }
        Ok(())
    }

    fn push_carried(&mut self) -> Result<()> {
        let mut carried = std::mem::take(&mut self.carried);
        self.store(&carried)?;
        carried.clear();
        (self.carried, self.count) = (carried, self.count + 1);
        Ok(())
    }

    #[inline(never)]
    fn store(&mut self, text: &[u8]) -> Result<()> {
        let gid = str::from_utf8(text)
            .ok()
            .and_then(parse_gid)
            .ok_or_else(|| self.not_a_number(text))?;
        *self
            .gids
            .get_mut(self.count)
            .ok_or_else(|| wrong_count(self.area, None))? = gid;
        Ok(())
    }

    fn not_a_number(&self, text: &[u8]) -> Diagnostic {
        let width = self.area.w.max(1) as usize;
        let (x, y) = (
            self.area.x + (self.count % width) as i32,
            self.area.y + (self.count / width) as i32,
        );
        let text = String::from_utf8_lossy(text.trim_ascii());
        Diagnostic::error(format!(
            "cell {x},{y} is '{text:.20}', which is not a tile number"
        ))
    }
}

/// The complaint about data with `found` tiles, or with too many if that is none.
#[cold]
pub fn wrong_count(area: PixelRect, found: Option<usize>) -> Diagnostic {
    let found = found.map_or("more".to_owned(), |count| count.to_string());
    Diagnostic::error(format!(
        "{}x{} cells need {} tiles, but its data has {found}",
        area.w,
        area.h,
        area.area()
    ))
}

/// Decodes base64 that may be broken into lines and may lack its padding.
#[derive(Default)]
pub struct Base64 {
    pending: Vec<u8>,
    decoded: Vec<u8>,
}

impl Base64 {
    /// The bytes that an element's text spells, and whether a child of the element was entered.
    pub fn read_all(source: &mut dyn Source) -> Result<(Vec<u8>, bool)> {
        let (mut base64, mut all) = (Self::default(), Vec::new());
        let mut store = |bytes: &[u8]| {
            all.extend_from_slice(bytes);
            Ok(())
        };
        let has_child = source.advance(&mut |text| base64.feed(text, &mut store))?;
        base64.finish(&mut store)?;
        Ok((all, has_child))
    }

    pub fn feed(&mut self, text: &[u8], store: &mut impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        for piece in text.chunks(1 << 14) {
            if piece
                .iter()
                .fold(false, |spaced, byte| spaced | (*byte <= b' '))
            {
                self.pending
                    .extend(piece.iter().filter(|byte| !byte.is_ascii_whitespace()));
            } else {
                self.pending.extend_from_slice(piece);
            }
            // The last group is held back, since it alone may be padded.
            let whole = self.pending.len().saturating_sub(1) / 4 * 4;
            if whole > 0 {
                self.decoded.clear();
                base64_simd::STANDARD_NO_PAD
                    .decode_append(&self.pending[..whole], &mut self.decoded)
                    .map_err(not_base64)?;
                self.pending.drain(..whole);
                store(&self.decoded)?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self, store: &mut impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        match base64_simd::forgiving_decode_inplace(&mut self.pending).map_err(not_base64)? {
            [] => Ok(()),
            last => store(last),
        }
    }
}

fn not_base64(_: base64_simd::Error) -> Diagnostic {
    Diagnostic::error("its data is not valid base64")
}
