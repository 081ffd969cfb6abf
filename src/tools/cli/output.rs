//! Results to standard output, messages and progress to standard error.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::base::Diagnostic;
use crate::content::formats::absolute;
pub(crate) use crate::engine::platform::console::{report, tell};

const STDOUT_BUFFER_BYTES: usize = 1 << 16;
/// The exit code for a wrong call, which clap uses too.
const WRONG_CALL: u8 = 2;

/// Tells the user what is wrong with the call, and gives the exit code for that.
pub(crate) fn wrong_call(message: &str) -> ExitCode {
    tell(&format!("error: {message}"));
    ExitCode::from(WRONG_CALL)
}

/// Writes a result to standard output, through a buffer.
pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(STDOUT_BUFFER_BYTES, io::stdout().lock());
    let result = write(&mut out).and_then(|()| out.flush());
    match result {
        Ok(()) => Ok(()),
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// Writes a result as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    print(|out| {
        // serde writes a few bytes at a time, and this second buffer saves a dynamic call for each.
        serde_json::to_writer(BufWriter::new(&mut *out), value)?;
        writeln!(out)
    })
}

/// Tells the user of each error, warning or note.
pub(crate) fn report_all<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) {
    for diagnostic in diagnostics {
        report(diagnostic);
    }
}

/// `path` from the current folder on, if it lies in that.
pub(crate) fn short_path(path: &Path) -> PathBuf {
    match path.strip_prefix(absolute(Path::new("."))) {
        Ok(short) if short != Path::new("") => short.to_owned(),
        _ => path.to_owned(),
    }
}

/// `1 tile`, `3 tiles`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A progress bar of `steps` steps. It shows only on a terminal, and is cleared when dropped.
pub(crate) fn progress(steps: u64, label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}% {eta}")
        .expect("the template is fixed");
    ProgressBar::new(steps)
        .with_style(style)
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear)
}
