//! One CSV file of tile ids, as Tiled, spreadsheets and people write them.

use std::path::Path;

use super::tile_id::parse_tile;
use crate::base::limits::{self, Limit};
use crate::base::{Diagnostic, IVec2, PixelRect, Place, Result, ivec2};
use crate::content::formats::{Files, text};
use crate::content::model::map::Gid;

const TABLE_SIDE: Limit = Limit {
    max: 1 << 20,
    what: "cells in a row or a column",
};
/// In the order in which they are tried. Semicolons come first, because beside them a comma is a decimal mark.
const DELIMITERS: [u8; 5] = *b";,\t| ";
/// The delimiter is sought in this many rows of numbers.
const SAMPLE_ROWS: usize = 8;
/// Those rows are sought among this many lines, and each line is judged by this many bytes.
const SAMPLE_LIMIT: usize = 200;

/// A rectangle of tiles.
pub(crate) struct TileTable {
    /// Width and height in cells; at least 1.
    pub size: IVec2,
    /// Row by row.
    pub gids: Vec<Gid>,
    /// A line of words above the first row.
    pub title: Option<String>,
    /// Whether any line starts with `# `.
    pub has_comments: bool,
}

impl TileTable {
    /// Reads and parses a file.
    pub(crate) fn read(files: &dyn Files, path: &Path) -> Result<Self> {
        Self::parse(&files.read(path)?)
    }

    /// Parses a file's content.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self> {
        let text = text::unicode(bytes);
        let delimiter = detect_delimiter(&text);
        check_field_counts(&text, delimiter)?;
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let mut builder = TableBuilder::default();
        let mut record = csv::ByteRecord::new();
        while reader
            .read_byte_record(&mut record)
            .map_err(Diagnostic::error)?
        {
            // Several spaces in a row are one delimiter.
            let is_field = |field: &&[u8]| delimiter != b' ' || !field.is_empty();
            if let Err(RowError { column, error }) = builder.add_row(record.iter().filter(is_field))
            {
                let line = last_line_before(&text, reader.position().byte() as usize);
                return Err(error.at(Place::Column(line, column)));
            }
        }
        builder.finish()
    }

    /// Its cells, from (0, 0).
    pub(crate) fn area(&self) -> PixelRect {
        PixelRect::at(IVec2::ZERO, self.size)
    }
}

/// Collects rows of any length, and then makes a rectangle of them.
#[derive(Default)]
struct TableBuilder {
    /// The fields of all rows, one after the other.
    gids: Vec<Gid>,
    rows: Vec<RowLength>,
    title: Option<String>,
    has_comments: bool,
    has_minus_one: bool,
    /// Whether some blank field has a number to its right.
    has_inner_blank: bool,
}

/// How many fields a row has.
#[derive(Clone, Copy)]
struct RowLength {
    /// All of them, blank ones too.
    fields: u32,
    /// Those up to the last number.
    filled: u32,
}

/// A field that is not a tile id.
struct TextField<'a> {
    column: usize,
    bytes: &'a [u8],
}

struct RowError {
    /// From 1, and counted in fields, as a spreadsheet shows them.
    column: usize,
    error: Diagnostic,
}

