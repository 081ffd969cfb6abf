//! `tilebeat render`.

mod banded_png;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use indicatif::ProgressBar;

use super::guard::{CommandInput, OutputGuard, OutputKind};
use super::output;
use crate::base::{Diagnostic, Result};
use crate::content::formats::extension;
use crate::content::formats::level::{self, ReadOptions};
use crate::content::library::{GameFiles, write_atomically_with};
use crate::engine::render::map::{MapExport, render_map};

/// A picture with fewer pixels is done before a progress bar could be read.
const MIN_PIXELS_FOR_PROGRESS: i64 = 1 << 25;

/// Draws a level as Tiled's image export does; needs no display
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebeat render maps/starter.tmx -o starter.png
  tilebeat render maps/hangar -o hangar.png")]
pub(crate) struct RenderArguments {
    /// The level: a file in any level format, or a folder of CSV layers
    pub level: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
}

/// Draws the level, unless it has errors such as a missing picture.
pub(crate) fn run(arguments: &RenderArguments, files: &GameFiles) -> anyhow::Result<ExitCode> {
    let options = ReadOptions {
        draw_map: Some(render_map),
        is_for_export: true,
        ..ReadOptions::default()
    };
    let map = Arc::new(level::read_with(files, &arguments.level, &options)?);
    output::report_all(&map.diagnostics);
    if map.first_error().is_some() {
        return Ok(ExitCode::FAILURE);
    }
    check_name(&arguments.output)?;
    let mut guard = OutputGuard::new(files, vec![CommandInput::Map(Arc::clone(&map))]);
    guard.check(&arguments.output, OutputKind::Png)?;
    write_png(&MapExport::new(&map)?, &arguments.output)?;
    Ok(ExitCode::SUCCESS)
}

fn check_name(path: &Path) -> Result<()> {
    if matches!(extension(path).as_str(), "png" | "") {
        return Ok(());
    }
    let error = Diagnostic::error("the picture is a PNG file, so its name has to end in .png");
    Err(error.in_file(path))
}

fn write_png(export: &MapExport, path: &Path) -> Result<()> {
    let size = export.size();
    let progress = if size.as_i64vec2().element_product() >= MIN_PIXELS_FOR_PROGRESS {
        output::progress(size.y as u64, "drawing")
    } else {
        ProgressBar::hidden()
    };
    write_atomically_with(path, |file| {
        banded_png::write(file, size, |rows| {
            progress.inc(rows.len() as u64);
            export.band(rows)
        })
    })
}
