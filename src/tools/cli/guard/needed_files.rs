//! Finds every file that a command's inputs need.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::content::formats::{Files, beside, chart, level, text};
use crate::content::library::{GameFiles, art_files, built_in, real_path};
use crate::content::model::map::{Map, Properties, Value};
use crate::game::classes;
use crate::game::plan::Overrides;
use crate::tools::import;

/// Something that a command reads.
#[derive(Clone)]
pub enum Input {
    File(PathBuf),
    Level(PathBuf),
    Map(Arc<Map>),
    Chart(PathBuf),
}

/// The inputs, the levels and songs that they lead to, the files of all those, and the game's own art.
///
/// What cannot be read needs nothing more; reporting it is the command's job.
pub fn of_inputs(files: &GameFiles, inputs: &[Input]) -> Vec<PathBuf> {
    let mut needed = art(files);
    let mut waiting = inputs.to_vec();
    let mut visited = FxHashSet::default();
    while let Some(input) = waiting.pop() {
        if let Input::Level(path) | Input::Chart(path) = &input {
            needed.push(path.clone());
            // Portals lead in circles.
            if !visited.insert(real_path(path)) {
                continue;
            }
        }
        match input {
            Input::File(path) => needed.push(path),
            Input::Level(path) => {
                waiting.extend(level::read(files, &path).map(|map| Input::Map(Arc::new(map))))
            }
            Input::Map(map) => waiting.extend(of_map(map)),
            Input::Chart(path) => needed.extend(of_song(files, &path)),
        }
    }
    needed.sort();
    needed.dedup();
    needed
}

fn art(files: &GameFiles) -> Vec<PathBuf> {
    let shipped = built_in().paths().filter(|path| path.starts_with("assets"));
    let mut art: Vec<PathBuf> = shipped.map(Path::to_owned).collect();
    art.extend(art_files(files));
    art
}

fn of_map(map: Arc<Map>) -> Vec<Input> {
    let mut named: FxHashSet<PathBuf> = map.files_read.iter().cloned().collect();
    named.extend(files_in(&map.properties));
    for layer in map.all_layers() {
        named.extend(files_in(&layer.properties));
    }
    for object in map.objects() {
        named.extend(files_in(&object.properties));
    }
    let plan = import::plan(map, &Overrides::default());
    named.extend(plan.music.clone());

    let mut inputs: Vec<Input> = named.into_iter().map(Input::File).collect();
    for spawn in &plan.spawns {
        let file = |property| file_named(&plan.map, plan.object(spawn).properties.get(property)?);
        let traits = classes::traits(spawn.class);
        if let Some(property) = traits.level_property
            && let Some(path) = file(property.name)
        {
            inputs.push(Input::Level(path));
        }
        if let Some(property) = traits.chart_property
            && let Some(path) = file(property.name)
        {
            inputs.push(Input::Chart(path));
        }
    }
    inputs
}

/// The files that properties of Tiled's type `file` name.
fn files_in(properties: &Properties) -> impl Iterator<Item = PathBuf> {
    properties.iter().filter_map(|(_, value)| match value {
        Value::File(path) => Some(path.to_path_buf()),
        _ => None,
    })
}

fn file_named(map: &Map, value: &Value) -> Option<PathBuf> {
    if value.to_text().trim().is_empty() {
        return None;
    }
    match value {
        Value::File(path) => Some(path.to_path_buf()),
        other => Some(beside(&map.path, other.to_text().trim())),
    }
}

/// A song's chart files and their pictures. Its audio is safe without this, since no output is audio.
fn of_song(files: &GameFiles, path: &Path) -> Vec<PathBuf> {
    let Ok(song) = chart::read(files, path) else {
        return Vec::new();
    };
    let mut chart_files: Vec<PathBuf> =
        song.charts.iter().map(|chart| chart.file.clone()).collect();
    chart_files.extend(
        song.diagnostics
            .iter()
            .map(|diagnostic| diagnostic.file.clone()),
    );
    chart_files.sort();
    chart_files.dedup();

    let mut needed = Vec::new();
    for file in chart_files {
        let picture = chart::read_file(files, &file)
            .ok()
            .and_then(|song| song.picture);
        needed.extend(picture.map(|picture| beside(&file, &picture)));
        needed.extend(neighbours_named_in(files, &file));
        needed.push(file);
    }
    needed
}

/// A chart also names pictures that only its own game shows, such as a banner.
fn neighbours_named_in(files: &GameFiles, file: &Path) -> Vec<PathBuf> {
    let Ok(bytes) = files.read(file) else {
        return Vec::new();
    };
    let text = text::unicode(&bytes).to_lowercase();
    let is_named = |path: &PathBuf| {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        text.contains(&name)
    };
    let neighbours = files.list(file.parent().unwrap_or(Path::new("")));
    neighbours
        .into_iter()
        .map(|entry| entry.path)
        .filter(is_named)
        .collect()
}
