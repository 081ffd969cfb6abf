//! `tilebeat render`.

mod banded_png;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use super::guard::{Content, Guard};
use super::output;
use crate::base::Diagnostic;
use crate::content::formats::extension;
use crate::content::formats::level::{self, ReadOptions};
use crate::content::library::{GameFiles, write_atomically_with};
use crate::engine::render::map::{MapExport, render_map};

/// A picture with fewer pixels is done before a progress bar could be read.
const SLOW_PIXELS: i64 = 1 << 25;

/// Draws a level as Tiled's image export does; needs no display
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebeat render maps/starter.tmx -o starter.png
  tilebeat render maps/hangar -o hangar.png")]
pub struct Arguments {
    /// The level: a file in any level format, or a folder of CSV layers
    level: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
}

pub fn run(arguments: &Arguments, files: &GameFiles) -> anyhow::Result<ExitCode> {
    let Arguments { level, output } = arguments;
    let map = level::read_with(
        files,
        level,
        &ReadOptions {
            draw_map: Some(render_map),
            ..ReadOptions::default()
        },
    )?;
    map.diagnostics.iter().for_each(output::report);
    if map.first_error().is_some() {
        return Ok(ExitCode::FAILURE);
    }
    if !matches!(extension(output).as_str(), "png" | "") {
        return Err(
            Diagnostic::error("the picture is a PNG file, so its name has to end in .png")
                .in_file(output)
                .into(),
        );
    }
    let map = Arc::new(map);
    let mut guard = Guard::new(files);
    guard.protect_map(&map);
    guard.allow(Some(output), Content::Png)?;

    let export = MapExport::new(&map)?;
    let size = export.size();
    let bar = (size.as_i64vec2().element_product() >= SLOW_PIXELS)
        .then(|| output::progress(size.y as u64, "drawing"));
    write_atomically_with(output, |file| {
        banded_png::write(file, size, |rows| {
            bar.iter().for_each(|bar| bar.inc(rows.len() as u64));
            export.band(rows)
        })
    })?;
    Ok(ExitCode::SUCCESS)
}
