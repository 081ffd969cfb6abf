//! What is certainly out of reach, through all the rooms that portals lead to.
//!
//! Each room is flooded from every place where the hero may come in, with each door open whose key or bell it may get
//! to. Keys are never used up. That is repeated until nothing new is reached.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::budget::{Budget, OutOfBudget};
use super::nav_graph::{NavGraph, NavQuery, Outlook};
use super::room_cache::RoomCache;
use super::room_layout::RoomLayout;
use crate::base::{PixelRect, Vec2};
use crate::game::{Fixture, FixtureKind, Lock};

/// How far a punch reaches past the hero's body, through walls too, in pixels on 16 px tiles.
const PUNCH_REACH: f32 = 20.0;
const WORK_OF_AN_EXIT: u64 = 200;
const WORK_OF_AN_OPENER: u64 = 40;

/// Everywhere that the hero might get to.
pub(crate) struct Proof {
    /// The graph of the room that is being checked.
    pub graph: NavGraph,
    /// The doors in it that nothing within reach opens.
    pub shut_doors: Vec<Fixture>,
    /// The rooms in which a goal is reached.
    won_rooms: FxHashSet<PathBuf>,
    /// Whether all that happens in the rooms that were reached is known. If not, nothing is certainly out of reach.
    pub is_certain: bool,
}

/// One room of a proof.
struct FloodedRoom {
    layout: Arc<RoomLayout>,
    entries: Vec<Vec2>,
    /// The doors and walls that are still shut.
    shut: Vec<Fixture>,
    /// Whether an entry was added or a door opened since it was last flooded.
    is_stale: bool,
}

impl Proof {
    /// The hero starts in `subject`, or in any of the levels `others`.
    pub(crate) fn new(
        subject: &Arc<RoomLayout>,
        others: &[PathBuf],
        outlook: Outlook,
        cache: &mut RoomCache,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let mut flood = RoomFlood {
            rooms: Vec::new(),
            keys: FxHashSet::default(),
        };
        flood.enter(subject, subject.room.plan.start);
        for path in others {
            if let Some(layout) = cache.layout(path, budget)? {
                flood.enter(&layout, layout.room.plan.start);
            }
        }
        let mut subject_graph = None;
        let mut won_rooms = FxHashSet::default();
        let mut is_certain = true;
        while let Some(index) = flood.rooms.iter().position(|room| room.is_stale) {
            let graph = flood.rooms[index].explore(outlook, budget)?;
            let layout = Arc::clone(&flood.rooms[index].layout);
            is_certain &= layout.is_fully_known() && !graph.reaches_the_sky();
            if layout.goals.iter().any(|goal| graph.reaches(goal.area)) {
                won_rooms.insert(layout.room.identity.clone());
            }
            flood.open_doors(index, &graph, budget)?;
            for exit in layout.exits.iter().filter(|exit| graph.reaches(exit.area)) {
                budget.spend(WORK_OF_AN_EXIT + flood.rooms.len() as u64)?;
                if let Some(next) = cache.layout(&exit.destination.map, budget)? {
                    flood.enter(&next, next.room.plan.arrival_or_start(&exit.destination.to));
                }
            }
            if index == 0 {
                subject_graph = Some(graph);
            }
        }
        let mut shut_doors = flood.rooms.swap_remove(0).shut;
        shut_doors.retain(|block| block.kind != FixtureKind::Wall);
        let graph = subject_graph.expect("the first room is flooded first");
        Ok(Self {
            graph,
            shut_doors,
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
struct RoomFlood {
    rooms: Vec<FloodedRoom>,
    /// The keys that may be found, in any room.
    keys: FxHashSet<Lock>,
}

impl RoomFlood {
    fn enter(&mut self, layout: &Arc<RoomLayout>, feet: Vec2) {
        let is_this_room = |room: &FloodedRoom| Arc::ptr_eq(&room.layout, layout);
        let index = match self.rooms.iter().position(is_this_room) {
            Some(index) => index,
            None => {
                let mut room = FloodedRoom::new(layout);
                room.open(&self.keys);
                self.rooms.push(room);
                self.rooms.len() - 1
            }
        };
        let room = &mut self.rooms[index];
        if !room.entries.contains(&feet) {
            room.entries.push(feet);
            room.is_stale = true;
        }
    }

    fn open_doors(
        &mut self,
        index: usize,
        graph: &NavGraph,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let layout = Arc::clone(&self.rooms[index].layout);
        let punch_reach = layout.room.plan.metrics.pixels(PUNCH_REACH);
        let mut signals = FxHashSet::default();
        for opener in &layout.openers {
            match opener.kind {
                FixtureKind::Opener(key @ Lock::Key(_)) if graph.reaches(opener.area) => {
                    self.keys.insert(key);
                }
                FixtureKind::Opener(signal @ Lock::Signal(_))
                    if graph.reaches(opener.area.grown(punch_reach)) =>
                {
                    signals.insert(signal);
                }
                _ => {}
            }
        }
        budget.spend(layout.openers.len() as u64 * WORK_OF_AN_OPENER)?;
        self.rooms[index].open(&signals);
        for room in &mut self.rooms {
            budget.spend(room.shut.len() as u64 + 1)?;
            room.open(&self.keys);
        }
        Ok(())
    }
}

impl FloodedRoom {
    fn new(layout: &Arc<RoomLayout>) -> Self {
        // A crate or a dance door opens for any hero who gets to it.
        let needs_more =
            |block: &&Fixture| matches!(block.kind, FixtureKind::Door(_) | FixtureKind::Wall);
        let shut = layout.blocks.iter().filter(needs_more).cloned().collect();
        Self {
            layout: Arc::clone(layout),
            entries: Vec::new(),
            shut,
            is_stale: true,
        }
    }

    fn open(&mut self, locks: &FxHashSet<Lock>) {
        let count = self.shut.len();
        self.shut.retain(
            |block| !matches!(block.kind, FixtureKind::Door(lock) if locks.contains(&lock)),
        );
        self.is_stale |= self.shut.len() < count;
    }

    fn explore(&mut self, outlook: Outlook, budget: &mut Budget) -> Result<NavGraph, OutOfBudget> {
        self.is_stale = false;
        let layout = &self.layout;
        let mut arrivals = self.entries.clone();
        for teleport in layout.portals.iter().chain(&layout.checkpoints) {
            arrivals.push(teleport.arrival);
        }
        budget.spend((arrivals.len() * self.shut.len()) as u64)?;

        // A block lets go of a hero who is put down inside it.
        let metrics = layout.room.plan.metrics;
        let bodies: Vec<PixelRect> = arrivals.iter().map(|&feet| metrics.body_at(feet)).collect();
        let mut shut: Vec<PixelRect> = self.shut.iter().map(|block| block.area).collect();
        shut.retain(|area| !bodies.iter().any(|body| body.overlaps(*area)));
        let query = NavQuery {
            outlook,
            starts: &self.entries,
            shut: &shut,
            targets: &[],
        };
        NavGraph::explore(layout, &query, budget)
    }
}
