//! Which objects of a room are on, and what follows from that.

use std::sync::{Arc, LazyLock};

use super::{Circuit, Condition, FlagSource};
use crate::content::model::flags::{COINS, ENEMIES, Flags, KEYS, is_private, missing};

static MISSING_COINS: LazyLock<String> = LazyLock::new(|| missing(COINS));

/// The counts that the game itself keeps in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RoomCounts {
    pub coins: u32,
    pub coins_left: u32,
    pub enemies: u32,
    pub keys: u32,
}

/// The state of a room's wiring. Objects are known by their indices, and each list of them is ascending.
#[derive(Clone, Default)]
pub(crate) struct Wiring {
    circuit: Arc<Circuit>,
    /// The objects that are on for good: keys taken, doors opened, levers pulled.
    used: Vec<u32>,
    /// The objects that are on for now, such as pressed plates. They count only in their own room.
    active: Vec<u32>,
    /// The pages of dialogue that have set their flags, each as its object and its number.
    pages_read: Vec<(u32, u32)>,
    /// What other rooms and earlier levels add.
    carried: Flags,
    counts: RoomCounts,
    /// Whether any of the above has changed since the two below were worked out.
    is_stale: bool,
    flags: Flags,
    /// For each gate, whether its condition holds.
    open_gates: Vec<bool>,
}

impl Wiring {
    /// `used` and `pages_read` are those of earlier visits.
    pub(crate) fn new(circuit: Arc<Circuit>, used: Vec<u32>, pages_read: Vec<(u32, u32)>) -> Self {
        // With every name there from the start, play allocates nothing.
        let mut flags = Flags::default();
        for name in circuit.names_set() {
            flags.add(&name, 0);
        }
        Self {
            open_gates: vec![false; circuit.gates.len()],
            is_stale: true,
            circuit,
            used,
            pages_read,
            flags,
            ..Self::default()
        }
    }

    /// Allocates all the memory that ticks need.
    pub(crate) fn reserve(&mut self, object_count: usize) {
        self.used.reserve(object_count);
        self.active.reserve(self.circuit.sources.len());
        self.pages_read.reserve(self.circuit.sources.len());
    }

    pub(crate) fn circuit(&self) -> &Arc<Circuit> {
        &self.circuit
    }

    pub(crate) fn used(&self) -> &[u32] {
        &self.used
    }

    pub(crate) fn pages_read(&self) -> &[(u32, u32)] {
        &self.pages_read
    }

    pub(crate) fn is_used(&self, index: u32) -> bool {
        self.used.binary_search(&index).is_ok()
    }

    pub(crate) fn set_used(&mut self, index: u32, is_used: bool) {
        self.is_stale |= set_member(&mut self.used, index, is_used);
    }

    /// Says whether an object is on for now.
    pub(crate) fn set_active(&mut self, index: u32, is_active: bool) {
        if !self.circuit.sources_of(index).is_empty() {
            self.is_stale |= set_member(&mut self.active, index, is_active);
        }
    }

    pub(crate) fn mark_page_read(&mut self, index: u32, page: u32) {
        self.is_stale |= set_member(&mut self.pages_read, (index, page), true);
    }

    /// Takes what other rooms and earlier levels add to the flags.
    pub(crate) fn carry(&mut self, flags: Flags) {
        self.carried = flags;
        self.is_stale = true;
    }

    pub(crate) fn is_on(&self, source: &FlagSource) -> bool {
        self.is_on_for_good(source) || (source.page.is_none() && self.is_active(source.index))
    }

    fn is_active(&self, index: u32) -> bool {
        self.active.binary_search(&index).is_ok()
    }

    fn is_on_for_good(&self, source: &FlagSource) -> bool {
        match source.page {
            Some((page, _)) => self.pages_read.binary_search(&(source.index, page)).is_ok(),
            None => self.is_used(source.index),
        }
    }

    /// Every flag, as [`Self::refresh`] last worked it out.
    pub(crate) fn flags(&self) -> &Flags {
        &self.flags
    }

    /// What this room adds to the flags of other rooms.
    pub(crate) fn lasting_flags(&self) -> Flags {
        let mut flags = Flags::default();
        for source in &self.circuit.sources {
            for setting in &source.settings {
                if self.is_on_for_good(source) && !is_private(&setting.name) {
                    flags.add(&setting.name, setting.amount);
                }
            }
        }
        flags
    }

    pub(crate) fn holds(&self, condition: &Condition) -> bool {
        condition.holds(&self.flags)
    }

    /// Whether an object's condition holds; none if it has no condition.
    pub(crate) fn gate(&self, index: u32) -> Option<bool> {
        let number = self.circuit.gate_number(index)?;
        Some(self.open_gates[number])
    }

    /// Works out the flags and the gates again if anything has changed, and tells whether it did.
    pub(crate) fn refresh(&mut self, counts: RoomCounts) -> bool {
        if !self.is_stale && counts == self.counts {
            return false;
        }
        self.is_stale = false;
        self.counts = counts;
        self.count_flags();
        for (number, gate) in self.circuit.gates.iter().enumerate() {
            self.open_gates[number] = self.holds(&gate.condition);
        }
        true
    }

    fn count_flags(&mut self) {
        let mut flags = std::mem::take(&mut self.flags);
        flags.reset();
        flags.add_all(&self.carried);
        flags.add_all(&self.circuit.base);
        // A room with no wiring keeps an empty list, which costs nothing to copy.
        if !self.circuit.is_empty() {
            flags.add(COINS, self.counts.coins as i32);
            flags.add(&MISSING_COINS, self.counts.coins_left as i32);
            flags.add(ENEMIES, self.counts.enemies as i32);
            flags.add(KEYS, self.counts.keys as i32);
        }
        for source in self
            .circuit
            .sources
            .iter()
            .filter(|source| self.is_on(source))
        {
            for setting in &source.settings {
                flags.add(&setting.name, setting.amount);
            }
        }
        self.flags = flags;
    }
}

/// Puts `item` into an ascending list or takes it out, and tells whether that changed the list.
fn set_member<T: Ord>(list: &mut Vec<T>, item: T, is_member: bool) -> bool {
    match (list.binary_search(&item), is_member) {
        (Err(place), true) => list.insert(place, item),
        (Ok(place), false) => drop(list.remove(place)),
        _ => return false,
    }
    true
}
