//! Tile numbers as text.

use std::io::Write;

/// The 32 bits that `text` spells: signed or unsigned, perhaps with a fraction of zero as spreadsheets write it.
pub fn tile_bits(text: &str) -> Option<u32> {
    let whole = || {
        text.parse::<f64>()
            .ok()
            .filter(|number| number.fract() == 0.0)
            .map(|number| number as i64)
    };
    let number = text.parse::<i64>().ok().or_else(whole)?;
    u32::try_from(number)
        .ok()
        .or_else(|| i32::try_from(number).ok().map(i32::cast_unsigned))
}

/// Appends rows of numbers, with commas within a row and `between_rows` between them.
pub fn write_rows(
    out: &mut Vec<u8>,
    numbers: impl Iterator<Item = i64>,
    width: usize,
    between_rows: &[u8],
) {
    let mut column = 0;
    for number in numbers {
        match column {
            0 => {}
            _ if column < width => out.push(b','),
            _ => {
                out.extend_from_slice(between_rows);
                column = 0;
            }
        }
        column += 1;
        serde_json::to_writer(out.by_ref(), &number).expect("writing to memory cannot fail");
    }
}
