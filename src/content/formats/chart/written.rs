//! What a chart writer returns, and the steps that the writers share.

use super::moved_name::is_in_archive;
use crate::base::{Diagnostic, Result};
use crate::content::model::chart::{Chart, Note};

/// The text of a new chart file, and warnings about what it could not hold.
#[derive(Clone, Debug, Default)]
pub struct WrittenChart {
    /// The whole file.
    pub text: String,
    /// What was left out or changed.
    pub warnings: Vec<Diagnostic>,
}

impl WrittenChart {
    pub(super) fn add_line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }

    pub(super) fn warn(&mut self, message: &str) {
        self.warnings.push(Diagnostic::warning(message));
    }

    /// Warns if any of `charts` has audio that the new file cannot name, as it is in an archive.
    pub(super) fn warn_of_archived_audio(&mut self, charts: &[Chart]) {
        let has_archived_audio = |chart: &Chart| chart.audio.is_some() && is_in_archive(chart);
        if charts.iter().any(has_archived_audio) {
            self.warn("the audio stays in its archive; unpack it beside this file");
        }
    }
}

/// The one chart for a `format`, such as "a CSV", that cannot hold several.
pub(super) fn only_chart<'a>(charts: &'a [Chart], format: &str) -> Result<&'a Chart> {
    let [chart] = charts else {
        let count = charts.len();
        let message = format!("{format} holds one chart, not {count}; choose one with --chart N");
        return Err(Diagnostic::error(message));
    };
    Ok(chart)
}

/// A note as a message names it: "the hold at 1.5 s in lane 2".
pub(super) fn describe(note: &Note) -> String {
    let kind = note.kind.name();
    let seconds = note.time.seconds();
    format!("the {kind} at {seconds} s in lane {}", note.lane)
}

/// A number with up to six decimals.
pub(super) fn decimal(number: f64) -> String {
    // Adding 0 turns -0 into 0.
    ((number * 1e6).round() / 1e6 + 0.0).to_string()
}
