//! Level formats. A new one is a file with a `FORMAT`, and a line in the table below.

mod ascii;
mod backdrops;
mod budget;
mod csv;
mod listing;
mod loader;
mod numbers;
mod output;
mod plain;
mod quoyle;
mod sidecar;
mod stage;
mod tiled;

use std::path::Path;

pub use self::csv::is_tile_table;
pub use self::listing::{is_layer_folder, is_level, list};
use self::loader::Loader;
use self::output::Output;
pub use self::output::{OnDisk, Written};
use super::{Files, extension};
use crate::base::{Diagnostic, Result};
use crate::content::model::map::Map;
use crate::content::model::picture::Picture;

const FORMATS: &[Format] = &[
    tiled::TMX,
    tiled::TMJ,
    tiled::world::FORMAT,
    csv::FORMAT,
    stage::FORMAT,
    quoyle::FORMAT,
    ascii::FORMAT,
];

type Write = fn(&Map, &mut Output<'_>) -> Result<()>;

/// One kind of level file.
struct Format {
    name: &'static str,
    /// Files that end so are always of this format.
    extensions: &'static [&'static str],
    /// Other files end so too, so their content decides whether they are listed as levels.
    shared_extensions: &'static [&'static str],
    /// Whether a file's content looks like this format.
    recognises: fn(&[u8]) -> bool,
    read: fn(&mut Loader<'_>, &Path) -> Result<Map>,
    write: Option<Write>,
}

/// Choices that a level's file leaves open.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The tile size for a CSV level's sheet, one of [`Map::tile_size_choices`].
    pub tile_size: Option<i32>,
    /// Draws a map that another map uses as a picture. Without it such a picture is blank.
    pub draw_map: Option<fn(&Map) -> Result<Picture>>,
}

/// Reads a level: a file of any level format, or a folder of CSV layers.
///
/// A missing picture, tileset or template is no failure: it is in [`Map::diagnostics`], with a placeholder in its place.
pub fn read(files: &dyn Files, path: &Path) -> Result<Map> {
    read_with(files, path, &ReadOptions::default())
}

/// [`read`], with choices.
pub fn read_with(files: &dyn Files, path: &Path, options: &ReadOptions) -> Result<Map> {
    let read = || {
        let format = format_to_read(files, path)?;
        let mut loader = Loader::new(files, *options, path);
        let mut map = (format.read)(&mut loader, path)?;
        backdrops::add(&mut loader, &mut map)?;
        Ok(loader.finish(Map {
            path: path.to_owned(),
            format: format.name,
            ..map
        }))
    };
    read().map_err(|error: Diagnostic| error.in_file(path))
}

/// The files that hold `map` in the format that `out` ends in; a trailing slash asks for a folder of CSV layers.
///
/// Cells and values that the format cannot hold are refused, and all else that is left out is a warning.
/// What `on_disk` does not find, such as a built-in picture, is written beside `out`.
pub fn write(map: &Map, files: &dyn Files, out: &Path, on_disk: OnDisk<'_>) -> Result<Written> {
    let write = || {
        let mut output = Output::new(files, out, on_disk);
        let format = if output.is_folder() {
            Some(&csv::FORMAT)
        } else {
            format_by_name(out)
        };
        let write = format.and_then(|format| format.write).ok_or_else(|| {
            let known = endings(|format| format.write.is_some());
            Diagnostic::error(format!(
                "a level is written as one of {known}, or as a folder of CSV layers (end it with /)"
            ))
        })?;
        if map.is_world() {
            return Err(
                Diagnostic::error("a world is many maps; convert each by itself")
                    .in_file(&map.path),
            );
        }
        // A missing picture changes nothing that is written, but settings that could not be read do.
        if let Some(error) = map
            .diagnostics
            .iter()
            .find(|diagnostic| diagnostic.is_error() && extension(&diagnostic.file) == "toml")
        {
            return Err(error.clone());
        }
        write(map, &mut output)?;
        output.finish(map)
    };
    write().map_err(|error: Diagnostic| error.in_file(out))
}

fn format_by_name(path: &Path) -> Option<&'static Format> {
    let ending = extension(path);
    FORMATS.iter().find(|format| {
        format
            .extensions
            .iter()
            .chain(format.shared_extensions)
            .any(|known| *known == ending)
    })
}

fn format_to_read(files: &dyn Files, path: &Path) -> Result<&'static Format> {
    if files.is_folder(path) {
        return Ok(&csv::FORMAT);
    }
    // The Tiled reader tells a user who opens a tileset or template what it is.
    let is_part = tiled::PART_EXTENSIONS.contains(&&*extension(path));
    if let Some(format) = format_by_name(path).or(is_part.then_some(&tiled::TMX)) {
        return Ok(format);
    }
    let bytes = files.read(path)?;
    let unknown = || {
        Diagnostic::error(format!(
            "this is not a level; a level's name ends in one of {}",
            endings(|_| true)
        ))
    };
    FORMATS
        .iter()
        .find(|format| (format.recognises)(&bytes))
        .ok_or_else(unknown)
}

fn endings(wanted: impl Fn(&Format) -> bool) -> String {
    let first = |format: &Format| {
        Some(format!(
            ".{}",
            format
                .extensions
                .iter()
                .chain(format.shared_extensions)
                .next()?
        ))
    };
    FORMATS
        .iter()
        .filter(|format| wanted(format))
        .filter_map(first)
        .collect::<Vec<_>>()
        .join(", ")
}
