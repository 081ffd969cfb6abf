//! What is certainly out of reach, through all the rooms that portals lead to.
//!
//! Each room is flooded from every place where the hero may come in. Each door is open whose key it may get to, and
//! each flag may have any count that the objects within reach can give it. Keys are never used up. That is repeated
//! until nothing new is reached.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::budget::{Budget, OutOfBudget};
use super::explorer::Outlook;
use super::gates::FlagRanges;
use super::nav_graph::NavGraph;
use super::proof_room::FloodedRoom;
use super::room_cache::{CachedRoom, RoomCache};
use crate::base::{Color, Vec2};
use crate::game::wiring::{KEYS, Truth};
use crate::game::{Fixture, FixtureKind};

const WORK_OF_AN_EXIT: u64 = 200;

/// Everywhere that the hero might get to.
pub(crate) struct Proof {
    /// The graph of the room that is being checked.
    pub graph: NavGraph,
    /// The doors within reach that nothing within reach opens, each with its room, in the order of the rooms.
    pub shut_doors: Vec<(Arc<CachedRoom>, Fixture)>,
    /// The objects whose conditions never hold, each as its room and its index.
    pub dead_gates: Vec<(Arc<CachedRoom>, u32)>,
    /// The rooms in which a goal is reached.
    won_rooms: FxHashSet<PathBuf>,
    /// Whether all that happens in the rooms that were reached is known. If not, nothing is certainly out of reach.
    pub is_certain: bool,
}

/// Where a proof begins.
pub(crate) struct ProofStart<'a> {
    pub subject: &'a Arc<CachedRoom>,
    /// Other levels that the hero may start in.
    pub others: &'a [PathBuf],
    /// The flags that it may bring along.
    pub flags: &'a FlagRanges,
    pub outlook: Outlook,
}

impl Proof {
    pub(crate) fn new(
        start: &ProofStart<'_>,
        cache: &mut RoomCache,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let mut flood = RoomFlood::default();
        flood.enter(start.subject, start.subject.level.plan().start);
        for path in start.others {
            if let Some(room) = cache.room(path, budget)? {
                flood.enter(&room, room.level.plan().start);
            }
        }
        flood.open_all(start.flags, budget)?;

        let mut subject_graph = None;
        let mut won_rooms = FxHashSet::default();
        let mut is_certain = true;
        let mut doors_in_reach = FxHashSet::default();
        while let Some(index) = flood.rooms.iter().position(|room| room.is_stale) {
            let room = &mut flood.rooms[index];
            let graph = room.explore(start.outlook, budget)?;
            room.collect(&graph, &mut flood.keys, budget)?;
            for door in room
                .shut
                .iter()
                .filter(|door| graph.reaches(door.area.grown(1)))
            {
                doors_in_reach.insert((index, door.index));
            }
            let layout = Arc::clone(&room.layout);
            is_certain &= layout.is_fully_known() && !graph.reaches_the_sky();
            if layout.goals.iter().any(|goal| graph.reaches(goal.area)) {
                won_rooms.insert(layout.room.identity.clone());
            }
            for exit in layout.exits.iter().filter(|exit| graph.reaches(exit.area)) {
                budget.spend(WORK_OF_AN_EXIT + flood.rooms.len() as u64)?;
                if let Some(next) = cache.room(&exit.destination.map, budget)? {
                    flood.enter(
                        &next,
                        next.level.plan().arrival_or_start(&exit.destination.to),
                    );
                }
            }
            flood.open_all(start.flags, budget)?;
            if index == 0 {
                subject_graph = Some(graph);
            }
        }
        Ok(Self {
            graph: subject_graph.expect("the first room is flooded first"),
            shut_doors: flood.shut_doors(&doors_in_reach),
            dead_gates: flood.dead_gates(),
            won_rooms,
            is_certain,
        })
    }

    /// Whether a goal in any room may be reached.
    pub(crate) fn reaches_a_goal(&self) -> bool {
        !self.won_rooms.is_empty()
    }

    /// Whether a goal in this room may be reached.
    pub(crate) fn reaches_a_goal_in(&self, identity: &Path) -> bool {
        self.won_rooms.contains(identity)
    }
}

/// All the rooms of a proof that is being worked out.
#[derive(Default)]
struct RoomFlood {
    rooms: Vec<FloodedRoom>,
    /// The keys that may be found, in any room.
    keys: FxHashSet<Color>,
}

impl RoomFlood {
    fn enter(&mut self, cached: &Arc<CachedRoom>, feet: Vec2) {
        let is_this_room = |room: &FloodedRoom| Arc::ptr_eq(&room.cached, cached);
        let index = self
            .rooms
            .iter()
            .position(is_this_room)
            .unwrap_or(self.rooms.len());
        if index == self.rooms.len() {
            self.rooms.push(FloodedRoom::new(cached));
        }
        self.rooms[index].enter(feet);
    }

    /// Passes keys and flags between the rooms until no more objects may turn on.
    fn open_all(
        &mut self,
        brought_along: &FlagRanges,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut has_changed = true;
        while has_changed {
            let mut shared = brought_along.clone();
            shared.set(KEYS, (0, i32::MAX));
            for room in &self.rooms {
                room.add_shared_flags(&mut shared);
            }
            has_changed = false;
            for room in &mut self.rooms {
                has_changed |= room.open(&self.keys, &shared, budget)?;
            }
        }
        Ok(())
    }

    /// `in_reach` lists doors by their room's number and their own index.
    fn shut_doors(&self, in_reach: &FxHashSet<(usize, u32)>) -> Vec<(Arc<CachedRoom>, Fixture)> {
        let mut doors = Vec::new();
        for (number, room) in self.rooms.iter().enumerate() {
            for door in &room.shut {
                if matches!(door.kind, FixtureKind::Door(_))
                    && in_reach.contains(&(number, door.index))
                {
                    doors.push((Arc::clone(&room.cached), door.clone()));
                }
            }
        }
        doors
    }

    fn dead_gates(&self) -> Vec<(Arc<CachedRoom>, u32)> {
        let mut dead = Vec::new();
        for room in &self.rooms {
            let gates = room.cached.level.wiring().circuit().gates.iter();
            for (gate, truth) in gates.zip(&room.truths) {
                // Scenery, such as a lamp, is never what stops the hero.
                let matters = |fixture: &Fixture| {
                    fixture.index == gate.index && fixture.kind != FixtureKind::Scenery
                };
                if *truth == Truth::No && room.cached.level.fixtures().iter().any(matters) {
                    dead.push((Arc::clone(&room.cached), gate.index));
                }
            }
        }
        dead
    }
}
