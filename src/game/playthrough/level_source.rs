//! What a playthrough needs from the world of files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::LevelChoice;
use crate::base::Result;
use crate::content::model::map::Map;
use crate::game::plan::{LevelPlan, Overrides};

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