impl TableBuilder {
    fn add_row<'a>(&mut self, fields: impl Iterator<Item = &'a [u8]>) -> Result<(), RowError> {
        let start = self.gids.len();
        let mut filled = 0;
        let mut first_text = None;
        for (index, field) in fields.enumerate() {
            let bytes = field.trim_ascii();
            if bytes.is_empty() {
                self.gids.push(Gid::EMPTY);
            } else if let Some(gid) = parse_tile(bytes) {
                self.gids.push(gid);
                self.has_minus_one |= gid.is_empty();
                self.has_inner_blank |= filled < index;
                filled = index + 1;
            } else if first_text.is_none() {
                let column = index + 1;
                first_text = Some(TextField { column, bytes });
            }
        }
        let length = RowLength {
            fields: (self.gids.len() - start) as u32,
            filled: filled as u32,
        };
        if let Some(field) = first_text {
            self.gids.truncate(start);
            return self.add_line_of_text(&field, length);
        }
        if self.is_gap(length) {
            self.gids.truncate(start);
            return Ok(());
        }
        self.rows.push(length);
        self.check_size()
            .map_err(|error| RowError { column: 1, error })
    }

    /// Takes a line with text in it as a comment or as the title. Any other such line is an error.
    fn add_line_of_text(
        &mut self,
        field: &TextField<'_>,
        length: RowLength,
    ) -> Result<(), RowError> {
        let text = String::from_utf8_lossy(field.bytes);
        // A spreadsheet's errors start with `#` too, but with no space after it.
        if field.column == 1 && text.starts_with("# ") {
            self.has_comments = true;
            return Ok(());
        }
        let is_before_all_numbers =
            length.filled == 0 && self.rows.iter().all(|row| row.filled == 0);
        if is_before_all_numbers && text.contains(char::is_alphabetic) {
            if self.title.is_none() {
                self.title = Some(text.into_owned());
            }
            self.gids.clear();
            self.rows.clear();
            return Ok(());
        }
        Err(RowError {
            column: field.column,
            error: Diagnostic::error(format!(
                "'{text:.20}' is not a tile id; ids are whole numbers from 0, and -1 or nothing is empty"
            )),
        })
    }

    /// A line of white space is no row, and nor is a blank row under the title.
    fn is_gap(&self, length: RowLength) -> bool {
        let is_under_title = self.title.is_some() && self.rows.is_empty();
        length.filled == 0 && (length.fields <= 1 || is_under_title)
    }

    fn check_size(&self) -> Result<()> {
        limits::CELLS.check(self.gids.len() as u64)?;
        TABLE_SIDE.check(self.rows.len() as u64)
    }

    fn finish(mut self) -> Result<TileTable> {
        let size = self.size_without_padding();
        let cell_count = PixelRect::at(IVec2::ZERO, size).area();
        limits::CELLS.check(cell_count)?;
        if cell_count == 0 {
            return Err(Diagnostic::error("there are no rows of tile ids"));
        }
        self.rows.truncate(size.y as usize);
        if self.rows.iter().any(|row| row.fields != size.x as u32) {
            self.gids = self.rows_at_width(size.x as usize);
        }
        self.gids.truncate(cell_count as usize);
        Ok(TileTable {
            size,
            gids: self.gids,
            title: self.title,
            has_comments: self.has_comments,
        })
    }

    /// Blank fields below and to the right of all numbers are cells only if the file uses blanks for "empty".
    fn size_without_padding(&self) -> IVec2 {
        let mut all = ivec2(0, self.rows.len() as i32);
        let mut filled = IVec2::ZERO;
        for (row, row_number) in self.rows.iter().zip(1..) {
            all.x = all.x.max(row.fields as i32);
            if row.filled > 0 {
                filled = filled.max(ivec2(row.filled as i32, row_number));
            }
        }
        let has_numbers = filled.x > 0;
        let blank_means_empty = !self.has_minus_one && (self.has_inner_blank || !has_numbers);
        if !blank_means_empty {
            return filled;
        }
        let has_trailing_commas = all.x == filled.x + 1;
        if has_trailing_commas {
            all.x = filled.x;
        }
        all
    }

    /// The cells with each row padded or cut to `width`. Only blanks are cut.
    fn rows_at_width(&self, width: usize) -> Vec<Gid> {
        let mut gids = vec![Gid::EMPTY; width * self.rows.len()];
        let mut start = 0;
        for (row, cells) in self.rows.iter().zip(gids.chunks_mut(width)) {
            let filled = row.filled as usize;
            cells[..filled].copy_from_slice(&self.gids[start..start + filled]);
            start += row.fields as usize;
        }
        gids
    }
}

/// What stands between the numbers in the first rows.
fn detect_delimiter(text: &str) -> u8 {
    let first_lines = text.split(['\n', '\r']).take(SAMPLE_LIMIT);
    let rows = first_lines.filter(|line| is_row_of_numbers(line));
    let sample: Vec<&str> = rows.take(SAMPLE_ROWS).map(str::trim).collect();
    for delimiter in DELIMITERS {
        if sample.iter().any(|row| row.as_bytes().contains(&delimiter)) {
            return delimiter;
        }
    }
    b','
}

fn is_row_of_numbers(line: &str) -> bool {
    let mut start = line.bytes().take(SAMPLE_LIMIT);
    !line.is_empty() && !start.any(|byte| byte.is_ascii_alphabetic() || byte == b'#')
}

/// The CSV parser holds a whole row in memory, so the limits are checked before it runs.
fn check_field_counts(text: &str, delimiter: u8) -> Result<()> {
    let count_fields = |text: &str| memchr::memchr_iter(delimiter, text.as_bytes()).count() as u64;
    limits::CELLS.check(count_fields(text))?;
    for (line, line_number) in text.split(['\n', '\r']).zip(1..) {
        if line.len() as u64 > TABLE_SIDE.max {
            let result = TABLE_SIDE.check(count_fields(line));
            result.map_err(|error| error.at_line(line_number))?;
        }
    }
    Ok(())
}

/// The number of the line on which the row that ends at `offset` ends.
///
/// The parser's own line number would be that of any blank lines before the row.
fn last_line_before(text: &str, offset: usize) -> usize {
    let before = text.as_bytes()[..offset].trim_ascii_end();
    memchr::memchr_iter(b'\n', before).count() + 1
}
