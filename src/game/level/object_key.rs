//! Tells which objects are the same in two versions of a map.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::game::plan::{LevelPlan, Spawn, SpawnSource};

/// Names an object across versions of its map.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ObjectKey {
    class: Cow<'static, str>,
    identity: ObjectIdentity,
    /// How many earlier objects have the same class and identity. The maps of a world repeat each other's ids.
    repeat: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ObjectIdentity {
    Id(u32),
    Cell([i32; 2]),
    /// For an object with no lasting id.
    Position([i32; 2]),
}

/// The key of each spawn, in order.
pub(crate) fn object_keys<'a>(
    plan: &LevelPlan,
    spawns: impl Iterator<Item = &'a Spawn>,
) -> Vec<ObjectKey> {
    let mut counts = FxHashMap::default();
    let mut keys = Vec::new();
    for spawn in spawns {
        let identity = identity(plan, spawn);
        let count = counts.entry((spawn.class, identity)).or_insert(0);
        keys.push(ObjectKey {
            class: spawn.class.into(),
            identity,
            repeat: *count,
        });
        *count += 1;
    }
    keys
}

fn identity(plan: &LevelPlan, spawn: &Spawn) -> ObjectIdentity {
    if let SpawnSource::Cell(cell, _) = spawn.source {
        return ObjectIdentity::Cell(cell.to_array());
    }
    let id = plan.object(spawn).id;
    if id == 0 || plan.map.has_generated_ids {
        ObjectIdentity::Position(spawn.area.min().as_ivec2().to_array())
    } else {
        ObjectIdentity::Id(id)
    }
}
