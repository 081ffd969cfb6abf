//! How a playthrough asks for a level, without knowing of files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::Result;
use crate::content::model::map::{Map, SidecarEdit};
use crate::game::plan::{HeroReach, LevelPlan, Overrides};
use crate::game::rules::View;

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
    /// What has been taught to it and is in no sidecar.
    pub unsaved_edits: Vec<SidecarEdit>,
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
    /// Reads a level and works out how to play it, without its unsaved edits.
    fn plan(&self, choice: &LevelChoice) -> Result<Arc<LevelPlan>>;

    /// Works out how to play a map that has been read already.
    fn plan_map(&self, map: Arc<Map>, overrides: &Overrides) -> Arc<LevelPlan>;

    /// Where the hero can get to in a plan; none if that is not known.
    fn hero_reach(&self, _plan: &Arc<LevelPlan>) -> Option<HeroReach> {
        None
    }

    /// A path that is the same for every spelling of `path`.
    fn identity(&self, path: &Path) -> PathBuf;

    /// A number that changes when any of a level's files does.
    fn stamp(&self, plan: &LevelPlan) -> u64;

    /// Whether there is such a file or folder.
    fn exists(&self, path: &Path) -> bool;
}
