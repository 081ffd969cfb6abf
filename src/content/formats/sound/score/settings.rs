//! The lines of a score that hold no notes.

use super::bars::pitch_class;
use super::words::{Words, number, quoted, unknown};
use crate::base::{Diagnostic, Result};
use crate::content::model::sound::{Instrument, Key, Part, Voice};

/// `beats 3`
pub(super) fn beats(words: &mut Words) -> Result<u32> {
    let beats = words.number("beats", 1.0..=32.0)?;
    if beats.fract() == 0.0 {
        Ok(beats as u32)
    } else {
        Err(Diagnostic::error("beats must be a whole number"))
    }
}

/// `key F# minor`
pub(super) fn key(words: &mut Words) -> Result<Key> {
    let word = words.expect("the key's note")?;
    let Some((semitones, "")) = pitch_class(word) else {
        return Err(Diagnostic::error(format!(
            "{} is not a key; write it like 'key Bb major'",
            quoted(word)
        )));
    };
    let minor = !words.skip_word("major") && words.skip_word("minor");
    Ok(Key {
        tonic: semitones.rem_euclid(12) as u8,
        minor,
    })
}

/// `swing 2:1`, as the share of a beat that its first half takes.
pub(super) fn swing(words: &mut Words) -> Result<f64> {
    let halves = words.next().and_then(|word| word.split_once(':'));
    let (long, short) =
        halves.ok_or_else(|| Diagnostic::error("swing is a ratio, such as 'swing 2:1'"))?;
    let (long, short) = (
        number(long, "swing", 1.0..=9.0)?,
        number(short, "swing", 1.0..=9.0)?,
    );
    Ok(long / (long + short))
}

/// `part tune melody flute volume 0.8 pan -0.2 room 0.4`
pub(super) fn part(words: &mut Words) -> Result<Part> {
    let name = words.expect("the part's name")?;
    let voice = words.one_of("voice", &Voice::ALL.map(|voice| (voice.name(), voice)))?;
    let mut part = Part::new(name, voice, words.one_of("instrument", Instrument::NAMED)?);
    while let Some(option) = words.next() {
        match option.to_ascii_lowercase().as_str() {
            "volume" => part.volume = words.number("volume", 0.0..=4.0)? as f32,
            "pan" => part.pan = words.number("pan", -1.0..=1.0)? as f32,
            "room" => part.room = words.number("room", 0.0..=1.0)? as f32,
            _ => return Err(unknown("option", option, ["volume", "pan", "room"])),
        }
    }
    Ok(part)
}
