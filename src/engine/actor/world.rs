//! All actors, and the tick and the frame that go through them.

use std::any::Any;
use std::sync::Arc;

use super::column::{Columns, GONE, Rows, Sighting};
use super::{Actor, ActorId, Blueprint, Command, Component, DrawContext, Stage, State, draw_order};
use crate::base::Vec2;
use crate::engine::physics::Terrain;

/// The dead are swept out once they are one in this many, so a death costs a constant on average.
const SWEEP_SHARE: usize = 8;

/// Actors and their components, in the order in which they were spawned.
pub struct World {
    actors: Vec<Actor>,
    columns: Columns,
    stage: Stage,
    new_places: Vec<u32>,
    seen: Vec<Sighting>,
}

impl World {
    /// An empty world whose actors are mostly under `body_size` pixels on a side.
    pub fn new(terrain: Arc<Terrain>, body_size: i32) -> Self {
        Self::empty(Stage::new(terrain, body_size))
    }

    fn empty(stage: Stage) -> Self {
        Self {
            actors: Vec::new(),
            columns: Vec::new(),
            stage,
            new_places: Vec::new(),
            seen: Vec::new(),
        }
    }

    /// Adds an actor at once. During an update, use [`Stage::spawn`].
    pub fn spawn(&mut self, blueprint: &Blueprint) -> ActorId {
        let id = self.stage.places.insert(0);
        self.admit(id, blueprint, blueprint.actor.position);
        id
    }

    fn admit(&mut self, id: ActorId, blueprint: &Blueprint, position: Vec2) {
        let place = self.actors.len() as u32;
        self.actors.push(Actor {
            position,
            previous: position,
            ..blueprint.actor
        });
        self.stage.ids.push(id);
        self.stage.places[id] = place;
        blueprint
            .parts
            .iter()
            .for_each(|part| part.add_to(&mut self.columns, Some(place)));
    }

    /// Makes the columns for a kind of actor that will be spawned later.
    pub fn register(&mut self, kind: &Blueprint) {
        kind.parts
            .iter()
            .for_each(|part| part.add_to(&mut self.columns, None));
    }

    /// Takes all the memory that ticks and frames need while `extra` more actors of known kinds come and go.
    pub fn reserve(&mut self, extra: usize) {
        let spare = if extra == 0 {
            0
        } else {
            extra + (self.actors.len() + extra) / (SWEEP_SHARE / 2) + extra
        };
        let total = self.actors.len() + spare;
        self.columns
            .iter_mut()
            .for_each(|column| column.reserve(spare));
        self.actors.reserve(spare);
        self.new_places.reserve(total);
        self.seen.reserve(
            self.columns
                .iter()
                .map(|column| column.count() + spare)
                .sum(),
        );
        self.stage.ids.reserve(spare);
        self.stage.places.reserve(spare);
        self.stage.births.reserve(extra);
        self.stage.nearby.reserve(total.min(256));
        self.stage.bodies.reserve(total);
        self.stage.blocks.reserve(total);
    }

    /// Runs one tick. Components reach `shared` as [`Cx::shared`](super::Cx::shared).
    pub fn update(&mut self, command: Command, shared: &mut dyn Any) {
        self.begin_tick(command);
        for index in 0..self.columns.len() {
            let (before, rest) = self.columns.split_at_mut(index);
            let (column, after) = rest.split_at_mut(1);
            column[0].update(&mut self.actors, [before, after], &mut self.stage, shared);
        }
        let mut births = std::mem::take(&mut self.stage.births);
        births
            .drain(..)
            .for_each(|(id, blueprint, position)| self.admit(id, &blueprint, position));
        self.stage.births = births;
    }

    fn begin_tick(&mut self, command: Command) {
        let stage = &mut self.stage;
        (stage.tick, stage.command) = (stage.tick + 1, command);
        stage.bodies.clear();
        stage.blocks.clear();
        for (actor, id) in self.actors.iter_mut().zip(&stage.ids) {
            actor.previous = actor.position;
            if actor.state == State::Dead {
                stage.places.remove(*id);
            }
        }
        if (self.actors.len() - stage.places.len()) * SWEEP_SHARE > self.actors.len() {
            self.sweep();
        }
    }

