//! Loads the sprite sheets that a level names by their files, so that they reload and are checked with it.

use std::collections::BTreeSet;
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::loader::Loader;
use crate::base::Result;
use crate::content::formats::sprites::{file_named_by, read_sheet, sheet_files};
use crate::content::model::map::{Map, Properties, Sidecar, Value};
use crate::content::model::sprites::SpriteSheet;

/// Reads each sheet that an object, a tile or a sidecar names. One that cannot be read is reported, and
/// gets a placeholder.
pub(super) fn add(loader: &mut Loader<'_>, map: &mut Map) -> Result<()> {
    for path in named_files(map, loader.sidecars(), loader.level_path) {
        loader.check_diagnostic_count()?;
        for file in sheet_files(&path) {
            loader.uses_if_present(&file);
        }
        if loader.options.is_for_export {
            continue;
        }
        match read_sheet(loader.files, &path) {
            Ok(sheet) => {
                loader.budget.pixels.spend(sheet.picture.bounds().area())?;
                loader.budget.details.spend(sheet.frames.len() as u64)?;
                map.sprite_sheets.insert(path, Arc::new(sheet));
            }
            Err(error) => {
                loader.report(error);
                map.sprite_sheets
                    .insert(path, Arc::clone(SpriteSheet::placeholder()));
            }
        }
    }
    Ok(())
}

fn named_files(map: &Map, sidecars: &[Sidecar], level_path: &Path) -> BTreeSet<PathBuf> {
    let mut paths = BTreeSet::new();
    for object in map.objects() {
        add_named(&object.properties, level_path, &mut paths);
    }
    for tileset in &map.tilesets {
        for tile in tileset.tiles.values() {
            add_named(&tile.properties, level_path, &mut paths);
        }
    }
    for sidecar in sidecars {
        for table in ["hero", "classes"] {
            if let Some(value) = sidecar.properties.get(table) {
                add_nested(value, &sidecar.path, &mut paths);
            }
        }
    }
    paths
}

/// Adds the files that `properties` name, inherited ones too. Text is a path from the folder of `file`.
fn add_named(properties: &Properties, file: &Path, paths: &mut BTreeSet<PathBuf>) {
    // This runs for every object, so the slower search for overridden values is made only if there is a sprite.
    let sets = iter::successors(Some(properties), |set| set.inherited());
    let mut all = sets.flat_map(Properties::own);
    if all.any(|property| property.name.ends_with("sprite")) {
        for (name, value) in properties.iter() {
            paths.extend(file_named_by(name, value, file));
        }
    }
}

/// Adds the files that are named in a table or a list, at any depth.
fn add_nested(value: &Value, file: &Path, paths: &mut BTreeSet<PathBuf>) {
    match value {
        Value::Class(table) => {
            add_named(table, file, paths);
            for (_, inner) in table.iter() {
                add_nested(inner, file, paths);
            }
        }
        Value::List(items) => {
            for item in items {
                add_nested(item, file, paths);
            }
        }
        _ => {}
    }
}
