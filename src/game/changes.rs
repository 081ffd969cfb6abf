//! What the hero has changed in a room, in a form that outlives an edit to the room's file.

use rustc_hash::{FxHashMap, FxHashSet};

use super::plan::{LevelPlan, Spawn, SpawnSource};
use crate::base::{Color, IVec2};

/// What the hero has taken, opened and beaten in one room. The default is an untouched room.
#[derive(Clone, Debug, Default)]
pub struct RoomChanges {
    /// The objects that are gone: taken, broken or beaten.
    pub(super) removed: FxHashSet<ObjectKey>,
    /// The objects that have opened a way, such as keys, doors and bells.
    pub(super) used: FxHashSet<ObjectKey>,
    /// What those objects came to, as the room was then.
    pub(super) earnings: Earnings,
    /// All coins collected, spawned ones too.
    pub(super) coins: u32,
    pub(super) total_coins: u32,
    pub(super) deaths: u32,
}

impl RoomChanges {
    pub(super) fn has_no_objects(&self) -> bool {
        self.removed.is_empty() && self.used.is_empty()
    }
}

/// What a room's own objects have given the hero and taken from it.
///
/// After an edit it is worked out again and the difference is settled, so a key that is recoloured, moved or deleted
/// is neither doubled nor lost.
#[derive(Clone, Debug, Default)]
pub(super) struct Earnings {
    pub coins: u32,
    pub keys_found: Vec<Color>,
    pub keys_spent: Vec<Color>,
}

/// Names an object across versions of its map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ObjectKey {
    class: &'static str,
    identity: Identity,
    /// How many earlier objects have the same class and identity. The maps of a world repeat each other's ids.
    repeat: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Identity {
    Id(u32),
    Cell(IVec2),
    /// For an object with no lasting id.
    Position(IVec2),
}

/// The key of each spawn, in order.
pub(super) fn object_keys<'a>(
    plan: &LevelPlan,
    spawns: impl Iterator<Item = &'a Spawn>,
) -> Vec<ObjectKey> {
    let mut counts = FxHashMap::default();
    let mut keys = Vec::new();
    for spawn in spawns {
        let identity = identity(plan, spawn);
        let count = counts.entry((spawn.class, identity)).or_insert(0);
        keys.push(ObjectKey {
            class: spawn.class,
            identity,
            repeat: *count,
        });
        *count += 1;
    }
    keys
}

fn identity(plan: &LevelPlan, spawn: &Spawn) -> Identity {
    if let SpawnSource::Cell(cell, _) = spawn.source {
        return Identity::Cell(cell);
    }
    let id = plan.object(spawn).id;
    if id == 0 || plan.map.has_generated_ids {
        Identity::Position(spawn.area.min().as_ivec2())
    } else {
        Identity::Id(id)
    }
}
