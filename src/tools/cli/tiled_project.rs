//! Keeps the list of classes in a game's Tiled project up to date with the game's own.

use std::path::Path;

use serde_json::Value;

use super::output;
use crate::base::{Diagnostic, Result};
use crate::content::formats::{Files, extension, level, text};
use crate::content::library::{GameFiles, game_file_path, write_atomically};
use crate::game::classes::read_definitions;
use crate::tools::import::tiled_types;

/// A project that has this type was made for tilebeat. Any other is left alone.
const OUR_TYPE: &str = "moving_platform";

/// Adds the game's classes to each Tiled project at the top of its folder. Failing to is worth only a warning.
pub(super) fn update(files: &GameFiles) {
    let Some(folder) = files.game_folder().filter(|_| !files.is_packed()) else {
        return;
    };
    for path in files.list_files(folder) {
        if extension(&path) == "tiled-project"
            && let Err(error) = update_project(files, folder, &path)
        {
            output::tell(&format!("warning: {}", error.in_file(&path)));
        }
    }
}

fn update_project(files: &GameFiles, folder: &Path, path: &Path) -> Result<()> {
    let game_file = game_file_path(files);
    // A mistake in either file is reported by whatever reads the levels.
    let Ok(sidecar) = level::parse_sidecar(&files.read(&game_file)?, &game_file) else {
        return Ok(());
    };
    let Ok(old) = serde_json::from_str::<Value>(&text::unicode(&files.read(path)?)) else {
        return Ok(());
    };
    let mut project = old.clone();
    let Some(Value::Array(types)) = project.get_mut("propertyTypes") else {
        return Ok(());
    };
    if find_named(types, &OUR_TYPE.into()).is_none() {
        return Ok(());
    }
    let (own_classes, _) = read_definitions(&[sidecar]);
    for new_type in tiled_types(&own_classes, folder) {
        let is_own = own_classes
            .iter()
            .any(|class| new_type["name"] == class.name);
        merge_type(types, new_type, is_own);
    }
    if project == old {
        return Ok(());
    }
    let bytes = serde_json::to_vec_pretty(&project).map_err(Diagnostic::error)?;
    write_atomically(path, &bytes)
}

/// What the user has set in Tiled stays, but for the defaults of a class that the game itself defines.
fn merge_type(types: &mut Vec<Value>, mut new_type: Value, is_own: bool) {
    let Some(old_type) = find_named(types, &new_type["name"]) else {
        let last_id = types.iter().filter_map(|old| old["id"].as_u64()).max();
        new_type["id"] = last_id.unwrap_or(0).saturating_add(1).into();
        types.push(new_type);
        return;
    };
    if let Some(Value::Array(values)) = old_type.get_mut("values") {
        for value in new_type["values"].as_array().into_iter().flatten() {
            if !values.contains(value) {
                values.push(value.clone());
            }
        }
    }
    if let Some(Value::Array(members)) = old_type.get_mut("members") {
        for member in new_type["members"].as_array().into_iter().flatten() {
            match find_named(members, &member["name"]) {
                Some(old_member) if is_own => old_member.clone_from(member),
                Some(_) => {}
                None => members.push(member.clone()),
            }
        }
    }
}

fn find_named<'a>(list: &'a mut [Value], name: &Value) -> Option<&'a mut Value> {
    list.iter_mut().find(|item| item["name"] == *name)
}
