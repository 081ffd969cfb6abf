//! Input files: a key going down or up on each line, such as `0.5 down D`. A line `flags bass, drums` gives flags.

use std::path::Path;

use super::text;
use crate::base::{Diagnostic, Micros, Result, did_you_mean, limits};
use crate::content::model::flags::GivenFlags;
use crate::content::model::input::{Key, KeyEvent};

/// A line is read up to this many words. No key's name has more than two, so a longer line is wrong anyway.
const MAX_WORDS: usize = 6;
const FLAGS_WORD: &str = "flags";

/// The events of an input file, in order of time.
pub fn read(bytes: &[u8], path: &Path) -> Result<Vec<KeyEvent>> {
    read_events(&text::unicode(bytes)).map_err(|error| error.in_file(path))
}

/// The input file that [`read`] turns back into `events`.
pub fn write(events: &[KeyEvent]) -> String {
    let mut text = String::new();
    for event in events {
        let seconds = event.time.seconds();
        let direction = if event.down { "down" } else { "up" };
        text += &format!("{seconds:.6} {direction} {}\n", event.key);
    }
    text
}

/// The flags that an input file's keys are played with, if it gives any.
pub(crate) fn read_flags(bytes: &[u8], path: &Path) -> Result<Option<GivenFlags>> {
    let text = text::unicode(bytes);
    for (line, line_number) in text::lines(&text).zip(1..) {
        if let Some(list) = flags_in(without_comment(line)) {
            let to_error = |why| Diagnostic::error(why).at_line(line_number).in_file(path);
            return list.parse().map(Some).map_err(to_error);
        }
    }
    Ok(None)
}

/// [`write`], with a first line for the `flags` if there are any.
pub(crate) fn write_with_flags(events: &[KeyEvent], flags: Option<&GivenFlags>) -> String {
    match flags {
        Some(flags) => format!("{FLAGS_WORD} {flags}\n{}", write(events)),
        None => write(events),
    }
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// What follows the first word of a line that gives flags.
fn flags_in(line: &str) -> Option<&str> {
    let (word, list) = line.trim_start().split_at_checked(FLAGS_WORD.len())?;
    word.eq_ignore_ascii_case(FLAGS_WORD).then_some(list)
}

fn read_events(text: &str) -> Result<Vec<KeyEvent>> {
    let mut events = Vec::new();
    for (line, line_number) in text::lines(text).zip(1..) {
        let before_comment = without_comment(line);
        if before_comment.trim().is_empty() || flags_in(before_comment).is_some() {
            continue;
        }
        let event = read_event(before_comment).map_err(|error| error.at_line(line_number))?;
        events.push(event);
        limits::KEY_EVENTS.check(events.len() as u64)?;
    }
    events.sort_by_key(|event| event.time);
    Ok(events)
}

fn read_event(line: &str) -> Result<KeyEvent> {
    let words: Vec<&str> = line.split_whitespace().take(MAX_WORDS).collect();
    if words.len() < 3 {
        return Err(Diagnostic::error(
            "expected a time, 'down' or 'up', and a key, as in '0.5 down D'",
        ));
    }
    let time = read_time(words[0])?;
    let down = read_is_down(words[1])?;
    let key = read_key(&words[2..].join(" "))?;
    Ok(KeyEvent { time, key, down })
}

fn read_time(word: &str) -> Result<Micros> {
    match word.replace(',', ".").parse::<f64>() {
        Ok(seconds) if seconds.is_finite() => {
            limits::SONG_SECONDS.check(seconds.abs() as u64)?;
            Ok(Micros::from_seconds(seconds))
        }
        _ => Err(Diagnostic::error(format!(
            "'{word}' is not a time in seconds, as in '0.5 down D'"
        ))),
    }
}

fn read_is_down(word: &str) -> Result<bool> {
    match word.to_lowercase().as_str() {
        "down" => Ok(true),
        "up" => Ok(false),
        _ => Err(Diagnostic::error(format!(
            "expected 'down' or 'up', not '{word}'"
        ))),
    }
}

fn read_key(name: &str) -> Result<Key> {
    Key::from_name(name).ok_or_else(|| {
        let hint = did_you_mean(name, Key::named().map(|(_, known)| known));
        Diagnostic::error(format!("no key is called '{name}'{hint}"))
    })
}
