//! The world, which holds all actors, updates them and draws them.

use std::any::Any;
use std::sync::Arc;

use super::bit_set::BitSet;
use super::column::REMOVED;
use super::component::{
    BoxedColumn, ColumnUpdate, QueuedSpawn, VisibleComponent, find_column, find_column_mut,
};
use super::sleepers::{Sleepers, Wakefulness};
use super::{Actor, ActorId, Blueprint, Command, Component, DrawContext, Stage, State, draw_order};
use crate::base::Vec2;
use crate::engine::physics::Terrain;

/// Dead actors are removed once more than one actor in this many is dead, so a death costs amortised constant time.
const ACTORS_PER_DEAD_ACTOR: usize = 8;
const DEFAULT_BODY_SIZE: i32 = 32;
/// More blocks than can be near one body.
const MAX_NEARBY_BLOCKS: usize = 256;

/// Actors and their components, in the order in which they were spawned.
pub struct World {
    pub(super) actors: Vec<Actor>,
    /// One for each type of component, sorted by [`Component::ORDER`].
    pub(super) columns: Vec<BoxedColumn>,
    pub(super) stage: Stage,
    /// How often it has been updated. Unlike the stage's tick, this cannot be set.
    pub(super) update_count: u64,
    /// One for each actor.
    pub(super) wakefulness: Vec<Wakefulness>,
    pub(super) sleepers: Option<Sleepers>,
    /// The indices of the actors that are alive and do not sleep.
    pub(super) awake: BitSet,
    /// Of those whose state the columns may not know yet.
    changed: BitSet,
    /// Of those that have died since the last tick began.
    dying: BitSet,
    // Scratch lists, which are kept so that ticks and frames allocate nothing.
    spawn_queue: Vec<QueuedSpawn>,
    new_indices: Vec<u32>,
    visible: Vec<VisibleComponent>,
}

impl World {
    /// An empty world with walls. Overlap queries are quickest for actors of up to `body_size` pixels on a side.
    pub fn new(terrain: impl Into<Arc<Terrain>>, body_size: i32) -> Self {
        Self::from_stage(Stage::new(terrain.into(), body_size))
    }

    fn from_stage(stage: Stage) -> Self {
        Self {
            actors: Vec::new(),
            columns: Vec::new(),
            stage,
            update_count: 0,
            wakefulness: Vec::new(),
            sleepers: None,
            awake: BitSet::default(),
            changed: BitSet::default(),
            dying: BitSet::default(),
            spawn_queue: Vec::new(),
            new_indices: Vec::new(),
            visible: Vec::new(),
        }
    }

    /// Adds an actor at once. During an update, use [`Cx::spawn`](super::Cx::spawn).
    pub fn spawn(&mut self, blueprint: &Blueprint) -> ActorId {
        let id = self.stage.new_id();
        self.add_actor(id, blueprint, blueprint.actor.position);
        id
    }

    fn add_actor(&mut self, id: ActorId, blueprint: &Blueprint, position: Vec2) {
        let index = self.actors.len() as u32;
        let mut actor = blueprint.actor;
        actor.teleport(position);
        self.actors.push(actor);
        self.wakefulness.push(Wakefulness::Busy);
        self.awake.set(index as usize, true);
        self.changed
            .set(index as usize, actor.state != State::Active);
        self.stage.ids.push(id);
        self.stage.indices[id] = index;
        self.register(blueprint);
        for component in &blueprint.components {
            component.add_row(&mut self.columns, index);
        }
    }

    /// Makes the columns for a blueprint that will be spawned later, so that [`Self::reserve`] covers them.
    pub fn register(&mut self, blueprint: &Blueprint) {
        for component in &blueprint.components {
            component.add_column(&mut self.columns);
        }
    }

    /// Allocates all the memory that ticks and frames need while up to `extra` more actors are alive at once.
    pub fn reserve(&mut self, extra: usize) {
        let mut spare = 0;
        if extra > 0 {
            // Dead actors keep their slots for a while, and all the extra ones may be replaced within one tick.
            let dead = 2 * (self.actors.len() + extra) / ACTORS_PER_DEAD_ACTOR;
            spare = 2 * extra + dead;
        }
        let mut total_rows = 0;
        for column in &mut self.columns {
            column.rows.reserve_rows(spare);
            total_rows += column.rows.row_count() + spare;
        }
        let total_actors = self.actors.len() + spare;
        self.actors.reserve(spare);
        self.wakefulness.reserve(spare);
        self.awake.reserve(total_actors);
        self.changed.reserve(total_actors);
        self.dying.reserve(total_actors);
        self.spawn_queue.reserve(extra);
        self.new_indices.reserve(total_actors);
        self.visible.reserve(total_rows);

        // Sleepers have no boxes on the stage.
        let max_boxes = self.awake.len() + spare;
        let stage = &mut self.stage;
        stage.ids.reserve(spare);
        stage.indices.reserve(spare);
        stage.bodies.reserve(max_boxes);
        stage.blocks.reserve(max_boxes);
        stage
            .nearby_blocks
            .reserve(max_boxes.min(MAX_NEARBY_BLOCKS));
    }

