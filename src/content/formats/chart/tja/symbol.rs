//! The symbols of plain TJA.

use crate::content::model::chart::DrumNote::{self, Balloon, Big, BigRoll, Mine, Roll, Small};
use crate::content::model::chart::DrumSound::{Don, Ka};

pub(super) const REST: u8 = b'0';
pub(super) const ROLL_END: u8 = b'8';
/// How many strikes pop a balloon that the headers have no number for.
pub(super) const DEFAULT_BALLOON: u32 = 5;

/// The symbols that are played as simpler ones, with the part of their meaning that is lost.
pub(super) const LOST_MEANINGS: [(&[u8], &str); 4] = [
    (b"AB", "notes for two players (they become big notes)"),
    (b"EG", "notes of both sounds (they become dons)"),
    (b"9DHI", "special rolls and balloons (they become plain)"),
    (b"F", "ad-lib notes"),
];

/// The symbols in a line of notes, in upper case.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = u8> {
    let symbols = text.bytes().filter(u8::is_ascii_alphanumeric);
    symbols.map(|symbol| symbol.to_ascii_uppercase())
}

/// The note that `symbol` starts.
pub(super) fn note_of(symbol: u8) -> Option<DrumNote> {
    match symbol {
        b'1' | b'E' | b'G' => Some(Small(Don)),
        b'2' => Some(Small(Ka)),
        b'3' | b'A' => Some(Big(Don)),
        b'4' | b'B' => Some(Big(Ka)),
        b'5' | b'I' => Some(Roll),
        b'6' | b'H' => Some(BigRoll),
        b'7' | b'9' | b'D' => Some(Balloon(DEFAULT_BALLOON)),
        b'C' => Some(Mine),
        _ => None,
    }
}

/// The symbol that starts `note`.
pub(super) fn symbol_of(note: DrumNote) -> u8 {
    match note {
        Small(Don) => b'1',
        Small(Ka) => b'2',
        Big(Don) => b'3',
        Big(Ka) => b'4',
        Roll => b'5',
        BigRoll => b'6',
        Balloon(_) => b'7',
        Mine => b'C',
    }
}
