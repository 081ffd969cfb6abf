//! `tilebeat inspect`.

mod chart;
mod level_json;
mod level_text;
mod point;

use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use self::chart::SongDescription;
use self::level_json::LevelJson;
use self::point::PointDescription;
use super::flag_values::parse_position;
use super::output;
use crate::base::Vec2;
use crate::content::formats;
use crate::content::library::GameFiles;
use crate::content::library::kind::{self, FileKind};
use crate::game::plan::Overrides;
use crate::tools::import;

/// Says what a level or chart holds, and each guess made about it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebeat inspect maps/ascii.txt
  tilebeat inspect maps/starter.tmx --at 40,136
  tilebeat inspect charts/meadow/hard.tja --json")]
pub(crate) struct InspectArguments {
    /// The level or chart
    pub file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Say what is at this point of a level, in map pixels, and why; may be repeated
    #[arg(long = "at", value_name = "X,Y", value_parser = parse_position, allow_hyphen_values = true)]
    positions: Vec<Vec2>,
    /// Read it as this kind, whatever it looks like
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<FileKind>,
}

/// Prints the description. Errors in a file that could be read are shown, but do not fail the command.
pub(crate) fn run(arguments: &InspectArguments, files: &GameFiles) -> anyhow::Result<ExitCode> {
    match kind::stated_or_detected(arguments.kind, files, &arguments.file) {
        FileKind::Level => inspect_level(arguments, files)?,
        FileKind::Chart if !arguments.positions.is_empty() => {
            return Ok(output::wrong_call(
                "--at is for levels, and this is a chart",
            ));
        }
        FileKind::Chart => inspect_chart(arguments, files)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn inspect_level(arguments: &InspectArguments, files: &GameFiles) -> anyhow::Result<()> {
    let map = Arc::new(formats::level::read(files, &arguments.file)?);
    let overrides = Overrides {
        explains_roles: !arguments.positions.is_empty(),
        ..Overrides::default()
    };
    // The process is about to end, and freeing 50,000 objects one by one would only delay that.
    let plan = ManuallyDrop::new(import::plan_among(files, map, &overrides));
    output::report_all(&plan.map.diagnostics);
    output::report_all(&plan.diagnostics);
    let mut points = Vec::new();
    for &position in &arguments.positions {
        points.push(PointDescription::new(&plan, position));
    }
    if arguments.json {
        output::print_json(&LevelJson::new(&plan, &points))
    } else if points.is_empty() {
        output::print(|out| level_text::write(&plan, out))
    } else {
        output::print(|out| points.iter().try_for_each(|point| point.write_text(out)))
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
