//! The two CSV charts: a line of times for each lane, or a grid with a row for each beat.

mod table;
mod write;

use std::sync::Arc;

use super::reading::{LANES, Reading, USUAL_LANES, excerpt, lines, number, song_time, try_number};
use crate::base::{Diagnostic, Result};
use crate::content::model::chart::{Chart, Note, Section, TempoMap};
use table::Row;
pub use write::write;

/// A second number below this on the first line is a time, not a tempo.
const SLOWEST_GRID_BPM: f64 = 20.0;

/// Whether a table is a chart and not a level, whose cells are all whole numbers.
pub fn recognise(text: &str) -> bool {
    let rows = table::rows(text).skip_while(Row::is_heading);
    let has_fraction = |cell: &str| cell.contains(['.', ',']) && try_number(cell).is_some();
    // Spares a large level the look at each of its cells.
    let may_have_one = ['.', ';', '\t', '"']
        .into_iter()
        .any(|mark| text.contains(mark));
    let is_grid = grid_header(rows.clone()).is_some() && has_only_grid_cells(rows.clone());
    is_grid || may_have_one && rows.flat_map(|row| row.cells()).any(has_fraction)
}

pub fn read(text: &str, reading: &mut Reading) -> Result<()> {
    let all = table::rows(text);
    let is_heading = |row: &Row| row.is_heading() || row.is_blank();
    let heading = all
        .clone()
        .take_while(is_heading)
        .filter(Row::is_heading)
        .last();
    let rows = all.skip_while(move |row| heading.is_some_and(|heading| row.line <= heading.line));
    let Some(first) = rows.clone().find(|row| !row.is_blank()) else {
        return Err(Diagnostic::error(
            "there are no notes: each line lists a lane's times, such as 1.0, 1.5",
        ));
    };
    if let Some(heading) = heading {
        reading.guess(format_args!(
            "the text down to line {} is a heading",
            heading.line
        ));
        reading.song.omitted.add("the heading");
    }
    if lines(text).any(|(_, line)| table::is_comment(line)) {
        reading.song.omitted.add("comments");
    }
    // With more rows than there can be lanes, it is a grid whatever has strayed into it.
    let is_long = || {
        rows.clone()
            .filter(|row| !row.is_blank())
            .nth(LANES.max as usize)
            .is_some()
    };
    match grid_header(rows.clone()).filter(|_| is_long() || has_only_grid_cells(rows.clone())) {
        Some((offset, bpm)) => read_grid(
            rows.filter(|row| row.line > first.line),
            offset,
            bpm,
            reading,
        ),
        None if heading.is_some() && rows.clone().next().is_some_and(|row| row.is_blank()) => {
            let cause = "the empty line under the heading may be a gap or an empty lane; delete the heading";
            Err(Diagnostic::error(cause).at_line(first.line - 1))
        }
        None => read_seconds(rows, reading),
    }
}

/// The offset and tempo, if the rows start as a grid does.
fn grid_header<'a>(rows: impl Iterator<Item = Row<'a>>) -> Option<(f64, f64)> {
    let mut rows = rows.filter(|row| !row.is_blank()).peekable();
    let mut header = rows.next()?.cells().filter(|cell| !cell.is_empty());
    let (offset, bpm) = (try_number(header.next()?)?, try_number(header.next()?)?);
    let is_grid = header.next().is_none() && bpm >= SLOWEST_GRID_BPM && rows.peek().is_some();
    is_grid.then_some((offset, bpm))
}

/// Whether `0` and `1` are the only numbers below the first row. A cell that is no number is a slip in either form.
fn has_only_grid_cells<'a>(rows: impl Iterator<Item = Row<'a>>) -> bool {
    let mut cells = rows
        .filter(|row| !row.is_blank())
        .skip(1)
        .flat_map(|row| row.cells());
    cells.all(|cell| matches!(cell, "0" | "1" | "") || try_number(cell).is_none())
}

fn read_grid<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    offset: f64,
    bpm: f64,
    reading: &mut Reading,
) -> Result<()> {
    reading.guess(format_args!(
        "a grid with a row for each beat, as it starts with an offset and a tempo of {bpm}"
    ));
    let mut lanes = USUAL_LANES;
    for (beat, row) in rows.enumerate() {
        let mut read_row = || {
            for (lane, cell) in row.cells().enumerate().filter(|(_, cell)| !cell.is_empty()) {
                if !matches!(cell, "0" | "1") {
                    let cause = format!(
                        "cell {} must be 0 or 1, not '{}'; it is read as 0",
                        lane + 1,
                        excerpt(cell)
                    );
                    reading.warn(row.line, cause);
                    continue;
                }
                lanes = lanes.max(lane + 1);
                LANES.check(lanes as u64)?;
                if cell == "1" {
                    reading.add(Note::tap(
                        song_time(offset + 60.0 * beat as f64 / bpm)?,
                        lane as u8,
                    ))?;
                }
            }
            Ok(())
        };
        read_row().map_err(|error: Diagnostic| error.at_line(row.line))?;
    }
    let mut tempo = TempoMap::default();
    tempo.push(Section::without_bars(song_time(offset)?, bpm));
    reading.end_chart(Chart {
        lanes,
        tempo: Arc::new(tempo),
        ..Chart::default()
    })
}

fn read_seconds<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    reading: &mut Reading,
) -> Result<()> {
    reading.guess("a line of times in seconds for each lane, as it has not the form of a grid");
    warn_of_a_spoilt_grid(rows.clone(), reading);
    let mut lanes = USUAL_LANES;
    let mut notes = 0;
    let mut slips = 0;
    let mut first_slip = None;
    for (lane, row) in rows.enumerate() {
        for (index, cell) in row.cells().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let time = number(cell, format_args!("cell {}, a time in seconds,", index + 1))
                .and_then(song_time);
            let time = match time {
                Ok(time) => time,
                Err(cause) => {
                    reading.skip(row.line, &cause);
                    slips += 1;
                    first_slip.get_or_insert(cause.at_line(row.line));
                    continue;
                }
            };
            notes += 1;
            lanes = lanes.max(lane + 1);
            LANES
                .check(lanes as u64)
                .map_err(|error| Diagnostic::error(error.message + GRID_HINT).at_line(row.line))?;
            reading
                .add(Note::tap(time, lane as u8))
                .map_err(|error| error.at_line(row.line))?;
        }
    }
    // A table that is mostly words is not a chart with mistakes in it.
    if slips > notes
        && let Some(cause) = first_slip
    {
        return Err(cause);
    }
    reading.end_chart(Chart {
        lanes,
        ..Chart::default()
    })
}

const GRID_HINT: &str =
    "; a grid starts with 'offset,bpm' (20 bpm or more), and its other cells are 0 or 1";

/// A grid with one slip in it is a valid chart of times, but not the one that was meant.
fn warn_of_a_spoilt_grid<'a>(rows: impl Iterator<Item = Row<'a>>, reading: &mut Reading) {
    let zeros = |row: &Row| {
        row.cells()
            .take(LANES.max as usize)
            .filter(|cell| try_number(cell) == Some(0.0))
            .take(2)
            .count()
    };
    if let Some(row) = rows.take(LANES.max as usize).find(|row| zeros(row) > 1) {
        let cause =
            format!("this looks like a row of a grid, but is read as times in seconds{GRID_HINT}");
        reading.warn(row.line, cause);
    }
}
