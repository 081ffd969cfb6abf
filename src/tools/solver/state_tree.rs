//! The states of play that the search has been in. Each is kept as the commands that lead to it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::budget::{Budget, OutOfBudget};
use super::room_cache::work_of_setting_up;
use crate::content::model::input::KeyEvent;
use crate::game::Command;
use crate::game::playthrough::Playthrough;

/// How many actors the snapshots of each kind may hold together. Other states are played again when they are needed.
const MAX_RECENT_ACTORS: usize = 150_000;
const MAX_MILESTONE_ACTORS: usize = 250_000;
/// What a snapshot holds beside its actors, counted in actors.
const SNAPSHOT_OVERHEAD: usize = 50;
const FIRST_MILESTONE_SPACING: usize = 64;
const WORK_OF_A_TICK: u64 = 60;
const WORK_OF_AN_ACTOR: u64 = 4;
/// What restoring a snapshot and taking the next one cost, and what each actor adds to that.
const WORK_OF_TWO_COPIES: u64 = 360;
const WORK_OF_A_COPIED_ACTOR: u64 = 24;

/// A state's index in the [`StateTree`].
pub(crate) type StateId = usize;

/// The state that the search begins in.
pub(crate) const START: StateId = 0;

struct StateNode {
    parent: StateId,
    commands: Vec<Command>,
    /// The keys that gave those commands.
    keys: Vec<KeyEvent>,
    /// Since the start.
    ticks: usize,
    snapshot: Option<Box<Playthrough>>,
}

/// The states whose snapshots may be dropped, oldest first, each with its size in actors.
#[derive(Default)]
struct SnapshotQueue {
    states: VecDeque<(StateId, usize)>,
    actors: usize,
}

impl SnapshotQueue {
    fn push(&mut self, id: StateId, actors: usize) {
        self.states.push_back((id, actors));
        self.actors += actors;
    }
}

/// A tree of states, with snapshots of the start, of milestones and of those that were last used.
pub(crate) struct StateTree {
    states: Vec<StateNode>,
    recent: SnapshotQueue,
    /// With these, going back to an early part of a long level takes little play.
    milestones: SnapshotQueue,
    /// A state is a milestone if the move that led to it passed a multiple of this many ticks.
    milestone_spacing: usize,
}

/// Plays one tick, and pays for it.
pub(crate) fn play(
    playthrough: &mut Playthrough,
    command: Command,
    budget: &mut Budget,
) -> Result<(), OutOfBudget> {
    let room = Arc::as_ptr(playthrough.room());
    playthrough.play_command(command);
    playthrough.discard_events();
    if Arc::as_ptr(playthrough.room()) != room {
        budget.spend(work_of_setting_up(playthrough.room()))?;
    }
    budget.spend(work_of_a_tick(playthrough))
}

impl StateTree {
    pub(crate) fn new(start: &Playthrough) -> Self {
        let first = StateNode {
            parent: START,
            commands: Vec::new(),
            keys: Vec::new(),
            ticks: 0,
            snapshot: Some(Box::new(start.clone())),
        };
        Self {
            states: vec![first],
            recent: SnapshotQueue::default(),
            milestones: SnapshotQueue::default(),
            milestone_spacing: FIRST_MILESTONE_SPACING,
        }
    }

    /// Notes that `commands` lead from `parent` to `playthrough`, which [`Self::restore`] gave.
    pub(crate) fn add(
        &mut self,
        parent: StateId,
        commands: &[Command],
        playthrough: &Playthrough,
    ) -> StateId {
        let id = self.states.len();
        let mut keys = playthrough.recorded_keys();
        // The last one only marks the end of the recording.
        keys.pop();
        self.states.push(StateNode {
            parent,
            commands: commands.to_vec(),
            keys,
            ticks: self.states[parent].ticks + commands.len(),
            snapshot: None,
        });
        self.take_snapshot(id, playthrough);
        id
    }

    /// The playthrough in a state. It records its keys from there on.
    pub(crate) fn restore(
        &mut self,
        id: StateId,
        budget: &mut Budget,
    ) -> Result<Playthrough, OutOfBudget> {
        let mut to_replay = Vec::new();
        let mut ancestor = &self.states[id];
        let mut playthrough = loop {
            if let Some(snapshot) = &ancestor.snapshot {
                break Playthrough::clone(snapshot);
            }
            to_replay.push(&ancestor.commands);
            ancestor = &self.states[ancestor.parent];
        };
        budget.spend(work_of_two_copies(&playthrough))?;
        for &command in to_replay.into_iter().rev().flatten() {
            play(&mut playthrough, command, budget)?;
        }
        if self.states[id].snapshot.is_none() {
            self.take_snapshot(id, &playthrough);
        }
        playthrough.start_recording();
        Ok(playthrough)
    }

    /// Every key from the start to a state.
    pub(crate) fn keys_to(&self, mut id: StateId) -> Vec<KeyEvent> {
        let mut keys = Vec::new();
        while id != START {
            keys.extend(self.states[id].keys.iter().rev());
            id = self.states[id].parent;
        }
        keys.reverse();
        keys
    }

    fn is_milestone(&self, id: StateId) -> bool {
        let state = &self.states[id];
        let parent = &self.states[state.parent];
        state.ticks / self.milestone_spacing > parent.ticks / self.milestone_spacing
    }

    fn take_snapshot(&mut self, id: StateId, playthrough: &Playthrough) {
        while self.milestones.actors > MAX_MILESTONE_ACTORS {
            self.thin_out_milestones();
        }
        while self.recent.actors > MAX_RECENT_ACTORS
            && let Some((oldest, actors)) = self.recent.states.pop_front()
        {
            self.states[oldest].snapshot = None;
            self.recent.actors -= actors;
        }
        self.states[id].snapshot = Some(Box::new(playthrough.clone()));
        let actors = actor_count(playthrough) + SNAPSHOT_OVERHEAD;
        if self.is_milestone(id) {
            self.milestones.push(id, actors);
        } else {
            self.recent.push(id, actors);
        }
    }

    fn thin_out_milestones(&mut self) {
        self.milestone_spacing *= 2;
        for (id, actors) in std::mem::take(&mut self.milestones).states {
            if self.is_milestone(id) {
                self.milestones.push(id, actors);
            } else {
                self.states[id].snapshot = None;
            }
        }
    }
}

fn actor_count(playthrough: &Playthrough) -> usize {
    playthrough.level().world().stage().actor_count()
}

fn work_of_a_tick(playthrough: &Playthrough) -> u64 {
    let awake = playthrough.level().world().awake_count();
    WORK_OF_A_TICK + WORK_OF_AN_ACTOR * awake as u64
}

fn work_of_two_copies(playthrough: &Playthrough) -> u64 {
    WORK_OF_TWO_COPIES + WORK_OF_A_COPIED_ACTOR * actor_count(playthrough) as u64
}
