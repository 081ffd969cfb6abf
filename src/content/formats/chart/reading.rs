//! What all chart readers share: the song so far, its limits, lines and numbers.

use std::fmt::Display;
use std::path::Path;

use crate::base::limits::{self, Limit};
use crate::base::{Diagnostic, Micros, Result, Severity};
use crate::content::formats::text;
use crate::content::model::chart::{Chart, Note, Omitted, Song};

/// The size of a chart file.
pub const CHART_BYTES: Limit = Limit {
    max: 32 << 20,
    what: "bytes in a chart file",
};
/// Lines in a chart file.
pub const LINES: Limit = Limit {
    max: 2_000_000,
    what: "lines",
};
/// Charts in one file.
pub const CHARTS: Limit = Limit {
    max: 1000,
    what: "charts in one file",
};
/// Lanes in a chart.
pub const LANES: Limit = Limit {
    max: 32,
    what: "lanes",
};
/// Changes of tempo, stops and the like in one file.
pub const TIMING_CHANGES: Limit = Limit {
    max: 500_000,
    what: "changes of timing",
};

/// The native formats have this many lanes unless a file is wider.
pub const USUAL_LANES: usize = 4;
/// Warnings past this many in a file are only counted.
const MAX_WARNINGS: usize = 50;

/// A song while it is being read. Notes gather here until [`Self::end_chart`] takes them.
pub struct Reading<'a> {
    pub song: Song,
    /// What the chart that is being read holds besides its notes.
    pub omitted: Omitted,
    path: &'a Path,
    notes: Vec<Note>,
    notes_in_earlier_charts: usize,
    timing_changes: u64,
    /// Why each skipped chart could not be read.
    failures: Vec<Diagnostic>,
    unlisted_warnings: usize,
}

impl<'a> Reading<'a> {
    pub fn start(path: &'a Path, text: &str) -> Result<Self> {
        for line_end in [b'\n', b'\r'] {
            LINES.check(memchr::memchr_iter(line_end, text.as_bytes()).count() as u64)?;
        }
        Ok(Self {
            song: Song::default(),
            omitted: Omitted::default(),
            path,
            notes: Vec::new(),
            notes_in_earlier_charts: 0,
            timing_changes: 0,
            failures: Vec::new(),
            unlisted_warnings: 0,
        })
    }

    pub fn add(&mut self, note: Note) -> Result<()> {
        limits::NOTES.check((self.notes_in_earlier_charts + self.notes.len() + 1) as u64)?;
        self.notes.push(note);
        Ok(())
    }

    pub fn count_timing_changes(&mut self, count: usize) -> Result<()> {
        self.timing_changes += count as u64;
        TIMING_CHANGES.check(self.timing_changes)
    }

    /// Adds `chart` to the song, with the notes that have gathered.
    pub fn end_chart(&mut self, chart: Chart) -> Result<()> {
        self.count_chart()?;
        let mut notes = std::mem::take(&mut self.notes);
        notes.sort_by_key(|note| (note.time, note.lane));
        self.notes_in_earlier_charts += notes.len();
        let name = self.chart_name(&chart.name);
        let omitted = std::mem::take(&mut self.omitted);
        self.song.charts.push(Chart {
            name,
            notes,
            omitted,
            file: self.path.to_owned(),
            ..chart
        });
        Ok(())
    }

    /// Gives up on the chart that is being read, so that the file's other charts can still be played.
    pub fn skip_chart(&mut self, name: &str, cause: Diagnostic) -> Result<()> {
        self.count_chart()?;
        self.notes.clear();
        self.omitted = Omitted::default();
        let message = format!(
            "chart '{}' is skipped: {}",
            self.chart_name(name),
            cause.message
        );
        self.song.diagnostics.push(
            Diagnostic::warning(message)
                .at(cause.place.clone())
                .in_file(self.path),
        );
        self.failures.push(cause);
        Ok(())
    }

    fn count_chart(&self) -> Result<()> {
        CHARTS.check((self.song.charts.len() + self.failures.len() + 1) as u64)
    }

    fn chart_name(&self, stated: &str) -> String {
        if stated.is_empty() {
            stem(self.path)
        } else {
            stated.to_owned()
        }
    }

