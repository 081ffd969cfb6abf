//! What a chart writer returns.

use crate::base::Diagnostic;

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
}
