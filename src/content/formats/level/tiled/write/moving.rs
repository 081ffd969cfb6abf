//! What a Tiled map loses when it is written to another folder.

use crate::content::formats::level::output::LevelOutput;
use crate::content::formats::level::paths::absolute;
use crate::content::formats::{beside, extension};
use crate::content::model::map::{Map, Value};

/// The properties that the game reads as paths, even where their type is text.
const PATH_PROPERTIES: [&str; 3] = ["map", "chart", "music"];

/// Warns of the project's classes and of paths typed as text, which hold only where the map is now.
pub fn warn_of_what_stays_behind(map: &Map, output: &mut LevelOutput<'_>) {
    let target = absolute(output.path);
    let project = map
        .files_read
        .iter()
        .find(|file| extension(file) == "tiled-project");
    if let Some(project) = project.and_then(|project| output.linkable(project))
        && absolute(&project)
            .parent()
            .is_some_and(|folder| !target.starts_with(folder))
        && map
            .objects()
            .any(|object| object.properties.inherited().is_some())
    {
        let project = project.display();
        output.warn(format_args!(
            "'{project}' does not cover this folder, so its classes' defaults no longer apply"
        ));
    }

    if absolute(&map.path).parent() == target.parent() {
        return;
    }
    for name in PATH_PROPERTIES {
        let owners = map
            .objects()
            .map(|object| &object.properties)
            .chain([&map.properties]);
        let mut texts =
            owners.filter_map(|properties| properties.get(name).and_then(Value::as_str));
        if let Some(text) = texts.find(|text| !text.is_empty())
            && let path = beside(&map.path, text)
            && (output.files.is_file(&path) || output.files.is_folder(&path))
        {
            output.warn(format_args!(
                "property '{name}' names '{text:.60}' as text, which does not follow to the new folder; \
                 give it the type 'file' in Tiled"
            ));
        }
    }
}
