//! Finds objects whose conditions wait for each other in a circle.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Circuit, Gate, Truth};
use crate::content::model::flags::{all_of, is_own_counter};

/// A chain of objects that is longer than this is not followed, and so not refused.
const MAX_ROUNDS: usize = 256;

impl Circuit {
    /// The indices of objects that each wait for the next, and the last for the first; empty if there are none.
    ///
    /// A circle is harmless if the hero can break into it, as with a lever that hides itself once it is pulled.
    pub(crate) fn find_cycle(&self) -> Vec<u32> {
        let Some(mut suspects) = self.gates_that_may_be_in_a_cycle() else {
            return Vec::new();
        };
        // One that waits for no other suspect is not in a circle.
        for _ in 0..MAX_ROUNDS {
            let setters = self.setters_among(&suspects);
            let count = suspects.len();
            suspects.retain(|gate| first_awaited(gate, &setters).is_some());
            if suspects.len() == count {
                return follow_to_a_cycle(&suspects, &setters);
            }
        }
        Vec::new()
    }

    /// The gates of sources that can never be on, and of those that only follow their condition, such as timers.
    fn gates_that_may_be_in_a_cycle(&self) -> Option<Vec<&Gate>> {
        let mut stuck: Vec<&Gate> = self.gates.iter().collect();
        stuck.retain(|gate| !self.sources_of(gate.index).is_empty());
        let followers: Vec<&Gate> = stuck.iter().copied().filter(|gate| !gate.hides).collect();
        for _ in 0..MAX_ROUNDS {
            let frozen = self.frozen_flags(&stuck);
            let range_of = |name: &str| {
                if !frozen.contains(name) {
                    (i32::MIN, i32::MAX)
                } else if all_of(name).is_some() {
                    (1, i32::MAX)
                } else {
                    (0, 0)
                }
            };
            let count = stuck.len();
            stuck.retain(|gate| gate.condition.truth(&range_of) == Truth::No);
            if stuck.len() == count {
                return Some([stuck, followers].concat());
            }
        }
        None
    }

    /// The flags that only `stuck` objects set, and the countdowns that one of them holds up.
    fn frozen_flags(&self, stuck: &[&Gate]) -> FxHashSet<&str> {
        let stuck_indices: FxHashSet<u32> = stuck.iter().map(|gate| gate.index).collect();
        let mut frozen: FxHashSet<&str> = self.setters_among(stuck).into_keys().collect();
        frozen.retain(|name| !is_own_counter(name));
        for source in &self.sources {
            for setting in &source.settings {
                if !stuck_indices.contains(&source.index) && all_of(&setting.name).is_none() {
                    frozen.remove(setting.name.as_str());
                }
            }
        }
        frozen
    }

    /// For each flag that the objects of `gates` set, one of those gates.
    fn setters_among<'a>(&self, gates: &[&'a Gate]) -> FxHashMap<&str, &'a Gate> {
        let mut setters = FxHashMap::default();
        for &gate in gates {
            for source in self.sources_of(gate.index) {
                for setting in &source.settings {
                    setters.entry(setting.name.as_str()).or_insert(gate);
                }
            }
        }
        setters
    }
}

fn first_awaited<'a>(gate: &Gate, setters: &FxHashMap<&str, &'a Gate>) -> Option<&'a Gate> {
    let mut names = gate.condition.names().into_iter();
    names.find_map(|name| setters.get(name).copied())
}

/// Each of `suspects` waits for another, so a walk from any of them comes back on itself.
fn follow_to_a_cycle(suspects: &[&Gate], setters: &FxHashMap<&str, &Gate>) -> Vec<u32> {
    let mut walk = Vec::new();
    let mut seen = FxHashSet::default();
    let mut next = suspects.first().copied();
    while let Some(gate) = next {
        let is_new = seen.insert(gate.index);
        if !is_new {
            let before_the_cycle = |index: &u32| *index != gate.index;
            return walk.into_iter().skip_while(before_the_cycle).collect();
        }
        walk.push(gate.index);
        next = first_awaited(gate, setters);
    }
    Vec::new()
}