    fn sweep(&mut self) {
        let mut kept = 0;
        self.new_places.clear();
        for place in 0..self.actors.len() {
            let (actor, id) = (self.actors[place], self.stage.ids[place]);
            self.new_places.push(if actor.state == State::Dead {
                GONE
            } else {
                kept as u32
            });
            if actor.state != State::Dead {
                (
                    self.actors[kept],
                    self.stage.ids[kept],
                    self.stage.places[id],
                ) = (actor, id, kept as u32);
                kept += 1;
            }
        }
        self.actors.truncate(kept);
        self.stage.ids.truncate(kept);
        self.columns
            .iter_mut()
            .for_each(|column| column.sweep(&self.new_places));
    }

    /// Draws what is in view by draw order, and within one order as spawned.
    pub fn draw(&mut self, scene: &mut DrawContext<'_>) {
        self.seen.clear();
        for (index, column) in self.columns.iter().enumerate() {
            column.sight(
                index as u32,
                &self.actors,
                scene.camera.view(),
                &mut self.seen,
            );
        }
        self.seen.sort_unstable();
        for group in self.seen.chunk_by(|a, b| a.order == b.order) {
            let first_quad = scene.frame.world.len();
            for sighting in group {
                let actor = self.actors[sighting.owner as usize].interpolated(scene.progress);
                scene.frame.world.set_depth(actor.position.y);
                self.columns[sighting.column as usize].draw(sighting.row, &actor, scene);
            }
            if scene.by_depth && group[0].order == draw_order::ACTOR {
                scene.frame.world.sort_by_depth(first_quad);
            }
        }
    }

    /// Drops every [cosmetic](Component::COSMETIC) component, which makes ticks and copies cheaper.
    pub fn drop_cosmetics(&mut self) {
        self.columns.retain(|column| !column.is_cosmetic());
    }

    /// What the actors share.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Sets how many ticks have passed.
    pub fn set_tick(&mut self, tick: u64) {
        self.stage.tick = tick;
    }

    fn place_of(&self, id: ActorId) -> Option<u32> {
        self.stage
            .places
            .get(id)
            .copied()
            .filter(|place| self.actors[*place as usize].state != State::Dead)
    }

    /// An actor, unless it is dead.
    pub fn actor(&self, id: ActorId) -> Option<&Actor> {
        self.place_of(id).map(|place| &self.actors[place as usize])
    }

    /// An actor to change, unless it is dead.
    pub fn actor_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        self.place_of(id)
            .map(|place| &mut self.actors[place as usize])
    }

    /// A living actor's first component of a type.
    pub fn get<T: Component>(&self, id: ActorId) -> Option<&T> {
        self.rows()?.get(self.place_of(id)?)
    }

    /// A living actor's first component of a type, to change.
    pub fn get_mut<T: Component>(&mut self, id: ActorId) -> Option<&mut T> {
        let place = self.place_of(id)?;
        self.columns
            .iter_mut()
            .find_map(|column| Rows::of_mut(&mut **column))?
            .get_mut(place)
    }

    /// Every component of a type with its living actor, in the order of updating.
    pub fn all<T: Component>(&self) -> impl Iterator<Item = (ActorId, &Actor, &T)> {
        let rows = self.rows().into_iter().flat_map(Rows::iter);
        rows.map(|(place, part)| {
            (
                self.stage.ids[place as usize],
                &self.actors[place as usize],
                part,
            )
        })
        .filter(|(_, actor, _)| actor.state != State::Dead)
    }

    fn rows<T: Component>(&self) -> Option<&Rows<T>> {
        self.columns.iter().find_map(|column| Rows::of(&**column))
    }
}

impl Default for World {
    fn default() -> Self {
        Self::new(Arc::default(), 32)
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        let columns = self
            .columns
            .iter()
            .map(|column| column.duplicate())
            .collect();
        Self {
            actors: self.actors.clone(),
            columns,
            ..Self::empty(self.stage.clone())
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut pairs = self.columns.iter_mut().zip(&source.columns);
        if pairs.all(|(own, other)| own.copy_from(&**other))
            && self.columns.len() == source.columns.len()
        {
            self.actors.clone_from(&source.actors);
            self.stage.clone_from(&source.stage);
        } else {
            *self = source.clone();
        }
    }
}
