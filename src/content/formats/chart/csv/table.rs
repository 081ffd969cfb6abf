//! Splits a CSV chart into rows and cells. CSV libraries skip empty lines, which have a meaning in a chart.

use crate::content::formats::chart::values::{numbered_lines, try_number};

/// The rows of a text below some line. They are split off as they are needed, since a table may be a large level.
#[derive(Clone, Copy)]
pub(crate) struct CsvTable<'a> {
    text: &'a str,
    separator: char,
    skipped_lines: usize,
}

impl<'a> CsvTable<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            text,
            separator: find_separator(text),
            skipped_lines: 0,
        }
    }

    /// The same table without the lines up to and including `line`.
    pub(crate) fn below(self, line: usize) -> Self {
        Self {
            skipped_lines: line,
            ..self
        }
    }

    /// The same table without the headings that it starts with.
    pub(crate) fn below_first_headings(self) -> Self {
        match self.rows().take_while(CsvRow::is_heading).last() {
            Some(heading) => self.below(heading.line),
            None => self,
        }
    }

    /// The line of the last heading above the first row of numbers.
    pub(crate) fn last_heading_line(self) -> Option<usize> {
        let last_heading = self.filled_rows().take_while(CsvRow::is_heading).last()?;
        Some(last_heading.line)
    }

    /// Every row, blank or not. Comments are not rows.
    pub(crate) fn rows(self) -> impl Iterator<Item = CsvRow<'a>> {
        numbered_lines(self.text)
            .skip(self.skipped_lines)
            .filter(|(_, text)| !is_comment(text))
            .map(move |(line, text)| CsvRow {
                line,
                text,
                separator: self.separator,
            })
    }

    /// The rows that are not blank.
    pub(crate) fn filled_rows(self) -> impl Iterator<Item = CsvRow<'a>> {
        self.rows().filter(|row| !row.is_blank())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct CsvRow<'a> {
    pub line: usize,
    text: &'a str,
    separator: char,
}

impl<'a> CsvRow<'a> {
    /// Its cells, trimmed and without their quotes.
    pub(crate) fn cells(self) -> impl Iterator<Item = &'a str> {
        let mut is_quoted = false;
        let ends_cell = move |character| {
            if character == '"' {
                is_quoted = !is_quoted;
            }
            character == self.separator && !is_quoted
        };
        let cells = self.text.split(ends_cell);
        cells.map(|cell| cell.trim().trim_matches('"').trim())
    }

    /// The cells that are not empty, each with its column from 0.
    pub(crate) fn filled_cells(self) -> impl Iterator<Item = (usize, &'a str)> {
        self.cells()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.cells().all(str::is_empty)
    }

    /// Whether it holds words and no number, like a title or the names of columns.
    fn is_heading(&self) -> bool {
        !self.is_blank() && !self.cells().any(is_meant_as_number)
    }
}

/// This includes mistakes such as `inf` and `1.5s`, which get an error of their own.
fn is_meant_as_number(cell: &str) -> bool {
    try_number(cell).is_some()
        || cell.parse::<f64>().is_ok()
        || cell.starts_with(|first: char| first.is_ascii_digit())
}

/// A comment has a space after its `#`, unlike a spreadsheet's `#N/A`.
pub(crate) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("# ")
}

/// A semicolon or a tab if a line of numbers has one, and otherwise a comma.
fn find_separator(text: &str) -> char {
    for (_, line) in numbered_lines(text) {
        let line = line.trim();
        // A tab after a comma only lines the columns up.
        let separator = if line.contains(';') {
            ';'
        } else if line.contains('\t') && !line.contains(",\t") {
            '\t'
        } else {
            continue;
        };
        if !is_comment(line) && !line.contains(char::is_alphabetic) {
            return separator;
        }
    }
    ','
}
