//! What the hero has changed in a room, in a form that outlives an edit to the room's file.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::object_key::ObjectKey;
use crate::base::Color;

/// What the hero has taken, opened and beaten in one room. The default is an untouched room.
#[derive(Clone, Debug, Default)]
pub struct RoomChanges {
    /// The objects that are gone: taken, broken or beaten.
    pub(super) removed: FxHashSet<ObjectKey>,
    /// The objects that are on for good, such as keys, doors and levers.
    pub(super) used: FxHashSet<ObjectKey>,
    /// The pages of each object's dialogue that have set their flags.
    pub(super) pages_read: FxHashMap<ObjectKey, BTreeSet<u32>>,
    /// What those objects came to, as the room was then.
    pub(super) earnings: Earnings,
    /// All coins collected, spawned ones too.
    pub(in crate::game) coins: u32,
    pub(in crate::game) total_coins: u32,
    pub(in crate::game) deaths: u32,
}

impl RoomChanges {
    pub(super) fn has_objects(&self) -> bool {
        !self.removed.is_empty() || !self.used.is_empty() || !self.pages_read.is_empty()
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
