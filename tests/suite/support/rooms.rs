//! Levels in memory, which a test can edit while they are played.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use tilebeat::base::{Diagnostic, Result};
use tilebeat::game::LevelOptions;
use tilebeat::game::classes::Class;
use tilebeat::game::plan::{LevelPlan, Overrides};
use tilebeat::game::playthrough::{LevelChoice, LevelLoader, LevelSource, Pacing, Playthrough};
use tilebeat::import;
use tilebeat::model::map::Map;

/// Maps by their names, which stand for their files.
#[derive(Default)]
pub struct Rooms {
    maps: Mutex<BTreeMap<PathBuf, Arc<Map>>>,
}

impl Rooms {
    pub fn new<'a>(maps: impl IntoIterator<Item = (&'a str, Map)>) -> Arc<Self> {
        let rooms = Arc::new(Self::default());
        for (name, map) in maps {
            rooms.save(name, map);
        }
        rooms
    }

    /// Adds a map, or replaces the one of that name.
    pub fn save(&self, name: &str, mut map: Map) {
        map.path = name.into();
        let mut maps = self.maps.lock().unwrap();
        maps.insert(name.into(), Arc::new(map));
    }

    pub fn names(&self) -> Vec<PathBuf> {
        self.maps.lock().unwrap().keys().cloned().collect()
    }

    pub fn loader(self: &Arc<Self>, classes: &[Class]) -> LevelLoader {
        let options = LevelOptions {
            classes: classes.to_vec(),
            ..LevelOptions::default()
        };
        LevelLoader {
            source: self.clone(),
            art: Arc::default(),
            options,
        }
    }

    pub fn play(self: &Arc<Self>, name: &str, classes: &[Class]) -> Playthrough {
        let loader = self.loader(classes);
        let room = loader.read(LevelChoice::at(name)).unwrap();
        Playthrough::new(loader, room, Pacing::Exact)
    }

    fn map(&self, path: &Path) -> Option<Arc<Map>> {
        self.maps.lock().unwrap().get(path).cloned()
    }
}

impl LevelSource for Rooms {
    fn plan(&self, choice: &LevelChoice) -> Result<Arc<LevelPlan>> {
        let missing = || Diagnostic::error("there is no such file").in_file(&choice.path);
        let map = self.map(&choice.path).ok_or_else(missing)?;
        Ok(self.plan_map(map, &choice.overrides_in_force()))
    }

    fn plan_map(&self, map: Arc<Map>, overrides: &Overrides) -> Arc<LevelPlan> {
        Arc::new(import::plan(map, overrides))
    }

    fn identity(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn stamp(&self, plan: &LevelPlan) -> u64 {
        self.map(&plan.map.path).map_or(0, |map| map.fingerprint())
    }

    fn exists(&self, path: &Path) -> bool {
        self.map(path).is_some()
    }
}
