//! Gives the game its levels, from the user's files.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use path_clean::PathClean;
use rustc_hash::FxBuildHasher;

use super::planner::plan;
use crate::base::Result;
use crate::content::formats::Files;
use crate::content::formats::level::{self, LevelAddress, ReadOptions};
use crate::content::library::GameFiles;
use crate::content::model::map::Map;
use crate::engine::render::map::render_map;
use crate::game::plan::{LevelPlan, Overrides};
use crate::game::playthrough::{LevelChoice, LevelSource};

/// The levels in `files`, each read and planned when the game asks for it.
pub fn level_source(files: GameFiles) -> Arc<dyn LevelSource> {
    Arc::new(LevelFiles { files })
}

struct LevelFiles {
    files: GameFiles,
}

impl LevelSource for LevelFiles {
    fn plan(&self, choice: &LevelChoice) -> Result<Arc<LevelPlan>> {
        let options = ReadOptions {
            tile_size: choice.tile_size,
            draw_map: Some(render_map),
            is_for_export: false,
        };
        let map = level::read_with(&self.files, &choice.path, &options)?;
        Ok(self.plan_map(Arc::new(map), &choice.overrides_in_force()))
    }

    fn plan_map(&self, map: Arc<Map>, overrides: &Overrides) -> Arc<LevelPlan> {
        Arc::new(plan(map, overrides))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        let address = LevelAddress::parse(path);
        if let Some(name) = &address.level {
            return level::level_in(&self.identity(&address.file), &name.to_lowercase());
        }
        if let Some(on_disk) = self.files.on_disk(path)
            && let Ok(canonical) = on_disk.canonicalize()
        {
            return canonical;
        }
        self.files
            .content_path(path)
            .unwrap_or_else(|| path.clean())
    }

    fn stamp(&self, plan: &LevelPlan) -> u64 {
        let paths = plan.map.dependencies.iter().chain([&plan.map.path]);
        let stamps: Vec<_> = paths.map(|path| self.files.stamp(path)).collect();
        FxBuildHasher.hash_one(stamps)
    }

    fn exists(&self, path: &Path) -> bool {
        let file = LevelAddress::parse(path).file;
        self.files.is_file(&file) || self.files.is_folder(&file)
    }
}
