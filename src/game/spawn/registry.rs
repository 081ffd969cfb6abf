//! What classes record while a level's objects are spawned.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::links::ObjectLinks;
use crate::base::Diagnostic;
use crate::engine::actor::Blueprint;
use crate::game::rules::Fixture;
use crate::game::wiring::Circuit;

/// What the objects of one level know of each other, and what they tell the level, while they are spawned.
#[derive(Default)]
pub(crate) struct SpawnRegistry {
    pub diagnostics: Vec<Diagnostic>,
    /// What the classes have declared.
    pub fixtures: Vec<Fixture>,
    /// The kinds of actor that may be spawned during play.
    pub prefabs: Vec<Arc<Blueprint>>,
    /// How many actors made from those can be alive at once.
    pub max_spawned: usize,
    /// The speed of each image layer that an object makes scroll, by the layer's name.
    pub scroll_speeds: FxHashMap<String, f32>,
    pub links: ObjectLinks,
    /// The objects that were used on an earlier visit, ascending.
    pub used: Vec<u32>,
    /// The wiring so far. The level takes it when all objects are there.
    pub circuit: Circuit,
}

impl SpawnRegistry {
    pub(crate) fn was_used(&self, index: u32) -> bool {
        self.used.binary_search(&index).is_ok()
    }
}
