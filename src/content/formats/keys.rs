//! Input files: a key going down or up on each line, such as `0.5 down D`.

use std::fmt::Write;
use std::path::Path;

use super::text;
use crate::base::{Diagnostic, Micros, Result, limits, nearest_word};
use crate::content::model::input::{Key, KeyEvent};

/// The events of an input file, in order of time.
pub fn read(bytes: &[u8], path: &Path) -> Result<Vec<KeyEvent>> {
    let text = text::unicode(bytes);
    let mut events = Vec::new();
    for (index, line) in text::lines(&text).enumerate() {
        let line = line.split('#').next().unwrap_or_default().trim();
        if !line.is_empty() {
            events.push(read_line(line).map_err(|error| error.at_line(index + 1).in_file(path))?);
            limits::KEY_EVENTS
                .check(events.len() as u64)
                .map_err(|error| error.in_file(path))?;
        }
    }
    events.sort_by_key(|event| event.time);
    Ok(events)
}

fn read_line(line: &str) -> Result<KeyEvent> {
    let words: Vec<_> = line.split_whitespace().take(6).collect();
    let [seconds, edge, _, ..] = words[..] else {
        return Err(Diagnostic::error(
            "expected a time, 'down' or 'up', and a key, as in '0.5 down D'",
        ));
    };
    let time = seconds
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|seconds: &f64| seconds.is_finite());
    let time = time.ok_or_else(|| {
        Diagnostic::error(format!(
            "'{seconds}' is not a time in seconds, as in '0.5 down D'"
        ))
    })?;
    limits::SONG_SECONDS.check(time.abs() as u64)?;
    let down = match edge.to_lowercase().as_str() {
        "down" => true,
        "up" => false,
        _ => {
            return Err(Diagnostic::error(format!(
                "expected 'down' or 'up', not '{edge}'"
            )));
        }
    };
    let name = words[2..].join(" ");
    let key = Key::from_name(&name).ok_or_else(|| {
        let nearest = nearest_word(&name, Key::named().map(|(_, name)| name));
        let hint = nearest
            .map(|nearest| format!("; did you mean '{nearest}'?"))
            .unwrap_or_default();
        Diagnostic::error(format!("no key is called '{name}'{hint}"))
    })?;
    Ok(KeyEvent {
        time: Micros::from_seconds(time),
        key,
        down,
    })
}

/// The input file that [`read`] turns back into `events`.
pub fn write(events: &[KeyEvent]) -> String {
    events
        .iter()
        .fold(String::new(), |mut text, KeyEvent { time, key, down }| {
            let _ = writeln!(
                text,
                "{:.6} {} {key}",
                time.seconds(),
                if *down { "down" } else { "up" }
            );
            text
        })
}