    /// Runs one tick. Components reach `shared` as [`Cx::shared`](super::Cx::shared).
    pub fn update(&mut self, command: Command, shared: &mut dyn Any) {
        self.begin_tick(command);
        for index in 0..self.columns.len() {
            if self.columns[index].has_sleepers {
                self.wake_at_focus(shared, index);
            }
            let (columns_before, rest) = self.columns.split_at_mut(index);
            let (current, columns_after) = rest.split_at_mut(1);
            let update = ColumnUpdate {
                columns_before,
                columns_after,
                stage: &mut self.stage,
                shared,
                spawn_queue: &mut self.spawn_queue,
                changed: &mut self.changed,
            };
            current[0].rows.update(&mut self.actors, update);
            self.apply_changes();
        }
        self.wake_at_focus(shared, self.columns.len());
        self.spawn_queued();
    }

    /// Tells the columns of each actor whose state may have changed.
    #[inline]
    pub(super) fn apply_changes(&mut self) {
        while let Some(index) = self.changed.pop_first() {
            if self.actors[index].state == State::Dead {
                self.wakefulness[index] = Wakefulness::Busy;
                self.awake.set(index, false);
                self.dying.set(index, true);
            }
            self.mark_rows(index);
        }
    }

    /// Tells the columns whether an actor is to be drawn and updated.
    pub(super) fn mark_rows(&mut self, index: usize) {
        let is_awake = self.awake.contains(index);
        let is_running = is_awake && self.actors[index].state == State::Active;
        for column in &mut self.columns {
            column.rows.mark_rows(index as u32, is_awake, is_running);
        }
    }

    fn begin_tick(&mut self, command: Command) {
        self.apply_changes();
        self.let_woken_actors_sleep();
        self.update_count += 1;
        let stage = &mut self.stage;
        stage.tick += 1;
        stage.command = command;
        stage.bodies.clear();
        stage.blocks.clear();
        for indices in self.awake.runs() {
            for actor in &mut self.actors[indices] {
                actor.previous_position = actor.position;
            }
        }
        while let Some(index) = self.dying.pop_first() {
            stage.indices.remove(stage.ids[index]);
        }
        let dead = self.actors.len() - stage.actor_count();
        if dead * ACTORS_PER_DEAD_ACTOR > self.actors.len() {
            self.remove_dead();
        }
    }

    /// Closes the gaps that dead actors leave, keeping the others in order.
    fn remove_dead(&mut self) {
        let mut kept = 0;
        self.new_indices.clear();
        for index in 0..self.actors.len() {
            if self.actors[index].state == State::Dead {
                self.new_indices.push(REMOVED);
                continue;
            }
            let id = self.stage.ids[index];
            self.actors[kept] = self.actors[index];
            self.wakefulness[kept] = self.wakefulness[index];
            self.awake.move_bit(index, kept);
            self.stage.ids[kept] = id;
            self.stage.indices[id] = kept as u32;
            self.new_indices.push(kept as u32);
            kept += 1;
        }
        self.actors.truncate(kept);
        self.wakefulness.truncate(kept);
        self.stage.ids.truncate(kept);
        for column in &mut self.columns {
            column.rows.renumber_owners(&self.new_indices);
        }
    }

    fn spawn_queued(&mut self) {
        let mut queue = std::mem::take(&mut self.spawn_queue);
        for spawn in queue.drain(..) {
            self.add_actor(spawn.id, &spawn.blueprint, spawn.position);
        }
        // The empty queue goes back for the sake of its memory.
        self.spawn_queue = queue;
    }

