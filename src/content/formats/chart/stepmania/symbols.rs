//! What one row says about each lane.

use crate::content::model::chart::{NoteKind, Omitted};

/// What one column of a row holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Empty,
    /// A tap or a mine, or the head of a hold or a roll.
    Note(NoteKind),
    /// The same, only for show.
    Fake(NoteKind),
    Tail,
    Unknown,
}

/// Takes the next column off the front of `row`. What it holds beyond its [`Symbol`] is added to `omitted`.
pub fn next(row: &mut &[u8], is_pump: bool, omitted: &mut Omitted) -> Option<Symbol> {
    loop {
        let first = *row.split_off_first()?;
        let closer = match first {
            b'0' => return Some(Symbol::Empty),
            b'[' => b']',
            b'{' => b'}',
            b'<' => b'>',
            _ => return Some(from_letter(first, is_pump, omitted)),
        };
        let Some(end) = row.iter().position(|byte| *byte == closer) else {
            *row = &[];
            return Some(Symbol::Unknown);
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

fn from_braces(inside: &[u8], is_pump: bool, omitted: &mut Omitted) -> Symbol {
    let mut fields = inside.split(|byte| *byte == b'|').map(<[u8]>::trim_ascii);
    let Some(&kind) = fields.next().and_then(<[u8]>::first) else {
        return Symbol::Unknown;
    };
    if fields.next() != Some(b"n") {
        omitted.add("the look of notes in braces (hidden, sudden or vanishing)");
    }
    let is_fake = fields.next() == Some(b"1");
    match from_letter(kind, is_pump, omitted) {
        Symbol::Note(kind) if is_fake => Symbol::Fake(kind),
        symbol => symbol,
    }
}

fn from_letter(letter: u8, is_pump: bool, omitted: &mut Omitted) -> Symbol {
    match letter.to_ascii_uppercase() {
        b'0' => Symbol::Empty,
        b'1' => Symbol::Note(NoteKind::Tap),
        b'2' => Symbol::Note(NoteKind::Hold),
        b'3' => Symbol::Tail,
        b'4' => Symbol::Note(NoteKind::Roll),
        b'M' => Symbol::Note(NoteKind::Mine),
        b'F' => Symbol::Fake(NoteKind::Tap),
        b'L' => {
            omitted.add("lifts (they become taps)");
            Symbol::Note(NoteKind::Tap)
        }
        b'K' => {
            omitted.add("keysounds");
            Symbol::Empty
        }
        // Co-op charts give each player a letter: a capital for a tap, and a small one for a hold.
        b'X' | b'Y' | b'Z' if is_pump => {
            omitted.add("which player each note is for");
            Symbol::Note(if letter.is_ascii_uppercase() {
                NoteKind::Tap
            } else {
                NoteKind::Hold
            })
        }
        _ => Symbol::Unknown,
    }
}
