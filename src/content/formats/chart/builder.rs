//! Collects the notes, charts and warnings that a reader finds, and holds them to the limits.

use std::fmt::Display;
use std::mem;
use std::path::Path;

use super::limits::{CHARTS, TIMING_CHANGES};
use super::values::{excerpt, leading_number, number, stem, try_number};
use crate::base::limits::NOTES;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::model::chart::{Chart, Note, Omitted, Song};

/// Warnings past this many in a file are only counted.
const MAX_WARNINGS: usize = 50;

/// A song while its file is being read. A reader adds one chart's notes, and then calls [`Self::end_chart`].
pub(crate) struct SongBuilder<'a> {
    pub song: Song,
    /// What is not kept of the chart that is being read.
    pub omitted: Omitted,
    path: &'a Path,
    notes: Vec<Note>,
    notes_in_earlier_charts: usize,
    timing_changes: usize,
    /// Why each skipped chart could not be read.
    chart_errors: Vec<Diagnostic>,
    unlisted_warnings: usize,
}

impl<'a> SongBuilder<'a> {
    pub(crate) fn new(path: &'a Path) -> Self {
        Self {
            song: Song::default(),
            omitted: Omitted::default(),
            path,
            notes: Vec::new(),
            notes_in_earlier_charts: 0,
            timing_changes: 0,
            chart_errors: Vec::new(),
            unlisted_warnings: 0,
        }
    }

    pub(crate) fn add_note(&mut self, note: Note) -> Result<()> {
        let total = self.notes_in_earlier_charts + self.notes.len() + 1;
        NOTES.check(total as u64)?;
        self.notes.push(note);
        Ok(())
    }

    /// When the notes that were added since the last chart are over. `None` if there are none.
    pub(crate) fn notes_end(&self) -> Option<Micros> {
        self.notes.iter().map(|note| note.end).max()
    }

    /// Sorts `values`, one for each note that was added since the last chart, as [`Self::end_chart`] will sort those.
    pub(crate) fn in_note_order<T>(&self, values: Vec<T>) -> Vec<T> {
        let mut pairs: Vec<(&Note, T)> = self.notes.iter().zip(values).collect();
        pairs.sort_by_key(|(note, _)| note_order(note));
        pairs.into_iter().map(|(_, value)| value).collect()
    }

    pub(crate) fn count_timing_changes(&mut self, count: usize) -> Result<()> {
        self.timing_changes += count;
        TIMING_CHANGES.check(self.timing_changes as u64)
    }

    /// Adds `chart` to the song, with the notes that were added since the last chart.
    pub(crate) fn end_chart(&mut self, mut chart: Chart) -> Result<()> {
        self.check_room_for_chart()?;
        chart.name = self.chart_name(&chart.name);
        chart.file = self.path.to_owned();
        chart.omitted = mem::take(&mut self.omitted);
        chart.notes = mem::take(&mut self.notes);
        chart.notes.sort_by_key(note_order);
        self.notes_in_earlier_charts += chart.notes.len();
        self.song.charts.push(chart);
        Ok(())
    }

    /// Gives up on the chart that is being read, so that the file's other charts can still be played.
    pub(crate) fn skip_chart(&mut self, name: &str, error: Diagnostic) -> Result<()> {
        self.check_room_for_chart()?;
        self.notes.clear();
        self.omitted = Omitted::default();
        let name = self.chart_name(name);
        let message = format!("chart '{name}' is skipped: {}", error.message);
        let warning = Diagnostic::warning(message).at(error.place.clone());
        self.song.diagnostics.push(warning.in_file(self.path));
        self.chart_errors.push(error);
        Ok(())
    }

    fn check_room_for_chart(&self) -> Result<()> {
        let total = self.song.charts.len() + self.chart_errors.len() + 1;
        CHARTS.check(total as u64)
    }

    fn chart_name(&self, stated: &str) -> String {
        if stated.is_empty() {
            stem(self.path)
        } else {
            stated.to_owned()
        }
    }

    pub(crate) fn warn(&mut self, line: usize, message: impl Display) {
        // The warnings about skipped charts are always listed, and do not count towards the limit.
        if self.song.diagnostics.len() >= MAX_WARNINGS + self.chart_errors.len() {
            self.unlisted_warnings += 1;
            return;
        }
        let warning = Diagnostic::warning(message)
            .at_line(line)
            .in_file(self.path);
        // A tag that belongs to the whole song may be read once for each chart.
        if !self.song.diagnostics.contains(&warning) {
            self.song.diagnostics.push(warning);
        }
    }

    /// Warns that something at `line` is skipped because of `error`.
    pub(crate) fn warn_skipped(&mut self, line: usize, error: &Diagnostic) {
        self.warn(line, format_args!("{}; it is skipped", error.message));
    }

    /// Reads a number as StepMania does: letters after the digits are ignored, with a warning.
    pub(crate) fn lenient_number(
        &mut self,
        line: usize,
        text: &str,
        what: impl Display,
    ) -> Result<f64> {
        if let Some(number) = try_number(text) {
            return Ok(number);
        }
        let Some(leading) = leading_number(text) else {
            return number(text, what);
        };
        let text = excerpt(text);
        self.warn(
            line,
            format_args!("{what} is '{text}', which is read as {leading}"),
        );
        Ok(leading)
    }

    /// The finished song. If every chart was skipped, the first one's error is the file's error.
    pub(crate) fn finish(mut self) -> Result<Song> {
        if self.song.charts.is_empty() && !self.chart_errors.is_empty() {
            return Err(self.chart_errors.remove(0));
        }
        if self.unlisted_warnings > 0 {
            let message = format!("warnings that are not listed: {}", self.unlisted_warnings);
            let warning = Diagnostic::warning(message).in_file(self.path);
            self.song.diagnostics.push(warning);
        }
        for chart in &mut self.song.charts {
            chart.background.clone_from(&self.song.picture);
        }
        self.song.is_titled = !self.song.title.is_empty();
        if !self.song.is_titled {
            self.song.title = stem(self.path);
        }
        Ok(self.song)
    }
}

fn note_order(note: &Note) -> (Micros, u8) {
    (note.time, note.lane)
}
