//! Warns of what a Tiled map loses when it is written to another folder.

use crate::content::formats::level::output::LevelOutput;
use crate::content::formats::{absolute, beside, extension};
use crate::content::model::map::{Map, Properties};

/// The properties that the game reads as paths, even where their type is text.
const PATH_PROPERTIES: [&str; 3] = ["map", "chart", "music"];

/// Warns of the project's classes and of paths typed as text, which hold only where the map is now.
pub(crate) fn warn_of_moving(map: &Map, output: &mut LevelOutput<'_>) {
    warn_of_leaving_project(map, output);
    if absolute(&map.path).parent() != absolute(output.path).parent() {
        for name in PATH_PROPERTIES {
            warn_of_path_in_text(map, name, output);
        }
    }
}

fn warn_of_leaving_project(map: &Map, output: &mut LevelOutput<'_>) {
    let mut files = map.files_read.iter();
    let project = files.find(|file| extension(file) == "tiled-project");
    let Some(project) = project.and_then(|project| output.linkable(project)) else {
        return;
    };
    let covers_output = match absolute(&project).parent() {
        Some(folder) => absolute(output.path).starts_with(folder),
        None => true,
    };
    if !covers_output
        && map
            .objects()
            .any(|object| object.properties.inherited().is_some())
    {
        let project = project.display();
        output.warn(format_args!(
            "'{project}' does not cover this folder, so its classes' defaults no longer apply"
        ));
    }
}

fn warn_of_path_in_text(map: &Map, name: &str, output: &mut LevelOutput<'_>) {
    let on_object = map
        .objects()
        .find_map(|object| text_property(&object.properties, name));
    let Some(text) = on_object.or(text_property(&map.properties, name)) else {
        return;
    };
    let path = beside(&map.path, text);
    if output.files.is_file(&path) || output.files.is_folder(&path) {
        output.warn(format_args!(
            "property '{name}' names '{text:.60}' as text, which does not follow to the new folder; \
             give it the type 'file' in Tiled"
        ));
    }
}

/// A property's value, if that is text and not empty.
fn text_property<'a>(properties: &'a Properties, name: &str) -> Option<&'a str> {
    let text = properties.get(name)?.as_str()?;
    (!text.is_empty()).then_some(text)
}
