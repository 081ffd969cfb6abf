//! `tilebeat convert`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use super::guard::{CommandInput, OutputGuard, OutputKind};
use super::output;
use crate::base::{Diagnostic, Result};
use crate::content::formats::{chart, level};
use crate::content::library::kind::{self, FileKind};
use crate::content::library::{GameFiles, songs, write_atomically};

/// Convert a level or a chart to another format
#[derive(clap::Args)]
#[command(after_help = "\
What the target cannot hold is refused, and nothing is written. Names, sizes and the like that it has no place for \
are left out with a warning.

Examples:
  tilebeat convert maps/starter.tmx starter.tmj
  tilebeat convert maps/hangar hangar.tmx     a folder of CSV layers, to edit in Tiled
  tilebeat convert maps/starter.tmx layers/   one CSV file for each tile layer
  tilebeat convert song.sm song.csv --chart 2")]
pub(crate) struct ConvertArguments {
    /// The level or chart to read
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// The file to write. A level: .tmx, .tmj, .csv, .stg, .map, or a folder ending in /. A chart: .tja, .csv
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Read IN as this, whatever it looks like
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<FileKind>,
    /// Convert only this chart of the file, counted from 0
    #[arg(long, value_name = "N")]
    chart: Option<usize>,
}

/// Converts. Nothing is written until every output has passed the guard.
pub(crate) fn run(arguments: &ConvertArguments, files: &GameFiles) -> anyhow::Result<ExitCode> {
    match kind::stated_or_detected(arguments.kind, files, &arguments.input) {
        FileKind::Level => convert_level(arguments, files)?,
        FileKind::Chart => convert_chart(arguments, files)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn convert_level(arguments: &ConvertArguments, files: &GameFiles) -> Result<()> {
    if arguments.chart.is_some() {
        let error = Diagnostic::error("this is a level, so --chart does not apply");
        return Err(error.in_file(&arguments.input));
    }
    let map = Arc::new(level::read(files, &arguments.input)?);
    let converted = level::write(&map, files, &arguments.output, &|path| files.on_disk(path))?;

    // The level is the output itself, or the files inside it if it is a folder.
    let kind_of = |path: &Path| {
        if path.starts_with(&arguments.output) {
            OutputKind::Level
        } else {
            OutputKind::Companion
        }
    };
    let mut guard = OutputGuard::new(files, vec![CommandInput::Map(map)]);
    for (path, _) in &converted.files {
        guard.check(path, kind_of(path))?;
    }
    output::report_all(&converted.warnings);
    for (path, bytes) in &converted.files {
        write_atomically(path, bytes)?;
        if kind_of(path) == OutputKind::Companion {
            let note = Diagnostic::note("written too, since the level needs it");
            output::report(&note.in_file(path));
        }
    }
    Ok(())
}

fn convert_chart(arguments: &ConvertArguments, files: &GameFiles) -> Result<()> {
    let song = songs::read_retimed(files, &arguments.input)?;
    let converted = chart::write(&song, &arguments.output, arguments.chart)?;
    let input = CommandInput::Playable(arguments.input.clone(), FileKind::Chart);
    OutputGuard::new(files, vec![input]).check(&arguments.output, OutputKind::Chart)?;
    output::report_all(&converted.warnings);
    write_atomically(&arguments.output, converted.text.as_bytes())
}
