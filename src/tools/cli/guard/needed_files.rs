//! Finds every file that a command's inputs need.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::content::formats::{Files, beside, chart, level, text};
use crate::content::library::kind::FileKind;
use crate::content::library::{
    GameFiles, art_files, built_in, game_file_path, read_game, real_path,
};
use crate::content::model::map::{Map, Properties, Value};
use crate::content::model::sprites::Art;
use crate::game::classes::{LevelClasses, Property};
use crate::tools::import;

/// Something that a command reads.
#[derive(Clone)]
pub(crate) enum CommandInput {
    /// A file that needs no other.
    File(PathBuf),
    /// A level or a chart.
    Playable(PathBuf, FileKind),
    /// A level that has been read already.
    Map(Arc<Map>),
}

/// The inputs, the levels and songs that they lead to, the files of all those, and the game's own art.
pub(crate) struct NeededFiles {
    files: GameFiles,
    /// Two paths can only be one file if their stamps are equal, and a stamp is much quicker to compare.
    paths_by_stamp: FxHashMap<Option<u64>, BTreeSet<PathBuf>>,
    /// The [`identity`] of each of the levels and songs among them.
    playables: FxHashSet<PathBuf>,
}

impl NeededFiles {
    fn none(files: &GameFiles) -> Self {
        Self {
            files: files.clone(),
            paths_by_stamp: FxHashMap::default(),
            playables: FxHashSet::default(),
        }
    }

    /// Only the inputs that need no other file.
    pub(crate) fn named_by_player(files: &GameFiles, inputs: &[CommandInput]) -> Self {
        let mut needed = Self::none(files);
        for input in inputs {
            if let CommandInput::File(path) = input {
                needed.add(path);
            }
        }
        needed
    }

    /// Follows portals and bells from `inputs`. What cannot be read is skipped; reporting it is the command's job.
    pub(crate) fn find(files: &GameFiles, inputs: &[CommandInput]) -> Self {
        let mut needed = Self::none(files);
        needed.add_art();
        needed.add_game();
        let mut stack = inputs.to_vec();
        while let Some(input) = stack.pop() {
            match input {
                CommandInput::File(path) => needed.add(&path),
                CommandInput::Map(map) => needed.add_map(map, &mut stack),
                CommandInput::Playable(path, kind) => {
                    needed.add(&path);
                    // Portals can lead in circles.
                    let is_new = needed.playables.insert(identity(files, &path));
                    if is_new {
                        needed.add_playable(&path, kind, &mut stack);
                    }
                }
            }
        }
        needed
    }

    /// Whether the inputs lead to the level or song at `path`.
    pub(crate) fn leads_to(&self, path: &Path) -> bool {
        self.playables.contains(&identity(&self.files, path))
    }

    /// Whether `path` is one of them, through whatever links and spellings.
    pub(crate) fn contains(&self, path: &Path) -> bool {
        let Some(candidates) = self.paths_by_stamp.get(&self.files.stamp(path)) else {
            return false;
        };
        let mut candidates = candidates.iter();
        candidates.any(|candidate| self.files.is_same_file(candidate, path))
    }

    fn add(&mut self, path: &Path) {
        let stamp = self.files.stamp(path);
        let paths = self.paths_by_stamp.entry(stamp).or_default();
        paths.insert(path.to_owned());
    }

    fn add_art(&mut self) {
        for path in built_in().paths() {
            if path.starts_with("assets") {
                self.add(path);
            }
        }
        for path in art_files(&self.files) {
            self.add(&path);
        }
    }

    /// Adds `game.toml` and the files that it names, such as the icon.
    fn add_game(&mut self) {
        self.add(&game_file_path(&self.files));
        if let Ok(game) = read_game(&self.files, &Art::default()) {
            for path in &game.files_named {
                self.add(path);
            }
        }
    }

