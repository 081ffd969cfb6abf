//! `tilebeat inspect`.

mod chart;
mod json;
mod text;

use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use super::output;
use crate::content::formats::level;
use crate::content::library::GameFiles;
use crate::content::library::kind::{self, FileKind};
use crate::game::plan::Overrides;
use crate::tools::import;

/// Says what a level or chart holds, and each guess made about it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebeat inspect maps/ascii.txt
  tilebeat inspect charts/meadow/hard.tja --json")]
pub struct Arguments {
    /// The level or chart
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Read it as this kind, whatever it looks like
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<FileKind>,
}

pub fn run(arguments: &Arguments, files: &GameFiles) -> anyhow::Result<ExitCode> {
    let Arguments { file, json, kind } = arguments;
    if kind.unwrap_or_else(|| kind::detect(files, file)) == FileKind::Chart {
        return chart::run(files, file, *json);
    }
    let map = Arc::new(level::read(files, file)?);
    // The process is about to end, and freeing 50,000 objects one by one would only delay that.
    let plan = ManuallyDrop::new(import::plan(map, &Overrides::default()));
    plan.map
        .diagnostics
        .iter()
        .chain(&plan.diagnostics)
        .for_each(output::report);
    match json {
        true => output::print_json(&json::Facts::of(&plan)),
        false => output::print(|out| text::describe(&plan, out)),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// `1 tile`, `3 tiles`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
