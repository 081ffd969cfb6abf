//! Reads the lines of a score that hold no notes.

use super::pitch::split_pitch_class;
use super::words::{WordReader, parse_number, quoted, unknown};
use crate::base::{Diagnostic, Result};
use crate::content::model::sound::{Instrument, KeySignature, ScorePart, Voice};

/// `beats 3`
pub(super) fn beats(words: &mut WordReader) -> Result<u32> {
    let beats = words.number("beats", 1.0..=32.0)?;
    if beats.fract() == 0.0 {
        Ok(beats as u32)
    } else {
        Err(Diagnostic::error("beats must be a whole number"))
    }
}

/// `key F# minor`
pub(super) fn key(words: &mut WordReader) -> Result<KeySignature> {
    let word = words.required("the key's note")?;
    let Some((semitones, "")) = split_pitch_class(word) else {
        return Err(Diagnostic::error(format!(
            "{} is not a key; write it like 'key Bb major'",
            quoted(word)
        )));
    };
    let major = words.accept("major");
    let minor = !major && words.accept("minor");
    Ok(KeySignature {
        tonic: semitones.rem_euclid(12) as u8,
        minor,
    })
}

/// `swing 2:1`, as the fraction of a beat that its first half takes.
pub(super) fn swing(words: &mut WordReader) -> Result<f64> {
    let ratio = words.next().unwrap_or_default();
    let Some((long, short)) = ratio.split_once(':') else {
        return Err(Diagnostic::error("swing is a ratio, such as 'swing 2:1'"));
    };
    let long = parse_number(long, "swing", 1.0..=9.0)?;
    let short = parse_number(short, "swing", 1.0..=9.0)?;
    Ok(long / (long + short))
}

/// `part tune melody flute volume 0.8 pan -0.2 room 0.4`
pub(super) fn part(words: &mut WordReader) -> Result<ScorePart> {
    let name = words.required("the part's name")?;
    let voice = words.one_of("voice", &Voice::ALL.map(|voice| (voice.name(), voice)))?;
    let instrument = words.one_of("instrument", Instrument::NAMED)?;
    let mut part = ScorePart::new(name, voice, instrument);
    while let Some(option) = words.next() {
        match option.to_ascii_lowercase().as_str() {
            "volume" => part.volume = words.number("volume", 0.0..=4.0)? as f32,
            "pan" => part.pan = words.number("pan", -1.0..=1.0)? as f32,
            "room" => part.reverb = words.number("room", 0.0..=1.0)? as f32,
            _ => return Err(unknown("option", option, ["volume", "pan", "room"])),
        }
    }
    Ok(part)
}
