//! Rows and cells. An empty line has a meaning in a chart, and CSV libraries skip those.

use crate::content::formats::chart::reading::{lines, try_number};

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    text: &'a str,
    separator: char,
}

impl<'a> Row<'a> {
    /// Trimmed, and without their quotes.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let (separator, mut quoted) = (self.separator, false);
        let ends_cell = move |character| {
            quoted ^= character == '"';
            character == separator && !quoted
        };
        self.text
            .split(ends_cell)
            .map(|cell| cell.trim().trim_matches('"').trim())
    }

    pub fn is_blank(&self) -> bool {
        self.cells().all(str::is_empty)
    }

    /// Whether it holds words and no number, as a title or the names of columns do.
    pub fn is_heading(&self) -> bool {
        let is_words = |cell: &str| {
            try_number(cell).is_none()
                && cell.parse::<f64>().is_err()
                && !cell.starts_with(|c: char| c.is_ascii_digit())
        };
        !self.is_blank() && self.cells().all(is_words)
    }
}

/// A comment has a space after its `#`, which a spreadsheet's `#N/A` has not.
pub fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("# ")
}

/// The rows, but for comments.
pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    let kept = lines(text).filter(|(_, text)| !is_comment(text));
    // A tab after a comma only lines the columns up.
    let is_tabbed = |text: &str| text.contains('\t') && !text.contains(",\t");
    let other = |text: &str| {
        text.contains(';')
            .then_some(';')
            .or(is_tabbed(text).then_some('\t'))
    };
    let of_numbers =
        |(_, text): (_, &str)| other(text.trim()).filter(|_| !text.contains(char::is_alphabetic));
    let separator = kept.clone().find_map(of_numbers).unwrap_or(',');
    kept.map(move |(line, text)| Row {
        line,
        text,
        separator,
    })
}
