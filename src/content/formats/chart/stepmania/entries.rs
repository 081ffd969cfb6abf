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

/// A tag's entries, sorted by beat. As in StepMania, those that cannot be read are skipped, and zeros mean nothing.
pub(crate) fn read(
    tag: Option<SimfileTag>,
    negatives: NegativeValues,
    builder: &mut SongBuilder,
) -> Result<Vec<TimingEntry>> {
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
        match read_entry(text, &name, line, builder) {
            Ok(entry) if entry.value < 0.0 && negatives == NegativeValues::Skip => {
                let message = format!("#{name} cannot be negative, as in '{}'", excerpt(text));
                builder.warn_skipped(line, &Diagnostic::error(message));
            }
            Ok(entry) if entry.value == 0.0 => {}
            Ok(entry) => entries.push(entry),
            Err(error) => builder.warn_skipped(line, &error),
        }
    }
    entries.sort_by(|a, b| a.beat.total_cmp(&b.beat));
    Ok(entries)
}

fn read_entry(
    text: &str,
    name: &str,
    line: usize,
    builder: &mut SongBuilder,
) -> Result<TimingEntry> {
    let parts: Vec<&str> = text
        .split('=')
        .filter(|part| !part.is_empty())
        .take(3)
        .collect();
    let [beat, value] = parts[..] else {
        let message = format!("#{name} lists beat=value, not '{}'", excerpt(text));
        return Err(Diagnostic::error(message));
    };
    // `96r` means row 96.
    let beat = match beat.trim().strip_suffix(['r', 'R']).and_then(try_number) {
        Some(row) => row / ROWS_PER_BEAT,
        None => builder.lenient_number(line, beat, format_args!("a beat in #{name}"))?,
    };
    let value = builder.lenient_number(line, value, format_args!("a value in #{name}"))?;
    Ok(TimingEntry { beat, value })
}
