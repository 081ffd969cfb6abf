//! Levels from the user's files.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use path_clean::PathClean;
use rustc_hash::FxBuildHasher;

use crate::base::Result;
use crate::content::formats::Files;
use crate::content::formats::level::{self, ReadOptions};
use crate::content::library::GameFiles;
use crate::engine::render::map::render_map;
use crate::game::plan::LevelPlan;
use crate::game::playthrough::{LevelChoice, LevelSource};

impl LevelSource for GameFiles {
    fn plan(&self, choice: &LevelChoice) -> Result<Arc<LevelPlan>> {
        let options = ReadOptions {
            tile_size: choice.tile_size,
            draw_map: Some(render_map),
        };
        let map = level::read_with(self, &choice.path, &options)?;
        Ok(Arc::new(LevelPlan::new(
            Arc::new(map),
            &choice.overrides_in_force(),
        )))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        let on_disk = self.on_disk(path).and_then(|real| real.canonicalize().ok());
        on_disk
            .or_else(|| self.shelf_path(path))
            .unwrap_or_else(|| path.clean())
    }

    fn stamp(&self, plan: &LevelPlan) -> u64 {
        let paths = plan.map.sources.iter().chain([&plan.map.path]);
        let stamps: Vec<_> = paths.map(|path| Files::stamp(self, path)).collect();
        FxBuildHasher.hash_one(stamps)
    }

    fn exists(&self, path: &Path) -> bool {
        self.is_file(path) || self.is_folder(path)
    }
}
