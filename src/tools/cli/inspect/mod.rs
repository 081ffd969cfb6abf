//! `tilebeat inspect`.

mod chart;
mod level_json;
mod level_text;

use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use self::chart::SongDescription;
use self::level_json::LevelJson;
use super::output;
use crate::content::formats;
use crate::content::library::GameFiles;
use crate::content::library::kind::{self, FileKind};
use crate::game::plan::Overrides;
use crate::tools::import;

/// Says what a level or chart holds, and each guess made about it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebeat inspect maps/ascii.txt
  tilebeat inspect charts/meadow/hard.tja --json")]
pub(crate) struct InspectArguments {
    /// The level or chart
    pub file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Read it as this kind, whatever it looks like
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<FileKind>,
}

/// Prints the description. Errors in a file that could be read are shown, but do not fail the command.
pub(crate) fn run(arguments: &InspectArguments, files: &GameFiles) -> anyhow::Result<ExitCode> {
    match kind::stated_or_detected(arguments.kind, files, &arguments.file) {
        FileKind::Level => inspect_level(arguments, files)?,
        FileKind::Chart => inspect_chart(arguments, files)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn inspect_level(arguments: &InspectArguments, files: &GameFiles) -> anyhow::Result<()> {
    let map = Arc::new(formats::level::read(files, &arguments.file)?);
    // The process is about to end, and freeing 50,000 objects one by one would only delay that.
    let plan = ManuallyDrop::new(import::plan(map, &Overrides::default()));
    output::report_all(&plan.map.diagnostics);
    output::report_all(&plan.diagnostics);
    if arguments.json {
        output::print_json(&LevelJson::new(&plan))
    } else {
        output::print(|out| level_text::write(&plan, out))
    }
}

fn inspect_chart(arguments: &InspectArguments, files: &GameFiles) -> anyhow::Result<()> {
    let song = formats::chart::read(files, &arguments.file)?;
    output::report_all(&song.diagnostics);
    let description = SongDescription::new(files, &song);
    if arguments.json {
        output::print_json(&description)
    } else {
        output::print(|out| description.write_text(out))
    }
}
