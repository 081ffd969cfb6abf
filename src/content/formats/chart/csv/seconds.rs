//! Reads a seconds CSV, in which each line lists the times of one lane's notes.

use super::table::CsvTable;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::formats::chart::limits::LANES;
use crate::content::formats::chart::values::{DEFAULT_LANES, number, song_time, try_number};
use crate::content::model::chart::{Chart, Note};

/// Added to the messages that a grid with a mistake in it can cause.
const GRID_HINT: &str =
    "; a grid starts with 'offset,bpm' (20 bpm or more), and its other cells are 0 or 1";

pub(crate) fn read(table: CsvTable, builder: &mut SongBuilder) -> Result<()> {
    let guess = "a line of times in seconds for each lane, as it has not the form of a grid";
    builder.song.add_guess(guess.to_owned());
    warn_if_meant_as_grid(table, builder);

    let mut lanes = DEFAULT_LANES;
    let mut good_cells = 0;
    let mut bad_cells = 0;
    let mut first_error = None;
    for (lane, row) in table.rows().enumerate() {
        for (column, cell) in row.filled_cells() {
            match read_time(cell, column) {
                Ok(time) => {
                    add_tap(time, lane, builder).map_err(|error| error.at_line(row.line))?;
                    lanes = lanes.max(lane + 1);
                    good_cells += 1;
                }
                Err(error) => {
                    builder.warn_skipped(row.line, &error);
                    first_error.get_or_insert(error.at_line(row.line));
                    bad_cells += 1;
                }
            }
        }
    }
    // A table that is mostly words is not a chart with mistakes in it.
    if bad_cells > good_cells
        && let Some(error) = first_error
    {
        return Err(error);
    }
    builder.end_chart(Chart {
        lanes,
        ..Chart::default()
    })
}

fn read_time(cell: &str, column: usize) -> Result<Micros> {
    let seconds = number(
        cell,
        format_args!("cell {}, a time in seconds,", column + 1),
    )?;
    song_time(seconds)
}

fn add_tap(time: Micros, lane: usize, builder: &mut SongBuilder) -> Result<()> {
    if let Err(error) = LANES.check(lane as u64 + 1) {
        return Err(Diagnostic::error(error.message + GRID_HINT));
    }
    builder.add_note(Note::tap(time, lane as u8))
}

/// A grid with one wrong number is a valid list of times, but not the chart that was meant. Repeated zeros show it.
fn warn_if_meant_as_grid(table: CsvTable, builder: &mut SongBuilder) {
    let max_lanes = LANES.max as usize;
    for row in table.rows().take(max_lanes) {
        let cells = row.cells().take(max_lanes);
        let zeros = cells.filter(|cell| try_number(cell) == Some(0.0)).count();
        if zeros > 1 {
            let message = "this looks like a row of a grid, but is read as times in seconds";
            builder.warn(row.line, format_args!("{message}{GRID_HINT}"));
            return;
        }
    }
}
