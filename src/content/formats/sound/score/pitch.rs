//! Reads the names of notes, such as `f#4`.

use std::ops::Range;

/// The MIDI note numbers from C0 to B8.
const PITCHES: Range<i32> = 12..120;

/// The semitones above C of the letter and accidental that open `name`, and the text that follows them.
pub(super) fn split_pitch_class(name: &str) -> Option<(i32, &str)> {
    let mut characters = name.chars();
    let natural = match characters.next()?.to_ascii_lowercase() {
        'c' => 0,
        'd' => 2,
        'e' => 4,
        'f' => 5,
        'g' => 7,
        'a' => 9,
        'b' => 11,
        _ => return None,
    };
    let rest = characters.as_str();
    if let Some(rest) = rest.strip_prefix(['#', '♯']) {
        Some((natural + 1, rest))
    } else if let Some(rest) = rest.strip_prefix(['b', 'B', '♭']) {
        Some((natural - 1, rest))
    } else {
        Some((natural, rest))
    }
}

/// The MIDI note number of a name with an octave.
pub(super) fn parse_pitch(name: &str) -> Option<u8> {
    let (semitones, octave) = split_pitch_class(name)?;
    let octave: u8 = octave.parse().ok()?;
    // MIDI numbers start at octave -1.
    let pitch = (i32::from(octave) + 1) * 12 + semitones;
    PITCHES.contains(&pitch).then_some(pitch as u8)
}
