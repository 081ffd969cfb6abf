//! What the hero has changed in a room, in a form that outlives an edit to the room's file.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::object_key::ObjectKey;
use crate::base::Color;

type PagesRead = FxHashMap<ObjectKey, BTreeSet<u32>>;

/// What the hero has taken, opened and beaten in one room. The default is an untouched room.
// It is part of a saved attempt, so a change of its form needs a new version of `SavedAttempts`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RoomChanges {
    /// The objects that are gone: taken, broken or beaten.
    pub(super) removed: FxHashSet<ObjectKey>,
    /// The objects that are on for good, such as keys, doors and levers.
    pub(super) used: FxHashSet<ObjectKey>,
    /// The pages of each object's dialogue that have set their flags.
    #[serde(serialize_with = "write_pairs", deserialize_with = "read_pairs")]
    pub(super) pages_read: PagesRead,
    /// What those objects came to, as the room was then.
    pub(super) earnings: Earnings,
    /// All coins collected, spawned ones too.
    pub(in crate::game) coins: u32,
    pub(in crate::game) total_coins: u32,
    pub(in crate::game) deaths: u32,
}

impl RoomChanges {
    pub(in crate::game) fn has_objects(&self) -> bool {
        !self.removed.is_empty() || !self.used.is_empty() || !self.pages_read.is_empty()
    }
}

/// What a room's own objects have given the hero and taken from it.
///
/// After an edit it is worked out again and the difference is settled, so a key that is recoloured, moved or deleted
/// is neither doubled nor lost.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Earnings {
    pub coins: u32,
    pub keys_found: Vec<Color>,
    pub keys_spent: Vec<Color>,
}

/// The keys of a JSON object can only be strings, so this map is saved as a list of pairs.
fn write_pairs<S: Serializer>(pages: &PagesRead, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(pages)
}

fn read_pairs<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PagesRead, D::Error> {
    let pairs = Vec::<(ObjectKey, BTreeSet<u32>)>::deserialize(deserializer)?;
    Ok(pairs.into_iter().collect())
}
