//! The two kinds of CSV chart: a line of times for each lane, or a grid with a row for each beat.

mod grid;
mod seconds;
mod table;
mod write;

use super::builder::SongBuilder;
use super::limits::LANES;
use super::values::{numbered_lines, try_number};
use crate::base::{Diagnostic, Result};
use grid::GridHeader;
use table::CsvTable;
pub(crate) use write::write;

/// Whether a table is a chart. If not, it is a level, whose cells are all whole numbers.
pub(crate) fn recognise(text: &str) -> bool {
    let table = CsvTable::new(text).below_first_headings();
    let is_grid = GridHeader::read(table).is_some() && grid::has_only_zeros_and_ones(table);
    is_grid || has_fraction(text, table)
}

fn has_fraction(text: &str, table: CsvTable) -> bool {
    // A decimal comma needs quotes or another separator. This check spares a large level the look at each cell.
    let marks = ['.', ';', '\t', '"'];
    if !marks.into_iter().any(|mark| text.contains(mark)) {
        return false;
    }
    let mut cells = table.rows().flat_map(|row| row.cells());
    cells.any(|cell| cell.contains(['.', ',']) && try_number(cell).is_some())
}

pub(crate) fn read(text: &str, builder: &mut SongBuilder) -> Result<()> {
    let whole_table = CsvTable::new(text);
    let heading_end = whole_table.last_heading_line();
    let table = whole_table.below(heading_end.unwrap_or(0));
    let Some(first_row) = table.filled_rows().next() else {
        let message = "there are no notes: each line lists a lane's times, such as 1.0, 1.5";
        return Err(Diagnostic::error(message));
    };
    if let Some(line) = heading_end {
        let guess = format!("the text down to line {line} is a heading");
        builder.song.add_guess(guess);
        builder.song.omitted.add("the heading");
    }
    if numbered_lines(text).any(|(_, line)| table::is_comment(line)) {
        builder.song.omitted.add("comments");
    }

    if let Some(header) = GridHeader::read(table)
        && (has_more_rows_than_lanes(table) || grid::has_only_zeros_and_ones(table))
    {
        return grid::read(header, table.below(first_row.line), builder);
    }
    let starts_blank = table.rows().next().is_some_and(|row| row.is_blank());
    if heading_end.is_some() && starts_blank {
        let message =
            "the empty line under the heading may be a gap or an empty lane; delete the heading";
        return Err(Diagnostic::error(message).at_line(first_row.line - 1));
    }
    seconds::read(table, builder)
}

/// Such a table can only be a grid, even if it has a mistake in it.
fn has_more_rows_than_lanes(table: CsvTable) -> bool {
    table.filled_rows().nth(LANES.max as usize).is_some()
}
