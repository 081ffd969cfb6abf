//! Tile numbers as text.

/// The 32 bits that `text` spells: signed or unsigned, perhaps with a fraction of zero as spreadsheets write it.
pub(crate) fn tile_bits(text: &str) -> Option<u32> {
    let number = parse_whole_number(text)?;
    if number < 0 {
        i32::try_from(number).ok().map(i32::cast_unsigned)
    } else {
        u32::try_from(number).ok()
    }
}

/// Appends rows of `width` numbers, with commas within a row and `between_rows` between them.
pub(crate) fn write_rows(
    out: &mut Vec<u8>,
    numbers: impl Iterator<Item = i64>,
    width: usize,
    between_rows: &[u8],
) {
    let mut column = 0;
    for number in numbers {
        if column > 0 && column < width {
            out.push(b',');
        } else if column > 0 {
            out.extend_from_slice(between_rows);
            column = 0;
        }
        // serde_json formats a number without the overhead of `write!`, and a layer can have millions.
        serde_json::to_writer(&mut *out, &number).expect("writing to memory cannot fail");
        column += 1;
    }
}

fn parse_whole_number(text: &str) -> Option<i64> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let number: f64 = text.parse().ok()?;
    let is_whole = number.fract() == 0.0;
    is_whole.then_some(number as i64)
}
