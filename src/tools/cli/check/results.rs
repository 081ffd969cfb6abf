//! What `check` found, and how it is printed as text and as JSON.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::base::{Diagnostic, Severity, Vec2, printable};
use crate::tools::cli::output::{self, counted};
use crate::tools::solver::{Verdict, WayToPage};

/// What a file was checked as.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CheckedAs {
    Game,
    Level,
    Chart,
    Sound,
}

/// The result of one job.
#[derive(Serialize)]
pub(crate) struct CheckedFile {
    path: String,
    kind: CheckedAs,
    /// One word, for a level that could be read.
    verdict: Option<&'static str>,
    /// The numbers of the level's pages that were reached.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pages_reached: Vec<u8>,
    /// Both as a sentence.
    #[serde(skip)]
    verdict_text: Option<String>,
    #[serde(skip)]
    diagnostics: Vec<Diagnostic>,
}

impl CheckedFile {
    /// A result with no verdict.
    pub(crate) fn new(path: &Path, kind: CheckedAs, diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            path: path.display().to_string(),
            kind,
            verdict: None,
            pages_reached: Vec::new(),
            verdict_text: None,
            diagnostics,
        }
    }

    /// Adds whether the level can be won, and which of its pages can be reached.
    pub(crate) fn set_verdict(&mut self, verdict: &Verdict, ways_to_pages: &[WayToPage]) {
        self.verdict = Some(verdict.word());
        self.pages_reached = ways_to_pages.iter().map(|way| way.number).collect();
        self.verdict_text = Some(match ways_to_pages.len() {
            0 => verdict.to_string(),
            count => format!("{verdict}; {} reached", counted(count, "page")),
        });
    }

    /// Words the verdict as the answer to `--to`.
    pub(crate) fn tell_as_way_to(&mut self, target: Vec2, verdict: &Verdict) {
        let Vec2 { x, y } = target;
        self.verdict_text = Some(match verdict {
            Verdict::Won { time, .. } => {
                format!(
                    "the hero can get to {x},{y}, in {:.1} s of play",
                    time.seconds()
                )
            }
            Verdict::SealedOff => format!("the hero cannot get to {x},{y}"),
            _ => format!("it is not decided whether the hero can get to {x},{y}"),
        });
    }

    /// Makes its paths start at the current folder, where they lie in that. A game knows its files by their full paths.
    pub(crate) fn shorten_paths(&mut self) {
        self.path = output::short_path(Path::new(&self.path))
            .display()
            .to_string();
        for diagnostic in &mut self.diagnostics {
            diagnostic.file = output::short_path(&diagnostic.file);
        }
    }

    /// Takes over what was found in this file while `other` was checked, so that each mistake is told once.
    pub(crate) fn take_own_diagnostics(&mut self, other: &mut Self) {
        let is_own = |found: &mut Diagnostic| found.file == Path::new(&self.path);
        for diagnostic in other.diagnostics.extract_if(.., is_own) {
            if !self.diagnostics.contains(&diagnostic) {
                self.diagnostics.push(diagnostic);
            }
        }
    }

    fn count(&self, severity: Severity) -> usize {
        let diagnostics = self.diagnostics.iter();
        diagnostics.filter(|each| each.severity == severity).count()
    }

    fn summary(&self) -> String {
        match (self.count(Severity::Error), &self.verdict_text) {
            (0, None) => "no errors".to_owned(),
            (0, Some(verdict)) => verdict.clone(),
            (errors, None) => counted(errors, "error"),
            (errors, Some(verdict)) => format!("{}; {verdict}", counted(errors, "error")),
        }
    }
}

/// The results of all jobs.
pub(crate) struct CheckResults(pub Vec<CheckedFile>);

impl CheckResults {
    /// How many diagnostics have this severity.
    pub(crate) fn count(&self, severity: Severity) -> usize {
        self.0.iter().map(|file| file.count(severity)).sum()
    }

    /// Prints a line for each file and the totals. All diagnostics go to standard error.
    pub(crate) fn print_text(&self) -> anyhow::Result<()> {
        output::report_all(self.diagnostics());
        output::print(|out| self.write_lines(out))
    }

    /// Prints everything as JSON. Errors go to standard error as well.
    pub(crate) fn print_json(&self) -> anyhow::Result<()> {
        output::report_all(self.diagnostics().filter(|each| each.is_error()));
        output::print_json(&CheckJson {
            errors: self.count(Severity::Error),
            warnings: self.count(Severity::Warning),
            files: &self.0,
            diagnostics: self.diagnostics().map(DiagnosticJson::new).collect(),
        })
    }

    /// The diagnostics of all files.
    pub(crate) fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter().flat_map(|file| &file.diagnostics)
    }

    fn write_lines(&self, out: &mut dyn Write) -> io::Result<()> {
        for file in &self.0 {
            writeln!(out, "{}: {}", printable(&file.path), file.summary())?;
        }
        let errors = counted(self.count(Severity::Error), "error");
        let warnings = counted(self.count(Severity::Warning), "warning");
        writeln!(out, "{errors}, {warnings}")
    }
}

#[derive(Serialize)]
struct CheckJson<'a> {
    errors: usize,
    warnings: usize,
    files: &'a [CheckedFile],
    #[serde(rename = "findings")]
    diagnostics: Vec<DiagnosticJson<'a>>,
}

#[derive(Serialize)]
struct DiagnosticJson<'a> {
    severity: Severity,
    file: String,
    place: String,
    message: &'a str,
}

impl<'a> DiagnosticJson<'a> {
    fn new(diagnostic: &'a Diagnostic) -> Self {
        Self {
            severity: diagnostic.severity,
            file: diagnostic.file.display().to_string(),
            place: diagnostic.place.to_string(),
            message: &diagnostic.message,
        }
    }
}
