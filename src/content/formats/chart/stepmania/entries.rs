//! Reads the `beat=value` lists of timing tags such as `#BPMS` and `#STOPS`.

use super::tags::{self, SimfileTag};
use crate::base::{Diagnostic, Result};
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::formats::chart::values::{excerpt, try_number};

/// StepMania rounds every beat to a row of this grid.
pub(crate) const ROWS_PER_BEAT: f64 = 48.0;

#[derive(Clone, Copy)]
pub(crate) struct TimingEntry {
    pub beat: f64,
    /// A tempo, the seconds of a stop or delay, or the beats of a warp or fake.
    pub value: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NegativeValues {
    Keep,
    Skip,
}

/// An entry of `#SPEEDS`: `beat=speed=length=unit`.
pub(crate) struct SpeedEntry {
    pub beat: f64,
    pub speed: f64,
    /// How long the change takes, in beats or in seconds.
    pub length: f64,
    pub is_in_seconds: bool,
}

/// The text of one entry, and where it is.
struct EntryText<'a> {
    text: &'a str,
    tag_name: &'a str,
    line: usize,
}

/// A tag's entries, sorted by beat. As in StepMania, those that cannot be read are skipped, and zeros mean nothing.
pub(crate) fn read(
    tag: Option<SimfileTag>,
    negatives: NegativeValues,
    builder: &mut SongBuilder,
) -> Result<Vec<TimingEntry>> {
    let mut entries = read_list(tag, builder, |source, builder| {
        let entry = source.read_pair(builder)?;
        if entry.value < 0.0 && negatives == NegativeValues::Skip {
            let name = source.tag_name;
            let text = excerpt(source.text);
            let message = format!("#{name} cannot be negative, as in '{text}'");
            return Err(Diagnostic::error(message));
        }
        Ok(entry)
    })?;
    entries.retain(|entry| entry.value != 0.0);
    entries.sort_by(|a, b| a.beat.total_cmp(&b.beat));
    Ok(entries)
}

/// The entries of `#SCROLLS`, sorted by beat. Their values may be zero or negative.
pub(crate) fn read_scrolls(
    tag: Option<SimfileTag>,
    builder: &mut SongBuilder,
) -> Result<Vec<TimingEntry>> {
    let mut entries = read_list(tag, builder, |source, builder| source.read_pair(builder))?;
    entries.sort_by(|a, b| a.beat.total_cmp(&b.beat));
    Ok(entries)
}

/// The entries of `#SPEEDS`, sorted by beat.
pub(crate) fn read_speeds(
    tag: Option<SimfileTag>,
    builder: &mut SongBuilder,
) -> Result<Vec<SpeedEntry>> {
    let mut entries = read_list(tag, builder, |source, builder| source.read_speed(builder))?;
    entries.sort_by(|a, b| a.beat.total_cmp(&b.beat));
    Ok(entries)
}

fn read_list<T>(
    tag: Option<SimfileTag>,
    builder: &mut SongBuilder,
    read_entry: impl Fn(&EntryText, &mut SongBuilder) -> Result<T>,
) -> Result<Vec<T>> {
    let Some(tag) = tag else {
        return Ok(Vec::new());
    };
    let name = excerpt(tag.name);
    let mut entries = Vec::new();
    let mut next_line = tag.line;
    for text in tag.text().split(',') {
        let line = next_line + tags::leading_line_breaks(text);
        next_line += tags::line_breaks(text);
        if text.trim().is_empty() {
            continue;
        }
        builder
            .count_timing_changes(1)
            .map_err(|error| error.at_line(line))?;
        let source = EntryText {
            text,
            tag_name: &name,
            line,
        };
        match read_entry(&source, builder) {
            Ok(entry) => entries.push(entry),
            Err(error) => builder.warn_skipped(line, &error),
        }
    }
    Ok(entries)
}

impl EntryText<'_> {
    fn read_pair(&self, builder: &mut SongBuilder) -> Result<TimingEntry> {
        let [beat, value] = self.parts()[..] else {
            return Err(self.wrong_form("beat=value"));
        };
        Ok(TimingEntry {
            beat: self.read_beat(beat, builder)?,
            value: self.read_value(value, builder)?,
        })
    }

    fn read_speed(&self, builder: &mut SongBuilder) -> Result<SpeedEntry> {
        let [beat, speed, length, unit] = match self.parts()[..] {
            [beat, speed] => [beat, speed, "0", "0"],
            [beat, speed, length] => [beat, speed, length, "0"],
            [beat, speed, length, unit] => [beat, speed, length, unit],
            _ => return Err(self.wrong_form("beat=speed=length=unit")),
        };
        Ok(SpeedEntry {
            beat: self.read_beat(beat, builder)?,
            speed: self.read_value(speed, builder)?,
            length: self.read_value(length, builder)?.max(0.0),
            is_in_seconds: self.read_value(unit, builder)? != 0.0,
        })
    }

    /// What is between the equals signs. One part more than any entry has is enough to tell that it is wrong.
    fn parts(&self) -> Vec<&str> {
        let parts = self.text.split('=').filter(|part| !part.is_empty());
        parts.take(5).collect()
    }

    fn wrong_form(&self, form: &str) -> Diagnostic {
        let name = self.tag_name;
        let text = excerpt(self.text);
        Diagnostic::error(format!("#{name} lists {form}, not '{text}'"))
    }

    fn read_beat(&self, text: &str, builder: &mut SongBuilder) -> Result<f64> {
        // `96r` means row 96.
        if let Some(row) = text.trim().strip_suffix(['r', 'R']).and_then(try_number) {
            return Ok(row / ROWS_PER_BEAT);
        }
        let name = self.tag_name;
        builder.lenient_number(self.line, text, format_args!("a beat in #{name}"))
    }

    fn read_value(&self, text: &str, builder: &mut SongBuilder) -> Result<f64> {
        let name = self.tag_name;
        builder.lenient_number(self.line, text, format_args!("a value in #{name}"))
    }
}
