//! A level as it was read from its files.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use super::{LevelChoice, LevelSource};
use crate::base::Diagnostic;
use crate::content::model::map::{Map, Sidecar};
use crate::game::plan::LevelPlan;

/// The name that saves give to the room that an attempt begins in.
pub(crate) const START_ROOM: &str = "";

/// One version of a level, as it was read.
#[derive(Clone, Debug)]
pub struct Room {
    /// What was asked for.
    pub choice: LevelChoice,
    /// See [`LevelSource::identity`].
    pub identity: PathBuf,
    /// How to play it.
    pub plan: Arc<LevelPlan>,
    /// See [`LevelSource::stamp`].
    pub(super) stamp: u64,
}

impl Room {
    /// A room that is played by itself, and never read again.
    pub(crate) fn from_plan(plan: Arc<LevelPlan>) -> Self {
        Self {
            choice: LevelChoice::at(&plan.map.path),
            identity: plan.map.path.clone(),
            plan,
            stamp: 0,
        }
    }

    /// The first error that this version has in a file that was sound in `older`.
    ///
    /// A half-written tileset or picture does not stop a map from loading, but should not replace a good one.
    pub fn new_error(&self, older: &Self) -> Option<Diagnostic> {
        let mut errors = self.errors();
        let error = errors.find(|error| !older.has_error_in(&error.file))?;
        Some(error.clone())
    }

    fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let plan = &self.plan;
        // A wrong value in the map itself has a default, but one in a sidecar may leave out a whole class.
        let of_sidecars = plan
            .diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.file != plan.map.path);
        let diagnostics = plan.map.diagnostics.iter().chain(of_sidecars);
        diagnostics.filter(|diagnostic| diagnostic.is_error())
    }

    fn has_error_in(&self, file: &Path) -> bool {
        self.errors().any(|error| error.file == file)
    }

    /// The same map in the other view. Flipping twice gives the room that was asked for at first.
    pub(super) fn flipped(&self, source: &dyn LevelSource) -> Self {
        let mut choice = self.choice.clone();
        choice.flipped_view = if choice.flipped_view.is_some() {
            None
        } else {
            Some(self.plan.view.flipped())
        };
        let plan = source.plan_map(Arc::clone(&self.plan.map), &choice.overrides_in_force());
        Self {
            choice,
            plan,
            ..self.clone()
        }
    }

    /// The same map as `choice` asks for it, with no file read again.
    pub(crate) fn replanned(&self, choice: LevelChoice, source: &dyn LevelSource) -> Self {
        let mut map = Map::clone(&self.plan.map);
        if !self.choice.unsaved_edits.is_empty() {
            map.sidecars.remove(0);
        }
        let map = with_unsaved_edits(map, &choice);
        Self {
            plan: source.plan_map(map, &choice.overrides_in_force()),
            choice,
            ..self.clone()
        }
    }
}

/// Unsaved edits, if there are any, are one more sidecar in front of the map's own.
pub(super) fn with_unsaved_edits(mut map: Map, choice: &LevelChoice) -> Arc<Map> {
    if !choice.unsaved_edits.is_empty() {
        let draft =
            Sidecar::from_edits(&choice.path, &choice.unsaved_edits).unwrap_or_else(|error| {
                map.diagnostics.push(error);
                Sidecar::default()
            });
        map.sidecars.insert(0, draft);
    }
    Arc::new(map)
}

/// A room is named by its path from the start's folder, so that a save outlives a move of the game.
pub(crate) fn room_name(room: &Path, start: &Path) -> String {
    if room == start {
        return START_ROOM.to_owned();
    }
    let folder = start.parent().unwrap_or(Path::new(""));
    let relative = pathdiff::diff_paths(room, folder);
    let path = relative.as_deref().unwrap_or(room);
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
