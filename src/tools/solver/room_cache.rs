//! The rooms of one check. Each is read once, however often the search walks into it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use rustc_hash::FxHashMap;

use super::budget::{Budget, OutOfBudget};
use super::room_layout::RoomLayout;
use crate::base::Result;
use crate::content::model::map::Map;
use crate::game::Level;
use crate::game::plan::{LevelPlan, Overrides};
use crate::game::playthrough::{LevelChoice, LevelLoader, LevelSource, Room};
use crate::game::wiring::Truth;

const WORK_OF_A_ROOM: u64 = 100_000;
const WORK_OF_AN_EMPTY_LEVEL: u64 = 3000;
const WORK_OF_A_SPAWN: u64 = 300;
const WORK_OF_A_BOUNCER: u64 = 60;

/// The plans and the layouts that one check has read.
pub(crate) struct RoomCache {
    /// Reads through the cache.
    pub loader: LevelLoader,
    rooms: FxHashMap<PathBuf, Arc<CachedRoom>>,
}

/// A room as it is before the hero has changed anything.
pub(crate) struct CachedRoom {
    pub level: Level,
    /// With every condition taken to hold at times.
    pub layout: Arc<RoomLayout>,
}

impl CachedRoom {
    pub(crate) fn new(room: &Arc<Room>, level: Level) -> Self {
        Self {
            layout: Arc::new(RoomLayout::with_any_flags(room, &level)),
            level,
        }
    }

    /// The layout of `level`, which is this room at some time, while its gates have these `truths`.
    pub(crate) fn layout_for(
        &self,
        level: &Level,
        truths: &[Truth],
        budget: &mut Budget,
    ) -> Result<Arc<RoomLayout>, OutOfBudget> {
        let has_crates = level.moving_objects().any(|object| object.is_crate());
        if truths.is_empty() && !has_crates {
            return Ok(Arc::clone(&self.layout));
        }
        let room = &self.layout.room;
        budget.spend(
            work_of_setting_up(room) + self.layout.bouncers.len() as u64 * WORK_OF_A_BOUNCER,
        )?;
        Ok(Arc::new(RoomLayout::new(room, level, truths)))
    }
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
            rooms: FxHashMap::default(),
        }
    }

    pub(crate) fn add(&mut self, room: CachedRoom) -> Arc<CachedRoom> {
        let room = Arc::new(room);
        self.rooms
            .insert(room.layout.room.identity.clone(), Arc::clone(&room));
        room
    }

    /// The level at `path`; none if that cannot be read.
    pub(crate) fn room(
        &mut self,
        path: &Path,
        budget: &mut Budget,
    ) -> Result<Option<Arc<CachedRoom>>, OutOfBudget> {
        if let Some(known) = self.rooms.get(&self.loader.source.identity(path)) {
            return Ok(Some(Arc::clone(known)));
        }
        budget.spend(WORK_OF_A_ROOM)?;
        let Ok(room) = self.loader.read(LevelChoice::at(path)) else {
            return Ok(None);
        };
        budget.spend(work_of_setting_up(&room) + room.plan.map.cell_range().area())?;
        let level = self.loader.level(&room, &Arc::default());
        Ok(Some(self.add(CachedRoom::new(&room, level))))
    }
}

/// The work of making a level of a room.
pub(crate) fn work_of_setting_up(room: &Room) -> u64 {
    WORK_OF_AN_EMPTY_LEVEL + room.plan.spawns.len() as u64 * WORK_OF_A_SPAWN
}

/// A level's identity and tile size.
type PlanKey = (PathBuf, Option<i32>);

/// Reads each level once, on the assumption that no file changes during a check.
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