    /// Draws the components in view by draw order. Within one order, older actors are further back.
    pub fn draw(&mut self, context: &mut DrawContext<'_>) {
        let view = context.camera.view();
        self.wake_in(view.covering_pixels(), self.columns.len());
        self.visible.clear();
        for (index, column) in self.columns.iter().enumerate() {
            column
                .rows
                .find_visible(index as u32, &self.actors, view, &mut self.visible);
        }
        self.visible.sort_unstable();

        for group in self.visible.chunk_by(|a, b| a.draw_order == b.draw_order) {
            let first_quad = context.frame.world.len();
            for visible in group {
                let actor = self.actors[visible.owner as usize].interpolated(context.progress);
                context.frame.world.set_depth(actor.position.y);
                self.columns[visible.column as usize]
                    .rows
                    .draw(visible.row, &actor, context);
            }
            if context.by_depth && group[0].draw_order == draw_order::ACTOR {
                context.frame.world.sort_by_depth(first_quad);
            }
        }
    }

    /// Drops every [cosmetic](Component::COSMETIC) component, which makes ticks and copies cheaper.
    pub fn drop_cosmetics(&mut self) {
        self.columns.retain(|column| !column.rows.is_cosmetic());
    }

    /// What the actors share.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Whether a component has ended an actor's life on the last tick.
    pub fn has_new_deaths(&self) -> bool {
        !self.dying.is_empty()
    }

    /// Sets how many ticks have passed.
    pub fn set_tick(&mut self, tick: u64) {
        self.stage.tick = tick;
    }

    /// The index of an actor, unless it is dead.
    pub(super) fn index_of(&self, id: ActorId) -> Option<u32> {
        let index = *self.stage.indices.get(id)?;
        let is_alive = self.actors[index as usize].state != State::Dead;
        is_alive.then_some(index)
    }

    /// An actor, unless it is dead.
    pub fn actor(&self, id: ActorId) -> Option<&Actor> {
        let index = self.index_of(id)?;
        Some(&self.actors[index as usize])
    }

    /// An actor to change, unless it is dead.
    pub fn actor_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        let index = self.index_of(id)?;
        self.wake(index as usize, self.columns.len());
        self.changed.set(index as usize, true);
        Some(&mut self.actors[index as usize])
    }

    /// A living actor's first component of a type. If the actor sleeps, it is as it was when that fell asleep.
    pub fn get<T: Component>(&self, id: ActorId) -> Option<&T> {
        let index = self.index_of(id)?;
        find_column(&self.columns)?.get(index)
    }

    /// A living actor's first component of a type, to change.
    pub fn get_mut<T: Component>(&mut self, id: ActorId) -> Option<&mut T> {
        let index = self.index_of(id)?;
        self.wake(index as usize, self.columns.len());
        find_column_mut(&mut self.columns)?.get_mut(index)
    }

    /// Every component of a type with its living actor, in the order in which they update.
    pub fn all<T: Component>(&self) -> impl Iterator<Item = (ActorId, &Actor, &T)> {
        let column = find_column::<T>(&self.columns);
        let rows = column.into_iter().flat_map(|column| column.iter());
        rows.filter_map(|(owner, component)| {
            let id = self.stage.ids[owner as usize];
            let actor = &self.actors[owner as usize];
            (actor.state != State::Dead).then_some((id, actor, component))
        })
    }

    /// Copies each of `source`'s columns into ours. Returns false, part way, if the two worlds' columns differ.
    fn try_copy_columns(&mut self, source: &Self) -> bool {
        if self.columns.len() != source.columns.len() {
            return false;
        }
        for (ours, theirs) in self.columns.iter_mut().zip(&source.columns) {
            if !ours.rows.try_copy_from(theirs.rows.as_ref()) {
                return false;
            }
            ours.has_sleepers = theirs.has_sleepers;
        }
        true
    }

    /// Copies all that it knows of each actor, but for the components.
    fn copy_actors(&mut self, source: &Self) {
        self.actors.clone_from(&source.actors);
        self.update_count = source.update_count;
        self.wakefulness.clone_from(&source.wakefulness);
        self.sleepers.clone_from(&source.sleepers);
        self.awake.clone_from(&source.awake);
        self.changed.clone_from(&source.changed);
        self.dying.clone_from(&source.dying);
    }
}

impl Default for World {
    /// An empty world with no walls.
    fn default() -> Self {
        Self::new(Terrain::default(), DEFAULT_BODY_SIZE)
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        let mut copy = Self::from_stage(self.stage.clone());
        copy.copy_actors(self);
        copy.columns = self.columns.clone();
        copy
    }

    /// Reuses this world's memory, which matters to a search that goes back to a saved world again and again.
    fn clone_from(&mut self, source: &Self) {
        if self.try_copy_columns(source) {
            self.copy_actors(source);
            self.stage.clone_from(&source.stage);
        } else {
            *self = source.clone();
        }
    }
}
