//! One CSV file of tile ids, as Tiled, spreadsheets and people write them.

use unicode_normalization::UnicodeNormalization;

use crate::base::limits::{self, Limit};
use crate::base::{Diagnostic, IVec2, PixelRect, Place, Result, ivec2};
use crate::content::formats::level::numbers::tile_bits;
use crate::content::formats::text;
use crate::content::model::map::Gid;

const SIDE: Limit = Limit {
    max: 1 << 20,
    what: "cells in a row or a column",
};
/// An id past this is a slip such as -2, which would read as a huge id with every flip.
const HIGHEST_ID: u32 = 1 << 24;

/// A rectangle of tiles.
pub struct Table {
    pub size: IVec2,
    pub gids: Vec<Gid>,
    /// A line of words above the first row.
    pub title: Option<String>,
    pub has_comments: bool,
}

#[derive(Clone, Copy)]
struct Row {
    /// Its fields, blank ones too.
    length: u32,
    /// Its fields up to the last that is not blank.
    filled: u32,
}

/// The rows as they are read, each as long as it is.
#[derive(Default)]
struct Rows {
    gids: Vec<Gid>,
    rows: Vec<Row>,
    title: Option<String>,
    has_comments: bool,
    has_minus_one: bool,
    has_inner_blank: bool,
}

impl Table {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let text = text::unicode(bytes);
        let delimiter = delimiter_of(&text);
        // The parser holds a whole row, so lengths are checked first.
        limits::CELLS.check(memchr::memchr_iter(delimiter, text.as_bytes()).count() as u64)?;
        for (line, number) in text
            .split(['\n', '\r'])
            .zip(1..)
            .filter(|(line, _)| line.len() as u64 > SIDE.max)
        {
            SIDE.check(memchr::memchr_iter(delimiter, line.as_bytes()).count() as u64)
                .map_err(|error| error.at_line(number))?;
        }
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let (mut rows, mut record) = (Rows::default(), csv::ByteRecord::new());
        while reader
            .read_byte_record(&mut record)
            .map_err(Diagnostic::error)?
        {
            let fields = record
                .iter()
                .filter(|field| delimiter != b' ' || !field.is_empty());
            rows.add(fields).map_err(|(column, error)| {
                // The parser's own position is that of any blank lines before the row.
                let end = text.as_bytes()[..reader.position().byte() as usize]
                    .trim_ascii_end()
                    .len();
                match Place::from_offset(text.as_bytes(), end) {
                    Place::Column(line, _) => error.at(Place::Column(line, column)),
                    _ => error,
                }
            })?;
        }
        rows.into_table()
    }

    pub fn area(&self) -> PixelRect {
        PixelRect::at(IVec2::ZERO, self.size)
    }
}