    /// Warns of something at `line`.
    pub fn warn(&mut self, line: usize, message: impl Display) {
        if self.song.diagnostics.len() >= MAX_WARNINGS + self.failures.len() {
            self.unlisted_warnings += 1;
            return;
        }
        let warning = Diagnostic::warning(message)
            .at_line(line)
            .in_file(self.path);
        // A tag of the song's may be read once for each chart.
        if !self.song.diagnostics.contains(&warning) {
            self.song.diagnostics.push(warning);
        }
    }

    /// Warns that something at `line` is skipped because of `cause`.
    pub fn skip(&mut self, line: usize, cause: &Diagnostic) {
        self.warn(line, format_args!("{}; it is skipped", cause.message));
    }

    /// [`number`] as StepMania reads one: what follows the digits is skipped, with a warning.
    pub fn loose_number(&mut self, line: usize, text: &str, what: impl Display) -> Result<f64> {
        if let Some(whole) = try_number(text) {
            return Ok(whole);
        }
        let Some(leading) = leading_number(text) else {
            return number(text, what);
        };
        self.warn(
            line,
            format_args!("{what} is '{}', which is read as {leading}", excerpt(text)),
        );
        Ok(leading)
    }

    pub fn guess(&mut self, guess: impl Display) {
        let guess = guess.to_string();
        if !self.song.guesses.contains(&guess) {
            self.song.guesses.push(guess);
        }
    }

    /// The song. If charts were skipped and none is left, the first one's cause is the error.
    pub fn finish(mut self) -> Result<Song> {
        if self.song.charts.is_empty() && !self.failures.is_empty() {
            return Err(self.failures.remove(0));
        }
        if self.unlisted_warnings > 0 {
            let message = format!("warnings that are not listed: {}", self.unlisted_warnings);
            self.song
                .diagnostics
                .push(Diagnostic::warning(message).in_file(self.path));
        }
        self.song.is_titled = !self.song.title.is_empty();
        if !self.song.is_titled {
            self.song.title = stem(self.path);
        }
        Ok(self.song)
    }
}

/// An error about one file of several, as a warning that the file is skipped.
pub fn skipped_file(error: Diagnostic) -> Diagnostic {
    Diagnostic {
        severity: Severity::Warning,
        message: format!("{}; the file is skipped", error.message),
        ..error
    }
}

/// A file's name without its extension.
pub fn stem(path: &Path) -> String {
    text::file_name(path.file_stem().unwrap_or_default()).into_owned()
}

/// Each line with its number, from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text::lines(text))
}

/// The text of a title or a name, cut to a length that a screen or a message can hold.
pub fn label(text: &str) -> String {
    const MAX_CHARACTERS: usize = 500;
    text.trim().chars().take(MAX_CHARACTERS).collect()
}

/// The start of a value, to quote in a message.
pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(40).collect()
}

/// A finite number, with a decimal point or a decimal comma.
pub fn try_number(text: &str) -> Option<f64> {
    let text = text.trim();
    let respelled = || text.replace(',', ".").replace('\u{2212}', "-").parse().ok();
    text.parse()
        .ok()
        .or_else(respelled)
        .filter(|number: &f64| number.is_finite())
}

/// The number that `text` starts with, as C's `strtod` finds it: 1.5 in `1.5s`.
fn leading_number(text: &str) -> Option<f64> {
    const LONGEST: usize = 40;
    let text = text.trim();
    let length = text
        .bytes()
        .take(LONGEST)
        .take_while(|byte| b"0123456789+-.eE".contains(byte))
        .count();
    let number: f64 = (1..=length)
        .rev()
        .find_map(|end| text[..end].parse().ok())?;
    number.is_finite().then_some(number)
}

/// [`try_number`], or an error that says `what` it was to be.
pub fn number(text: &str, what: impl Display) -> Result<f64> {
    try_number(text).ok_or_else(|| {
        Diagnostic::error(format!("{what} must be a number, not '{}'", excerpt(text)))
    })
}

/// A time in a song, refused if it is further off than a song can be long.
pub fn song_time(seconds: f64) -> Result<Micros> {
    let most = limits::SONG_SECONDS.max;
    match seconds.abs() <= most as f64 {
        true => Ok(Micros::from_seconds(seconds)),
        false => Err(Diagnostic::error(format!(
            "too many seconds from the song's start to a note: the limit is {most}"
        ))),
    }
}

/// Where a preview starts, if the text says so sensibly.
pub fn preview(text: &str, seconds_per_unit: f64) -> Option<Micros> {
    song_time(try_number(text).filter(|start| *start > 0.0)? * seconds_per_unit).ok()
}
