//! Flags by name, and the names that the game keeps for itself.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The worth of the coins collected, in all rooms.
pub(crate) const COINS: &str = "coins";
/// How many enemies of this room have not been beaten.
pub(crate) const ENEMIES: &str = "enemies";
/// How many keys the hero holds.
pub(crate) const KEYS: &str = "keys";
/// While this is set, the HUD points to the nearest page that is still to be found.
pub(crate) const COMPASS: &str = "compass";

/// A name that starts with this belongs to one room, and no designer can set it.
pub(super) const PRIVATE: char = '#';
const MISSING: &str = "#missing ";

/// A count for each name. A name that is not listed counts 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flags(BTreeMap<String, i32>);

impl Flags {
    /// Every flag at 0.
    pub const NONE: Self = Self(BTreeMap::new());

    /// The count of a flag.
    pub fn get(&self, name: &str) -> i32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    /// Adds to a flag. That allocates only for a new name.
    pub fn add(&mut self, name: &str, amount: i32) {
        if let Some(count) = self.0.get_mut(name) {
            *count = count.saturating_add(amount);
        } else {
            self.0.insert(name.to_owned(), amount);
        }
    }

    /// Adds each of `other`'s counts.
    pub fn add_all(&mut self, other: &Self) {
        for (name, count) in other.iter() {
            self.add(name, count);
        }
    }

    /// The flags that are not 0, by name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, i32)> {
        let all = self.0.iter().map(|(name, count)| (name.as_str(), *count));
        all.filter(|(_, count)| *count != 0)
    }

    /// Whether each flag of `other` counts at least as much here.
    pub(crate) fn has_at_least(&self, other: &Self) -> bool {
        other.iter().all(|(name, count)| self.get(name) >= count)
    }

    /// Whether every flag is 0.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// Makes every flag 0, and keeps its memory.
    pub(crate) fn reset(&mut self) {
        for count in self.0.values_mut() {
            *count = 0;
        }
    }
}

/// Whether the game itself keeps this count.
pub(crate) fn is_own_counter(name: &str) -> bool {
    [COINS, ENEMIES, KEYS].contains(&name)
}

/// Whether a flag belongs to one room.
pub(crate) fn is_private(name: &str) -> bool {
    name.starts_with(PRIVATE)
}

/// The flag that the object with this id sets.
pub(crate) fn picked(id: u32) -> String {
    format!("{PRIVATE}{id}")
}

/// The id that [`picked`] made this name from.
pub(crate) fn picked_id(name: &str) -> Option<u32> {
    name.strip_prefix(PRIVATE)?.parse().ok()
}

/// The flag that counts the objects in a room that set `name` and are off. `all NAME` means that this is 0.
pub(crate) fn missing(name: &str) -> String {
    format!("{MISSING}{name}")
}

/// The name that [`missing`] made this one from.
pub(crate) fn all_of(missing: &str) -> Option<&str> {
    missing.strip_prefix(MISSING)
}
