//! From a level's path to a level that is ready to play.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::{Diagnostic, Result};
use crate::content::model::map::Map;
use crate::content::model::sprites::Art;
use crate::game::plan::{LevelPlan, Overrides};
use crate::game::{Level, LevelOptions, RoomChanges, View};

/// Which level to play, and what the user has said about it.
#[derive(Clone, Debug, Default)]
pub struct LevelChoice {
    /// Its file, or its folder of layers.
    pub path: PathBuf,
    /// Its view and start, where they are not to be guessed.
    pub overrides: Overrides,
    /// The view that F2 has flipped it to.
    pub flipped_view: Option<View>,
    /// The tile size that F4 has chosen for a CSV level.
    pub tile_size: Option<i32>,
}

impl LevelChoice {
    /// The level at `path`, as it describes itself.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            ..Self::default()
        }
    }

    /// The overrides with the flipped view applied.
    pub fn overrides_in_force(&self) -> Overrides {
        Overrides {
            view: self.flipped_view.or(self.overrides.view),
            ..self.overrides.clone()
        }
    }
}

/// Where levels come from.
pub trait LevelSource: Send + Sync {
    /// Reads a level and works out how to play it.
    fn plan(&self, choice: &LevelChoice) -> Result<Arc<LevelPlan>>;

    /// Works out how to play a map that has been read already.
    fn plan_map(&self, map: Arc<Map>, overrides: &Overrides) -> Arc<LevelPlan>;

    /// A path that is the same for every spelling of `path`.
    fn identity(&self, path: &Path) -> PathBuf;

    /// A number that changes when any of a level's files does.
    fn stamp(&self, plan: &LevelPlan) -> u64;

    /// Whether there is such a file or folder.
    fn exists(&self, path: &Path) -> bool;
}

/// One version of a level, as it was read.
#[derive(Clone, Debug)]
pub struct Room {
    /// What was asked for.
    pub choice: LevelChoice,
    /// See [`LevelSource::identity`].
    pub identity: PathBuf,
    /// How to play it.
    pub plan: Arc<LevelPlan>,
    stamp: u64,
}

impl Room {
    /// The first error that this version has in a file that was sound in `older`.
    ///
    /// A half-written tileset or picture does not stop a map from loading, but should not replace a good one.
    pub fn new_error(&self, older: &Self) -> Option<Diagnostic> {
        let old_problems = &older.plan.map.diagnostics;
        let was_broken = |file: &Path| {
            old_problems
                .iter()
                .any(|old| old.is_error() && old.file == file)
        };
        self.plan
            .map
            .diagnostics
            .iter()
            .find(|diagnostic| diagnostic.is_error() && !was_broken(&diagnostic.file))
            .cloned()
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
}

/// Reads rooms and sets them up, on any thread.
#[derive(Clone)]
pub struct LevelLoader {
    /// Where levels come from.
    pub source: Arc<dyn LevelSource>,
    /// The sprite sheets.
    pub art: Arc<Art>,
    /// How each level is set up.
    pub options: LevelOptions,
}

impl LevelLoader {
    /// Reads a level as it is now.
    pub fn read(&self, choice: LevelChoice) -> Result<Arc<Room>> {
        let plan = self.source.plan(&choice)?;
        let identity = self.source.identity(&choice.path);
        let stamp = self.source.stamp(&plan);
        Ok(Arc::new(Room {
            choice,
            identity,
            plan,
            stamp,
        }))
    }

    /// `room` itself if its files are unchanged, and else its new version, unless that is more broken.
    pub fn refresh(&self, room: &Arc<Room>) -> Result<Arc<Room>> {
        if self.source.stamp(&room.plan) == room.stamp {
            return Ok(Arc::clone(room));
        }
        let fresh = self.read(room.choice.clone())?;
        match fresh.new_error(room) {
            Some(error) => Err(error),
            None => Ok(fresh),
        }
    }

    /// The room at its start, but for what the hero has changed in it.
    pub fn level(&self, room: &Room, changes: &Arc<RoomChanges>) -> Level {
        Level::with_changes(
            Arc::clone(&room.plan),
            Arc::clone(&self.art),
            &self.options,
            changes,
        )
    }
}
