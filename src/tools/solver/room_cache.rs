//! The rooms of one check. Each is read once, however often the search walks into it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use rustc_hash::FxHashMap;

use super::budget::{Budget, OutOfBudget};
use super::room_layout::RoomLayout;
use crate::base::Result;
use crate::content::model::map::Map;
use crate::game::plan::{LevelPlan, Overrides};
use crate::game::playthrough::{LevelChoice, LevelLoader, LevelSource, Room};

const WORK_OF_A_ROOM: u64 = 100_000;
const WORK_OF_AN_EMPTY_LEVEL: u64 = 3000;
const WORK_OF_A_SPAWN: u64 = 300;

/// The plans and the layouts that one check has read.
pub(crate) struct RoomCache {
    /// Reads through the cache.
    pub loader: LevelLoader,
    layouts: FxHashMap<PathBuf, Arc<RoomLayout>>,
}

impl RoomCache {
    pub(crate) fn new(loader: &LevelLoader) -> Self {
        let source = CachedSource {
            inner: Arc::clone(&loader.source),
            plans: Mutex::default(),
            identities: Mutex::default(),
        };
        Self {
            loader: LevelLoader {
                source: Arc::new(source),
                ..loader.clone()
            },
            layouts: FxHashMap::default(),
        }
    }

    pub(crate) fn add(&mut self, layout: &Arc<RoomLayout>) {
        self.layouts
            .insert(layout.room.identity.clone(), Arc::clone(layout));
    }

    /// The layout of the level at `path`; none if that cannot be read.
    pub(crate) fn layout(
        &mut self,
        path: &Path,
        budget: &mut Budget,
    ) -> Result<Option<Arc<RoomLayout>>, OutOfBudget> {
        if let Some(known) = self.layouts.get(&self.loader.source.identity(path)) {
            return Ok(Some(Arc::clone(known)));
        }
        budget.spend(WORK_OF_A_ROOM)?;
        let Ok(room) = self.loader.read(LevelChoice::at(path)) else {
            return Ok(None);
        };
        budget.spend(work_of_setting_up(&room) + room.plan.map.cell_range().area())?;
        let level = self.loader.level(&room, &Arc::default());
        let layout = Arc::new(RoomLayout::new(&room, &level));
        self.add(&layout);
        Ok(Some(layout))
    }
}

/// The work of making a level of a room.
pub(crate) fn work_of_setting_up(room: &Room) -> u64 {
    WORK_OF_AN_EMPTY_LEVEL + room.plan.spawns.len() as u64 * WORK_OF_A_SPAWN
}

/// A level's identity and tile size.
type PlanKey = (PathBuf, Option<i32>);

/// Takes files to stay as they are for the length of a check.
struct CachedSource {
    inner: Arc<dyn LevelSource>,
    plans: Mutex<FxHashMap<PlanKey, Result<Arc<LevelPlan>>>>,
    identities: Mutex<FxHashMap<PathBuf, PathBuf>>,
}

impl LevelSource for CachedSource {
    fn plan(&self, choice: &LevelChoice) -> Result<Arc<LevelPlan>> {
        if choice.overrides_in_force() != Default::default() {
            return self.inner.plan(choice);
        }
        let key = (self.identity(&choice.path), choice.tile_size);
        lock(&self.plans)
            .entry(key)
            .or_insert_with(|| self.inner.plan(choice))
            .clone()
    }

    fn plan_map(&self, map: Arc<Map>, overrides: &Overrides) -> Arc<LevelPlan> {
        self.inner.plan_map(map, overrides)
    }

    fn identity(&self, path: &Path) -> PathBuf {
        lock(&self.identities)
            .entry(path.to_owned())
            .or_insert_with(|| self.inner.identity(path))
            .clone()
    }

    fn stamp(&self, _: &LevelPlan) -> u64 {
        0
    }

    fn exists(&self, path: &Path) -> bool {
        self.inner.exists(path)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("only one check uses the cache")
}