    fn add_playable(&mut self, path: &Path, kind: FileKind, stack: &mut Vec<CommandInput>) {
        match kind {
            FileKind::Level => {
                if let Ok(map) = level::read(&self.files, path) {
                    self.add_map(Arc::new(map), stack);
                }
            }
            FileKind::Chart => {
                for file in chart_files(&self.files, path) {
                    self.add_chart_file(&file);
                }
            }
        }
    }

    /// Adds a map's own files, and puts the levels and songs that it leads to on `stack`.
    fn add_map(&mut self, map: Arc<Map>, stack: &mut Vec<CommandInput>) {
        for path in files_named_by(&map) {
            self.add(path);
        }
        let plan = import::plan_untried(&self.files, map);
        if let Some(music) = &plan.music {
            self.add(music);
        }
        let classes = LevelClasses::new(&plan.classes, &[]);
        for spawn in &plan.spawns {
            let Some(class) = classes.find(spawn.class) else {
                continue;
            };
            let object = class.complete(plan.object(spawn));
            let linked_file = |property: Option<Property>| property?.read_file(&plan.map, &object);
            if let Some(path) = linked_file(class.traits.level_property) {
                stack.push(CommandInput::Playable(path, FileKind::Level));
            }
            if let Some(path) = linked_file(class.traits.chart_property) {
                stack.push(CommandInput::Playable(path, FileKind::Chart));
            }
        }
    }

    /// Adds a chart and its pictures. Its audio is safe without this, since no output is audio.
    fn add_chart_file(&mut self, file: &Path) {
        self.add(file);
        if let Ok(song) = chart::read_file(&self.files, file)
            && let Some(picture) = &song.picture
        {
            self.add(&beside(file, picture));
        }
        // A chart also names pictures that only its own game shows, such as a banner.
        let Ok(bytes) = self.files.read(file) else {
            return;
        };
        let content = text::unicode(&bytes).to_lowercase();
        for neighbour in self
            .files
            .list_files(file.parent().unwrap_or(Path::new("")))
        {
            if mentions(&content, &neighbour) {
                self.add(&neighbour);
            }
        }
    }
}

/// A path that is the same for every spelling of a level or song.
fn identity(files: &GameFiles, path: &Path) -> PathBuf {
    match files.on_disk(path) {
        Some(found) => real_path(&found),
        None => files.content_path(path).unwrap_or_else(|| path.to_owned()),
    }
}

/// The files that a map was read from, and those that its properties of Tiled's type `file` name.
fn files_named_by(map: &Map) -> FxHashSet<&Path> {
    let mut property_sets: Vec<&Properties> = vec![&map.properties];
    property_sets.extend(map.all_layers().map(|layer| &layer.properties));
    property_sets.extend(map.objects().map(|object| &object.properties));

    let mut paths: FxHashSet<&Path> = map.files_read.iter().map(PathBuf::as_path).collect();
    for (_, value) in property_sets.into_iter().flat_map(Properties::iter) {
        if let Value::File(path) = value {
            paths.insert(path.as_path());
        }
    }
    paths
}

/// The chart files of a song, with those that are broken.
fn chart_files(files: &GameFiles, song: &Path) -> BTreeSet<PathBuf> {
    let mut paths = BTreeSet::new();
    if chart::is_recording(song) {
        // Reading would chart it, which is slow and finds no other file.
        paths.insert(song.to_owned());
    } else if let Ok(song) = chart::read(files, song) {
        paths.extend(song.charts.into_iter().map(|chart| chart.file));
        paths.extend(
            song.diagnostics
                .into_iter()
                .map(|diagnostic| diagnostic.file),
        );
    }
    paths
}

/// Whether `lower_case_text` has the name of `file` in it, and not just as the end of a longer name.
fn mentions(lower_case_text: &str, file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    let mut matches = lower_case_text.match_indices(&name);
    matches.any(|(start, _)| !lower_case_text[..start].ends_with(char::is_alphanumeric))
}
