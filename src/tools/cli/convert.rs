//! `tilebeat convert`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use super::guard::{Content, Guard};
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
pub struct Arguments {
    /// The level or chart to read
    #[arg(value_name = "IN")]
    input: PathBuf,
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

pub fn run(arguments: &Arguments, files: &GameFiles) -> anyhow::Result<ExitCode> {
    let mut guard = Guard::new(files);
    let (written, content) = match arguments
        .kind
        .unwrap_or_else(|| kind::detect(files, &arguments.input))
    {
        FileKind::Level => (convert_level(arguments, files, &mut guard)?, Content::Level),
        FileKind::Chart => (convert_chart(arguments, files, &mut guard)?, Content::Chart),
    };
    let is_companion = |path: &Path| !path.starts_with(&arguments.output);
    for (path, _) in &written.files {
        guard.allow(
            Some(path),
            if is_companion(path) {
                Content::Companion
            } else {
                content
            },
        )?;
    }
    for warning in &written.warnings {
        output::report(warning);
    }
    for (path, bytes) in &written.files {
        write_atomically(path, bytes)?;
        if is_companion(path) {
            output::report(
                &Diagnostic::note("written too, since the level needs it").in_file(path),
            );
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn convert_level(
    arguments: &Arguments,
    files: &GameFiles,
    guard: &mut Guard<'_>,
) -> Result<level::ConvertedLevel> {
    if arguments.chart.is_some() {
        return Err(
            Diagnostic::error("this is a level, so --chart does not apply")
                .in_file(&arguments.input),
        );
    }
    let map = Arc::new(level::read(files, &arguments.input)?);
    guard.protect_map(&map);
    level::write(&map, files, &arguments.output, &|path| files.on_disk(path))
}

fn convert_chart(
    arguments: &Arguments,
    files: &GameFiles,
    guard: &mut Guard<'_>,
) -> Result<level::ConvertedLevel> {
    let song = songs::read_retimed(files, &arguments.input)?;
    guard.protect(&arguments.input, FileKind::Chart);
    let chart::WrittenChart { text, warnings } =
        chart::write(&song, &arguments.output, arguments.chart)?;
    Ok(level::ConvertedLevel {
        files: vec![(arguments.output.clone(), text.into_bytes())],
        warnings,
    })
}
