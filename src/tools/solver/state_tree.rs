//! The states of play that the search has been in. Each is kept as the commands that lead to it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::budget::{Budget, OutOfBudget};
use super::room_cache::work_of_setting_up;
use crate::game::Command;
use crate::game::playthrough::Playthrough;

/// How many actors all the snapshots may hold together. Other states are played again when they are needed.
const MAX_SNAPSHOT_ACTORS: usize = 150_000;
/// What a snapshot holds beside its actors, counted in actors.
const SNAPSHOT_OVERHEAD: usize = 50;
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
    snapshot: Option<Box<Playthrough>>,
}

/// A tree of states, with snapshots of the start and of those that were last used.
pub(crate) struct StateTree {
    states: Vec<StateNode>,
    /// The states whose snapshots may be dropped, oldest first, each with its size in actors.
    snapshots: VecDeque<(StateId, usize)>,
    snapshot_actors: usize,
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
            snapshot: Some(Box::new(start.clone())),
        };
        Self {
            states: vec![first],
            snapshots: VecDeque::new(),
            snapshot_actors: 0,
        }
    }

    /// Notes that `commands` lead from `parent` to `playthrough`.
    pub(crate) fn add(
        &mut self,
        parent: StateId,
        commands: &[Command],
        playthrough: &Playthrough,
    ) -> StateId {
        let id = self.states.len();
        self.states.push(StateNode {
            parent,
            commands: commands.to_vec(),
            snapshot: None,
        });
        self.take_snapshot(id, playthrough);
        id
    }

    /// The playthrough in a state.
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
        Ok(playthrough)
    }

    /// Every command from the start to a state.
    pub(crate) fn commands_to(&self, mut id: StateId) -> Vec<Command> {
        let mut commands = Vec::new();
        while id != START {
            commands.extend(self.states[id].commands.iter().rev());
            id = self.states[id].parent;
        }
        commands.reverse();
        commands
    }

    fn take_snapshot(&mut self, id: StateId, playthrough: &Playthrough) {
        while self.snapshot_actors > MAX_SNAPSHOT_ACTORS
            && let Some((oldest, actors)) = self.snapshots.pop_front()
        {
            self.states[oldest].snapshot = None;
            self.snapshot_actors -= actors;
        }
        let actors = actor_count(playthrough) + SNAPSHOT_OVERHEAD;
        self.states[id].snapshot = Some(Box::new(playthrough.clone()));
        self.snapshots.push_back((id, actors));
        self.snapshot_actors += actors;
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
