//! Reads the symbols in a row of notes. Most are one letter or digit, and each takes one column.

use crate::content::model::chart::{NoteKind, Omitted};

/// What one column of a row holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StepSymbol {
    Empty,
    /// A tap or a mine, or the head of a hold or a roll.
    Note(NoteKind),
    /// A note that is only for show.
    Fake(NoteKind),
    Tail,
    Unknown,
}

/// Takes the next column off the front of `row`. What it holds beyond its [`StepSymbol`] is added to `omitted`.
pub(crate) fn take_next(
    row: &mut &[u8],
    is_pump: bool,
    omitted: &mut Omitted,
) -> Option<StepSymbol> {
    loop {
        let first = *row.split_off_first()?;
        let closing_bracket = match first {
            b'0' => return Some(StepSymbol::Empty),
            b'[' => b']',
            b'{' => b'}',
            b'<' => b'>',
            _ => return Some(from_letter(first, is_pump, omitted)),
        };
        let Some(end) = memchr::memchr(closing_bracket, row) else {
            *row = &[];
            return Some(StepSymbol::Unknown);
        };
        let inside = &row[..end];
        *row = &row[end + 1..];
        // Pump packs write a column as `{kind|look|fake|0}` or, more rarely, as three letters with the kind first.
        // Anything else in brackets belongs to the column before it.
        match first {
            b'{' if inside.contains(&b'|') || inside.len() == 3 => {
                return Some(from_braces(inside, is_pump, omitted));
            }
            b'[' => omitted.add("keysounds"),
            _ => omitted.add("attacks"),
        }
    }
}

fn from_braces(inside: &[u8], is_pump: bool, omitted: &mut Omitted) -> StepSymbol {
    let mut fields = inside.split(|byte| *byte == b'|').map(<[u8]>::trim_ascii);
    let kind = fields.next().unwrap_or_default();
    let look = fields.next().unwrap_or_default();
    let fake = fields.next().unwrap_or_default();
    let Some(&letter) = kind.first() else {
        return StepSymbol::Unknown;
    };
    if look != b"n" {
        omitted.add("the look of notes in braces (hidden, sudden or vanishing)");
    }
    match from_letter(letter, is_pump, omitted) {
        StepSymbol::Note(kind) if fake == b"1" => StepSymbol::Fake(kind),
        symbol => symbol,
    }
}

fn from_letter(letter: u8, is_pump: bool, omitted: &mut Omitted) -> StepSymbol {
    match letter.to_ascii_uppercase() {
        b'0' => StepSymbol::Empty,
        b'1' => StepSymbol::Note(NoteKind::Tap),
        b'2' => StepSymbol::Note(NoteKind::Hold),
        b'3' => StepSymbol::Tail,
        b'4' => StepSymbol::Note(NoteKind::Roll),
        b'M' => StepSymbol::Note(NoteKind::Mine),
        b'F' => StepSymbol::Fake(NoteKind::Tap),
        b'L' => {
            omitted.add("lifts (they become taps)");
            StepSymbol::Note(NoteKind::Tap)
        }
        b'K' => {
            omitted.add("keysounds");
            StepSymbol::Empty
        }
        // Co-op charts give each player a letter: a capital for a tap, and a small one for a hold.
        b'X' | b'Y' | b'Z' if is_pump => {
            omitted.add("which player each note is for");
            if letter.is_ascii_uppercase() {
                StepSymbol::Note(NoteKind::Tap)
            } else {
                StepSymbol::Note(NoteKind::Hold)
            }
        }
        _ => StepSymbol::Unknown,
    }
}
