//! Which levels lead to which, by their portals alone.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::playthrough::{LevelChoice, LevelLoader, Room};
use crate::game::wiring::Circuit;
use crate::game::{FixtureKind, Level};

/// How many levels are followed from one. Past that, a goal is taken to lie somewhere beyond.
const MAX_LINKED_ROOMS: usize = 2000;

/// The little that is kept of a level, so that checking a whole game reads each of its levels few times.
#[derive(Default)]
struct RoomLinks {
    /// Whether it has a goal, or an object that might be one.
    may_be_won: bool,
    /// The identities of the levels that it leads to.
    exits: Vec<PathBuf>,
    flags: FlagNames,
    circuit: Arc<Circuit>,
}

/// The flags that some levels use.
#[derive(Clone, Debug, Default)]
pub(crate) struct FlagNames {
    pub read: BTreeSet<String>,
    pub set: BTreeSet<String>,
}

/// The links of every level that has been looked at, shared between checks.
pub(crate) struct LevelLinks {
    loader: LevelLoader,
    rooms: Mutex<FxHashMap<PathBuf, Arc<RoomLinks>>>,
}

impl LevelLinks {
    pub(crate) fn new(loader: LevelLoader) -> Self {
        Self {
            loader,
            rooms: Mutex::default(),
        }
    }

    /// Notes a level that has been read anyway.
    pub(crate) fn add(&self, room: &Room, level: &Level) {
        let links = self.read_links(level);
        self.lock().insert(room.identity.clone(), Arc::new(links));
    }

    /// How many portals lie between a goal and each level that `start` leads to, itself included.
    /// A level that leads to no goal is left out. No way through the level `avoided` is counted.
    pub(crate) fn portals_to_a_goal(
        &self,
        start: &Path,
        avoided: Option<&Path>,
    ) -> FxHashMap<PathBuf, u32> {
        let mut leading_to = FxHashMap::<PathBuf, Vec<PathBuf>>::default();
        let mut distances = FxHashMap::default();
        let mut seen = FxHashSet::from_iter([start.to_owned()]);
        let mut forward = VecDeque::from([start.to_owned()]);
        let mut backward = VecDeque::new();
        // Breadth first from the start to find the goals, and then back from the goals to count the portals.
        let mut count = 0;
        while let Some(identity) = forward.pop_front() {
            count += 1;
            let links = if count <= MAX_LINKED_ROOMS {
                self.links_of(&identity)
            } else {
                Arc::default()
            };
            if links.may_be_won || count > MAX_LINKED_ROOMS {
                distances.insert(identity.clone(), 0);
                backward.push_back(identity.clone());
            }
            for exit in &links.exits {
                if Some(exit.as_path()) == avoided {
                    continue;
                }
                leading_to
                    .entry(exit.clone())
                    .or_default()
                    .push(identity.clone());
                let is_new = seen.insert(exit.clone());
                if is_new {
                    forward.push_back(exit.clone());
                }
            }
        }
        while let Some(identity) = backward.pop_front() {
            let distance = distances[&identity] + 1;
            for earlier in leading_to.remove(&identity).unwrap_or_default() {
                if !distances.contains_key(&earlier) {
                    distances.insert(earlier.clone(), distance);
                    backward.push_back(earlier);
                }
            }
        }
        distances
    }

    /// The other levels from which portals lead to `identity`, nearest first.
    /// `candidates` lists the levels that may lead straight to a level.
    pub(crate) fn levels_before(
        &self,
        identity: &Path,
        candidates: &dyn Fn(&Path) -> Vec<PathBuf>,
    ) -> Vec<PathBuf> {
        let mut found = vec![identity.to_owned()];
        let mut next = 0;
        while next < found.len() && found.len() < MAX_LINKED_ROOMS {
            let later = found[next].clone();
            for candidate in candidates(&later) {
                if self.links_of(&candidate).exits.contains(&later) && !found.contains(&candidate) {
                    found.push(candidate);
                }
            }
            next += 1;
        }
        found.split_off(1)
    }

    /// The flags that are used in the levels `starts`, and in all that those lead to.
    pub(crate) fn flags_from(&self, starts: &[PathBuf]) -> FlagNames {
        let mut names = FlagNames::default();
        for links in self.links_from(starts, MAX_LINKED_ROOMS) {
            names.read.extend(links.flags.read.iter().cloned());
            names.set.extend(links.flags.set.iter().cloned());
        }
        names
    }

    /// The wiring of the level `start`, and of each room that it leads to. A proof relies on none being left out.
    pub(crate) fn circuits_from(&self, start: &Path) -> Vec<Arc<Circuit>> {
        let rooms = self.links_from(&[start.to_owned()], usize::MAX);
        rooms
            .iter()
            .map(|links| Arc::clone(&links.circuit))
            .collect()
    }

    /// The links of `starts` and of the levels that they lead to, depth first, until `max_rooms` have been found.
    fn links_from(&self, starts: &[PathBuf], max_rooms: usize) -> Vec<Arc<RoomLinks>> {
        let mut found = Vec::new();
        let mut seen: FxHashSet<PathBuf> = starts.iter().cloned().collect();
        let mut waiting = starts.to_vec();
        while let Some(identity) = waiting.pop() {
            let links = self.links_of(&identity);
            for exit in &links.exits {
                if seen.len() < max_rooms && !seen.contains(exit) {
                    seen.insert(exit.clone());
                    waiting.push(exit.clone());
                }
            }
            found.push(links);
        }
        found
    }

    fn links_of(&self, identity: &Path) -> Arc<RoomLinks> {
        if let Some(known) = self.lock().get(identity) {
            return Arc::clone(known);
        }
        // A level that cannot be read keeps its portal shut, and is reported at that portal.
        let links = match self.loader.read(LevelChoice::at(identity)) {
            Ok(room) => self.read_links(&self.loader.level(&room, &Arc::default())),
            Err(_) => RoomLinks::default(),
        };
        let links = Arc::new(links);
        self.lock().insert(identity.to_owned(), Arc::clone(&links));
        links
    }

    fn read_links(&self, level: &Level) -> RoomLinks {
        let mut may_be_won = false;
        let mut maps = Vec::new();
        for fixture in level.fixtures() {
            match &fixture.kind {
                FixtureKind::Goal | FixtureKind::Unknown => may_be_won = true,
                FixtureKind::Exit(destination) => maps.push(&*destination.map),
                _ => {}
            }
        }
        maps.sort_unstable();
        maps.dedup();
        let exits = maps
            .into_iter()
            .map(|map| self.loader.source.identity(map))
            .collect();
        let circuit = level.wiring().circuit();
        let flags = FlagNames {
            read: circuit.names_read(),
            set: circuit.names_set(),
        };
        RoomLinks {
            may_be_won,
            exits,
            flags,
            circuit: Arc::clone(circuit),
        }
    }

    fn lock(&self) -> std::sync::MutexGuard<'_, FxHashMap<PathBuf, Arc<RoomLinks>>> {
        self.rooms
            .lock()
            .expect("nothing panics while the lock is held")
    }
}
