//! What we tell a user about a file: which file, where in it, and why.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::printable;

/// The result of work on a user's file.
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Worth knowing; nothing is wrong.
    Note,
    /// Probably a mistake, but the file is usable.
    Warning,
    /// The job cannot be done as asked.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

/// Where in a file something is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// The file as a whole.
    #[default]
    Whole,
    /// A line, from 1.
    Line(usize),
    /// A line and a column, both from 1.
    Column(usize, usize),
    /// A part by name, such as `layer 'walls', cell 3,4`.
    Named(String),
}

impl Place {
    /// The line and column of byte `offset` in `text`.
    pub fn from_offset(text: &[u8], offset: usize) -> Self {
        let before = &text[..offset.min(text.len())];
        let line = memchr::memchr_iter(b'\n', before).count() + 1;
        let line_start = memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1);
        let start_of_line = String::from_utf8_lossy(&before[line_start..]);
        let column = start_of_line.chars().count() + 1;
        Self::Column(line, column)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole => Ok(()),
            Self::Line(line) => write!(f, "line {line}"),
            Self::Column(line, column) => write!(f, "line {line}, column {column}"),
            Self::Named(name) => f.write_str(name),
        }
    }
}

/// An error, warning or note about a file. It prints as `file: place: cause`, free of control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// The file it is about; empty until a caller that knows adds it with [`Self::in_file`].
    pub file: PathBuf,
    /// Where in the file.
    pub place: Place,
    /// The cause and, where there is one, the fix.
    pub message: String,
}

impl Diagnostic {
    fn new(severity: Severity, message: String) -> Self {
        Self {
            severity,
            file: PathBuf::new(),
            place: Place::Whole,
            message,
        }
    }

    /// Something that stops the job.
    pub fn error(message: impl fmt::Display) -> Self {
        Self::new(Severity::Error, message.to_string())
    }

    /// A probable mistake.
    pub fn warning(message: impl fmt::Display) -> Self {
        Self::new(Severity::Warning, message.to_string())
    }

    /// Something worth knowing.
    pub fn note(message: impl fmt::Display) -> Self {
        Self::new(Severity::Note, message.to_string())
    }

    /// Sets the file, unless it is set already. The innermost caller knows best.
    pub fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        if self.file.as_os_str().is_empty() {
            self.file = file.as_ref().to_owned();
        }
        self
    }

    /// Sets the place, unless it is set already.
    pub fn at(mut self, place: Place) -> Self {
        if self.place == Place::Whole {
            self.place = place;
        }
        self
    }

    /// [`Self::at`] a line, from 1.
    pub fn at_line(self, line: usize) -> Self {
        self.at(Place::Line(line))
    }

    /// [`Self::at`] a named part.
    pub fn at_part(self, name: impl fmt::Display) -> Self {
        self.at(Place::Named(name.to_string()))
    }

    /// Whether it stops the job.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for part in [self.file.display().to_string(), self.place.to_string()] {
            if !part.is_empty() {
                write!(f, "{}: ", printable(&part))?;
            }
        }
        write!(f, "{}", printable(&self.message))
    }
}

impl std::error::Error for Diagnostic {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_innermost_file_and_place() {
        let inner = Diagnostic::error("bad").at_line(3).in_file("a.tsx");
        let outer = inner.at_line(9).in_file("a.tmx");
        assert_eq!(outer.to_string(), "a.tsx: line 3: bad");
    }

    #[test]
    fn control_codes_are_escaped() {
        assert_eq!(
            Diagnostic::error("\u{1b}[2J\u{9b}é").to_string(),
            r"\u{1b}[2J\u{9b}é"
        );
    }

    #[test]
    fn offsets_count_characters() {
        assert_eq!(
            Place::from_offset("a\néb".as_bytes(), 4),
            Place::Column(2, 2)
        );
    }
}
