//! Reads a grid CSV: a first line of `offset,bpm`, and then a row of zeros and ones for each beat.

use std::sync::Arc;

use super::table::{CsvRow, CsvTable};
use crate::base::Result;
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::formats::chart::limits::LANES;
use crate::content::formats::chart::values::{DEFAULT_LANES, excerpt, song_time, try_number};
use crate::content::model::chart::{Chart, Note, Section, TempoMap};

/// A smaller second number on the first line is a time, and not a tempo.
const MIN_BPM: f64 = 20.0;

/// The first line of a grid.
#[derive(Clone, Copy)]
pub(crate) struct GridHeader {
    /// The time of the first beat, in seconds.
    offset: f64,
    bpm: f64,
}

impl GridHeader {
    /// The header, if the table starts with one and has more rows.
    pub(crate) fn read(table: CsvTable) -> Option<Self> {
        let mut rows = table.filled_rows();
        let mut cells = rows.next()?.cells().filter(|cell| !cell.is_empty());
        let offset = try_number(cells.next()?)?;
        let bpm = try_number(cells.next()?)?;
        let is_header = cells.next().is_none() && bpm >= MIN_BPM && rows.next().is_some();
        is_header.then_some(Self { offset, bpm })
    }
}

/// Whether `0` and `1` are the only numbers below the first row. A cell that is no number is a mistake in either kind.
pub(crate) fn has_only_zeros_and_ones(table: CsvTable) -> bool {
    let mut cells = table.filled_rows().skip(1).flat_map(CsvRow::cells);
    cells.all(|cell| matches!(cell, "0" | "1" | "") || try_number(cell).is_none())
}

/// Reads `beats`, the rows below the header.
pub(crate) fn read(header: GridHeader, beats: CsvTable, builder: &mut SongBuilder) -> Result<()> {
    let GridHeader { offset, bpm } = header;
    builder.song.add_guess(format!(
        "a grid with a row for each beat, as it starts with an offset and a tempo of {bpm}"
    ));
    let mut lanes = DEFAULT_LANES;
    for (beat, row) in beats.rows().enumerate() {
        let seconds = offset + 60.0 * beat as f64 / bpm;
        let width = read_row(row, seconds, builder).map_err(|error| error.at_line(row.line))?;
        lanes = lanes.max(width);
    }
    let mut tempo = TempoMap::default();
    tempo.push(Section::without_bars(song_time(offset)?, bpm));
    builder.end_chart(Chart {
        lanes,
        tempo: Arc::new(tempo),
        ..Chart::default()
    })
}

/// Adds the notes of one beat, and returns how many lanes its row has.
fn read_row(row: CsvRow, seconds: f64, builder: &mut SongBuilder) -> Result<usize> {
    let mut width = 0;
    for (lane, cell) in row.filled_cells() {
        let column = lane + 1;
        if cell != "0" && cell != "1" {
            let cell = excerpt(cell);
            let message = format!("cell {column} must be 0 or 1, not '{cell}'; it is read as 0");
            builder.warn(row.line, message);
            continue;
        }
        width = column;
        LANES.check(width as u64)?;
        if cell == "1" {
            builder.add_note(Note::tap(song_time(seconds)?, lane as u8))?;
        }
    }
    Ok(width)
}