impl Rows {
    /// Adds a row. An error comes with its column, counted in fields as a spreadsheet shows them.
    fn add<'a>(
        &mut self,
        fields: impl Iterator<Item = &'a [u8]>,
    ) -> Result<(), (usize, Diagnostic)> {
        let (start, mut filled, mut word) = (self.gids.len(), 0, None);
        for (index, field) in fields.map(<[u8]>::trim_ascii).enumerate() {
            let gid = if field.is_empty() {
                Some(Gid::EMPTY)
            } else {
                tile(field)
            };
            match gid {
                Some(gid) if !field.is_empty() => {
                    self.has_minus_one |= gid.is_empty();
                    self.has_inner_blank |= filled < index;
                    filled = index + 1;
                }
                None if word.is_none() => word = Some((index + 1, String::from_utf8_lossy(field))),
                _ => {}
            }
            self.gids.push(gid.unwrap_or_default());
        }
        if let Some((column, word)) = word {
            // A spreadsheet's errors start with `#` too, but with no space after it.
            if column == 1 && word.starts_with("# ") {
                self.has_comments = true;
                self.gids.truncate(start);
                return Ok(());
            }
            let is_title = filled == 0
                && word.contains(char::is_alphabetic)
                && self.rows.iter().all(|row| row.filled == 0);
            if !is_title {
                let message = format!(
                    "'{word:.20}' is not a tile id; ids are whole numbers from 0, and -1 or nothing is empty"
                );
                return Err((column, Diagnostic::error(message)));
            }
            self.title.get_or_insert_with(|| word.into_owned());
            self.gids.clear();
            self.rows.clear();
            return Ok(());
        }
        let row = Row {
            length: (self.gids.len() - start) as u32,
            filled: filled as u32,
        };
        // A line of white space, or the gap under a title, is no row.
        if filled == 0 && (row.length <= 1 || self.title.is_some() && self.rows.is_empty()) {
            self.gids.truncate(start);
            return Ok(());
        }
        self.rows.push(row);
        limits::CELLS
            .check(self.gids.len() as u64)
            .and(SIDE.check(self.rows.len() as u64))
            .map_err(|error| (1, error))
    }

    fn into_table(mut self) -> Result<Table> {
        let widest = |measure: fn(&Row) -> u32| self.rows.iter().map(measure).max().unwrap_or(0);
        let (mut width, filled_width) = (widest(|row| row.length), widest(|row| row.filled));
        if self.has_minus_one || !self.has_inner_blank && filled_width > 0 {
            // Blanks are not how this file says "empty", so those around the numbers are a spreadsheet's padding.
            width = filled_width;
            self.rows.truncate(
                self.rows
                    .iter()
                    .rposition(|row| row.filled > 0)
                    .map_or(0, |last| last + 1),
            );
        } else if filled_width + 1 == width {
            // A trailing comma on each row.
            width = filled_width;
        }
        let size = ivec2(width as i32, self.rows.len() as i32);
        let count = PixelRect::at(IVec2::ZERO, size).area();
        limits::CELLS.check(count)?;
        if count == 0 {
            return Err(Diagnostic::error("there are no rows of tile ids"));
        }
        if self.rows.iter().any(|row| row.length != width) {
            let (ragged, mut start) = (
                std::mem::replace(&mut self.gids, vec![Gid::EMPTY; count as usize]),
                0,
            );
            for (row, cells) in self.rows.iter().zip(self.gids.chunks_mut(width as usize)) {
                cells[..row.filled as usize]
                    .copy_from_slice(&ragged[start..][..row.filled as usize]);
                start += row.length as usize;
            }
        }
        self.gids.truncate(count as usize);
        Ok(Table {
            size,
            gids: self.gids,
            title: self.title,
            has_comments: self.has_comments,
        })
    }
}

/// What stands between the numbers on the first lines that start with one.
fn delimiter_of(text: &str) -> u8 {
    let is_row = |line: &&str| {
        !line.is_empty()
            && !line
                .bytes()
                .take(200)
                .any(|byte| byte.is_ascii_alphabetic() || byte == b'#')
    };
    let rows: Vec<_> = text
        .split(['\n', '\r'])
        .take(200)
        .filter(is_row)
        .take(8)
        .collect();
    let is_used = |delimiter: &u8| {
        rows.iter()
            .any(|row| row.trim().as_bytes().contains(delimiter))
    };
    // Commas come after semicolons, beside which they are decimal marks.
    b";,\t| ".iter().copied().find(is_used).unwrap_or(b',')
}

#[inline]
fn tile(field: &[u8]) -> Option<Gid> {
    let bits = match field {
        b"-1" => u32::MAX,
        _ if field.len() < 10 && field.iter().all(u8::is_ascii_digit) => field
            .iter()
            .fold(0, |number, digit| number * 10 + u32::from(digit - b'0')),
        _ => typed_tile_bits(field)?,
    };
    match Gid(bits) {
        Gid(u32::MAX) => Some(Gid::EMPTY),
        id => (id.number() <= HIGHEST_ID).then_some(Gid(bits + 1)),
    }
}

/// A number with full-width digits, a true minus sign, a spreadsheet's apostrophe or stray quotes.
fn typed_tile_bits(field: &[u8]) -> Option<u32> {
    let text = str::from_utf8(field).ok().filter(|text| text.len() < 64)?;
    tile_bits(text).or_else(|| {
        let plain: String = text
            .nfkc()
            .map(|character| {
                if "\u{2212}\u{2013}".contains(character) {
                    '-'
                } else {
                    character
                }
            })
            .collect();
        let plain = plain.trim().trim_matches(['\'', '"']).trim();
        tile_bits(
            plain
                .strip_suffix(",0")
                .or(plain.strip_suffix(",00"))
                .unwrap_or(plain),
        )
    })
}
