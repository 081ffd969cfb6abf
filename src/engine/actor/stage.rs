//! What all actors share during a tick.

use std::sync::Arc;

use slotmap::SlotMap;

use super::{ActorId, Blueprint, Command};
use crate::base::{PixelRect, Random, Vec2};
use crate::engine::physics::{Block, BoxGrid, Surface, Surroundings, Terrain};

/// What all actors share during a tick.
#[derive(Clone)]
pub struct Stage {
    /// The number of this tick, from 1.
    pub tick: u64,
    /// The player's input.
    pub command: Command,
    /// The level's fixed shapes.
    pub terrain: Arc<Terrain>,
    /// The same numbers on every run.
    pub random: Random,
    /// The boxes of the actors that have collided so far on this tick.
    pub bodies: BoxGrid<ActorId>,
    /// The platforms, doors and blocks that have taken their places on this tick.
    pub blocks: BoxGrid<Block>,
    /// Where each living actor is in the world's list.
    pub(super) places: SlotMap<ActorId, u32>,
    /// The id at each place.
    pub(super) ids: Vec<ActorId>,
    pub(super) births: Vec<(ActorId, Arc<Blueprint>, Vec2)>,
    pub(super) nearby: Vec<Block>,
}

impl Stage {
    pub(super) fn new(terrain: Arc<Terrain>, body_size: i32) -> Self {
        Self {
            tick: 0,
            command: Command::default(),
            terrain,
            random: Random::new(1),
            bodies: BoxGrid::new(body_size),
            blocks: BoxGrid::new(body_size.saturating_mul(2)),
            places: SlotMap::with_key(),
            ids: Vec::new(),
            births: Vec::new(),
            nearby: Vec::new(),
        }
    }

    /// Asks for a new actor at `position`. It joins once this tick's updates are over.
    pub fn spawn(&mut self, blueprint: &Arc<Blueprint>, position: Vec2) -> ActorId {
        let id = self.places.insert(u32::MAX);
        self.births.push((id, Arc::clone(blueprint), position));
        id
    }

    /// Whether an actor was alive when this tick began, or has been asked for since.
    pub fn is_alive(&self, id: ActorId) -> bool {
        self.places.contains_key(id)
    }

    /// How many actors [`Self::is_alive`] is true of.
    pub fn actor_count(&self) -> usize {
        self.places.len()
    }

    /// Makes a box block bodies for this tick.
    pub fn add_block(&mut self, block: Block) {
        self.blocks.insert(block.area, block);
    }

    /// What a body at `area` may meet within `reach` pixels. A solid block that it is already in lets it go.
    pub fn surroundings(&mut self, area: PixelRect, reach: i32) -> Surroundings<'_> {
        let traps =
            |block: &Block| block.surface.contains(Surface::SOLID) && block.area.overlaps(area);
        self.nearby.clear();
        self.blocks.for_each_overlap(area.grown(reach), |_, block| {
            self.nearby.extend((!traps(&block)).then_some(block))
        });
        Surroundings {
            terrain: &self.terrain,
            blocks: &self.nearby,
        }
    }
}
