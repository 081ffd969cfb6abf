//! Reads the lane form of TJA, in which each line is a measure and each of its fields is a lane.

use super::cursor::TimeCursor;
use super::line::{TjaLine, TjaLineKind};
use crate::base::Result;
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::formats::chart::limits::LANES;
use crate::content::formats::chart::values::DEFAULT_LANES;
use crate::content::model::chart::Note;

/// Adds a chart's notes to `builder`, and returns its number of lanes.
pub(crate) fn read(
    body: &[TjaLine],
    cursor: &mut TimeCursor,
    builder: &mut SongBuilder,
) -> Result<usize> {
    let mut lanes = DEFAULT_LANES;
    for line in body {
        match line.kind {
            TjaLineKind::Header { .. } => {}
            TjaLineKind::Command { name, argument } => cursor
                .run_command(line.number, name, argument, builder)
                .map_err(|error| error.at_line(line.number))?,
            TjaLineKind::Notes(text) => {
                let fields = read_measure(text, cursor, builder)
                    .map_err(|error| error.at_line(line.number))?;
                lanes = lanes.max(fields);
            }
        }
    }
    Ok(lanes)
}

/// Returns how many fields the measure has.
fn read_measure(text: &str, cursor: &mut TimeCursor, builder: &mut SongBuilder) -> Result<usize> {
    let is_separator = |character: char| character == ',' || character.is_whitespace();
    let mut lane = 0;
    for field in text.split(is_separator).filter(|field| !field.is_empty()) {
        LANES.check(lane as u64 + 1)?;
        read_field(field, lane as u8, cursor, builder)?;
        lane += 1;
    }
    cursor.advance_measure()?;
    Ok(lane)
}

/// A field's characters divide the measure evenly.
fn read_field(field: &str, lane: u8, cursor: &TimeCursor, builder: &mut SongBuilder) -> Result<()> {
    let length = field.chars().count() as f64;
    for (index, symbol) in field.chars().enumerate() {
        match symbol {
            '1' => {}
            '2'..='9' => builder.omitted.add("the digits 2 to 9 (they become 1)"),
            _ => continue,
        }
        let time = cursor.time_ahead(index as f64 / length)?;
        builder.add_note(Note::tap(time, lane))?;
    }
    Ok(())
}
