//! The lane form: each line is a measure, and each of its fields a lane.

use super::Line;
use super::cursor::Cursor;
use crate::base::Result;
use crate::content::formats::chart::reading::{LANES, Reading, USUAL_LANES};
use crate::content::model::chart::Note;

/// Reads a block's notes, and gives its number of lanes.
pub fn read(block: &[(usize, Line)], cursor: &mut Cursor, reading: &mut Reading) -> Result<usize> {
    let mut lanes = USUAL_LANES;
    for &(number, line) in block {
        match line {
            Line::Header(..) => Ok(()),
            Line::Command(word, argument) => cursor.obey(number, word, argument, reading),
            Line::Notes(text) => {
                read_measure(text, cursor, reading).map(|fields| lanes = lanes.max(fields))
            }
        }
        .map_err(|error| error.at_line(number))?;
    }
    Ok(lanes)
}

fn read_measure(text: &str, cursor: &mut Cursor, reading: &mut Reading) -> Result<usize> {
    let mut lane = 0;
    for field in text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|field| !field.is_empty())
    {
        LANES.check(lane as u64 + 1)?;
        let length = field.chars().count() as f64;
        for (index, symbol) in field
            .chars()
            .enumerate()
            .filter(|(_, symbol)| ('1'..='9').contains(symbol))
        {
            if symbol != '1' {
                reading.omitted.add("the digits 2 to 9 (they become 1)");
            }
            reading.add(Note::tap(
                cursor.time_ahead(index as f64 / length)?,
                lane as u8,
            ))?;
        }
        lane += 1;
    }
    cursor.advance(0.0, 1.0)?;
    Ok(lane)
}
