//! Reading and writing levels. A new format is one file and one line in `FORMATS`; `format.rs` explains how.

mod address;
mod ascii;
mod backdrops;
pub(super) mod budget;
mod csv;
mod format;
mod ldtk;
mod level_tileset;
mod listing;
mod loader;
mod lossy_export;
mod numbers;
mod output;
mod paths;
mod quoyle;
mod sidecar;
mod sidecar_edit;
mod sprite_files;
mod stage;
mod tiled;

use std::path::{Path, PathBuf};

pub(crate) use self::address::{LevelAddress, has_named_levels, level_in};
pub(crate) use self::csv::{is_layer_folder, is_tile_table};
use self::format::{LevelFormat, WriteFn};
pub use self::loader::ReadOptions;
use self::loader::{Loader, ReadFn};
use self::output::LevelOutput;
pub use self::output::{ConvertedLevel, OnDisk};
pub(crate) use self::sidecar::{
    FOLDER_SIDECAR, READER_KEYS, has_game_keys, own_path as own_sidecar_path,
    parse as parse_sidecar,
};
pub(crate) use self::sidecar_edit::edit_sidecar;
use super::{Files, extension};
use crate::base::{Diagnostic, Result};
use crate::content::model::map::Map;

/// Every level format. A file with an unknown extension gets the first one that recognises its content.
const FORMATS: &[LevelFormat] = &[
    tiled::TMX,
    tiled::TMJ,
    tiled::WORLD,
    ldtk::FORMAT,
    csv::FORMAT,
    stage::FORMAT,
    quoyle::FORMAT,
    ascii::FORMAT,
];

/// Reads a level: a file of any level format, or a folder of CSV layers. One level of an LDtk project is
/// written `world.ldtk#Cave`.
///
/// A missing picture, tileset or template is no failure: it is in [`Map::diagnostics`], and a placeholder is used.
pub fn read(files: &dyn Files, path: &Path) -> Result<Map> {
    read_with(files, path, &ReadOptions::default())
}

/// [`read`], with choices.
pub fn read_with(files: &dyn Files, path: &Path, options: &ReadOptions) -> Result<Map> {
    let file = LevelAddress::parse(path).file;
    read_level(files, path, &file, options).map_err(|error| error.in_file(&file))
}

/// The files that hold `map` in the format that `out` ends in; a trailing slash asks for a folder of CSV layers.
///
/// Cells and values that the format cannot hold are refused, and all else that is left out is a warning.
/// What `on_disk` does not find, such as a built-in picture, is written beside `out`.
pub fn write(
    map: &Map,
    files: &dyn Files,
    out: &Path,
    on_disk: OnDisk<'_>,
) -> Result<ConvertedLevel> {
    let output = LevelOutput::new(files, out, on_disk);
    write_level(map, output).map_err(|error| error.in_file(out))
}

/// Whether a file is a level by its extension and, where other files share that extension, by its content.
pub fn is_level(files: &dyn Files, path: &Path) -> bool {
    let Some(format) = format_by_name(path) else {
        return false;
    };
    if format.extensions.contains(&extension(path).as_str()) {
        return true;
    }
    match files.read(path) {
        Ok(bytes) => (format.recognises)(&bytes),
        Err(_) => false,
    }
}

/// The levels in a folder and the folders inside it, in natural order.
pub fn list(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    listing::find_levels(files, folder, is_level)
}

fn read_level(files: &dyn Files, path: &Path, file: &Path, options: &ReadOptions) -> Result<Map> {
    let format = format_to_read(files, file)?;
    let mut loader = Loader::new(files, path, *options, nested_map_reader);
    let mut map = (format.read)(&mut loader, file)?;
    map.format = format.name;
    backdrops::add(&mut loader, &mut map)?;
    sprite_files::add(&mut loader, &mut map)?;
    Ok(loader.finish(map))
}

/// Tiled lets a tileset or an image layer use one of its maps as the picture.
fn nested_map_reader(path: &Path) -> Option<ReadFn> {
    if tiled::is_map_extension(&extension(path)) {
        Some(tiled::read_map)
    } else {
        None
    }
}

fn write_level(map: &Map, mut output: LevelOutput<'_>) -> Result<ConvertedLevel> {
    let write = writer_for(&output)?;
    if map.is_world() {
        let error = Diagnostic::error("a world is many maps; convert each by itself");
        return Err(error.in_file(&map.path));
    }
    // A missing picture changes nothing that is written, but a sidecar that could not be read does.
    for diagnostic in &map.diagnostics {
        if diagnostic.is_error() && extension(&diagnostic.file) == "toml" {
            return Err(diagnostic.clone());
        }
    }
    write(map, &mut output)?;
    output.finish(map)
}

fn writer_for(output: &LevelOutput<'_>) -> Result<WriteFn> {
    let format = if output.is_folder() {
        Some(&csv::FORMAT)
    } else {
        format_by_name(output.path)
    };
    if let Some(write) = format.and_then(|format| format.write) {
        return Ok(write);
    }
    let known = extension_list(FORMATS.iter().filter(|format| format.write.is_some()));
    Err(Diagnostic::error(format!(
        "a level is written as one of {known}, or as a folder of CSV layers (end it with /)"
    )))
}

fn format_by_name(path: &Path) -> Option<&'static LevelFormat> {
    FORMATS.iter().find(|format| format.matches_name(path))
}

fn format_to_read(files: &dyn Files, path: &Path) -> Result<&'static LevelFormat> {
    if files.is_folder(path) {
        return Ok(&csv::FORMAT);
    }
    if let Some(format) = format_by_name(path) {
        return Ok(format);
    }
    // The Tiled reader tells a user who opens a tileset or template what it is.
    if tiled::PART_EXTENSIONS.contains(&extension(path).as_str()) {
        return Ok(&tiled::TMX);
    }
    let bytes = files.read(path)?;
    if let Some(format) = FORMATS.iter().find(|format| (format.recognises)(&bytes)) {
        return Ok(format);
    }
    let known = extension_list(FORMATS.iter());
    Err(Diagnostic::error(format!(
        "this is not a level; a level's name ends in one of {known}"
    )))
}

/// The usual extension of each format, as in `.tmx, .tmj`.
fn extension_list<'a>(formats: impl Iterator<Item = &'a LevelFormat>) -> String {
    let mut list = Vec::new();
    for format in formats {
        if let Some(usual) = format.all_extensions().next() {
            list.push(format!(".{usual}"));
        }
    }
    list.join(", ")
}
