//! Results to standard output, messages and progress to standard error.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

pub use crate::engine::platform::console::{report, tell};

/// Writes a result through a buffer.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

/// Writes a result as one line of JSON.
pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    print(|out| {
        serde_json::to_writer(BufWriter::new(&mut *out), value)?;
        writeln!(out)
    })
}

/// Reports why a command failed, and gives the exit code for bad input.
pub fn failure(error: anyhow::Error) -> ExitCode {
    tell(&format!("error: {error:#}"));
    ExitCode::FAILURE
}

/// A bar of `steps` steps. It shows only on a terminal, and is cleared when dropped.
pub fn progress(steps: u64, doing: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}% {eta}")
        .expect("the template is fixed");
    ProgressBar::new(steps)
        .with_style(style)
        .with_prefix(doing)
        .with_finish(ProgressFinish::AndClear)
}
