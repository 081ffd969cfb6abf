//! Gives the game its levels, from the user's files.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use path_clean::PathClean;
use rustc_hash::FxBuildHasher;

use super::planner::plan_among;
use super::trial::hero_reach;
use crate::base::Result;
use crate::content::formats::Files;
use crate::content::formats::level::{self, LevelAddress, ReadOptions};
use crate::content::library::{GameFiles, art_files, read_art};
use crate::content::model::map::Map;
use crate::engine::render::map::render_map;
use crate::game::plan::{HeroReach, LevelPlan, Overrides};
use crate::game::playthrough::{LevelChoice, LevelSource};

/// The levels in `files`, each read and planned when the game asks for it.
pub fn level_source(files: GameFiles) -> Arc<dyn LevelSource> {
    let first_art_stamp = stamp_of(&files, &art_files(&files));
    Arc::new(LevelFiles {
        files,
        first_art_stamp,
    })
}

struct LevelFiles {
    files: GameFiles,
    /// The stamp of the named sprite sheets as the game read them at its start.
    first_art_stamp: u64,
}

impl LevelFiles {
    /// Makes the named sprite sheets reload with the level.
    fn add_art(&self, map: &mut Map) {
        let paths = art_files(&self.files);
        if stamp_of(&self.files, &paths) != self.first_art_stamp {
            match read_art(&self.files) {
                Ok(art) => map.edited_art = Some(Arc::new(art)),
                Err(error) => map.diagnostics.push(error),
            }
        }
        map.dependencies.extend(paths);
    }
}

/// A number that changes when any of the files does.
fn stamp_of<'a>(files: &GameFiles, paths: impl IntoIterator<Item = &'a PathBuf>) -> u64 {
    let files = files.for_one_pass();
    let stamps: Vec<_> = paths.into_iter().map(|path| files.stamp(path)).collect();
    FxBuildHasher.hash_one(stamps)
}

impl LevelSource for LevelFiles {
    fn plan(&self, choice: &LevelChoice) -> Result<Arc<LevelPlan>> {
        let options = ReadOptions {
            tile_size: choice.tile_size,
            draw_map: Some(render_map),
            ..ReadOptions::default()
        };
        let mut map = level::read_with(&self.files, &choice.path, &options)?;
        self.add_art(&mut map);
        Ok(self.plan_map(Arc::new(map), &choice.overrides_in_force()))
    }

    fn plan_map(&self, map: Arc<Map>, overrides: &Overrides) -> Arc<LevelPlan> {
        Arc::new(plan_among(&self.files, map, overrides))
    }

    fn hero_reach(&self, plan: &Arc<LevelPlan>) -> Option<HeroReach> {
        hero_reach(plan)
    }

    fn identity(&self, path: &Path) -> PathBuf {
        let address = LevelAddress::parse(path);
        if let Some(name) = &address.level {
            return level::level_in(&self.identity(&address.file), &name.to_lowercase());
        }
        if let Some(on_disk) = self.files.on_disk(path)
            && let Ok(canonical) = dunce::canonicalize(on_disk)
        {
            return canonical;
        }
        self.files
            .content_path(path)
            .unwrap_or_else(|| path.clean())
    }

    fn stamp(&self, plan: &LevelPlan) -> u64 {
        let paths = plan.map.dependencies.iter().chain([&plan.map.path]);
        stamp_of(&self.files, paths)
    }

    fn exists(&self, path: &Path) -> bool {
        let file = LevelAddress::parse(path).file;
        self.files.is_file(&file) || self.files.is_folder(&file)
    }
}
