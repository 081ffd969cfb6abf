//! What all actors share during a tick.

use std::sync::Arc;

use slotmap::SlotMap;

use super::{ActorId, Command};
use crate::base::{PixelRect, Random};
use crate::engine::physics::{Block, BoxGrid, Surface, Surroundings, Terrain};

/// The index of an actor that has an id, but has not joined the world yet.
const NOT_SPAWNED: u32 = u32::MAX;

/// What all actors share during a tick.
#[derive(Clone)]
pub struct Stage {
    /// The number of this tick, from 1.
    pub tick: u64,
    /// The player's input.
    pub command: Command,
    /// The level's fixed shapes.
    pub terrain: Arc<Terrain>,
    /// Random numbers that are the same on every run.
    pub random: Random,
    /// The boxes of the actors whose collisions have been resolved so far on this tick.
    pub bodies: BoxGrid<ActorId>,
    /// The platforms and doors that have been added so far on this tick.
    pub blocks: BoxGrid<Block>,
    /// The index of each living actor in the world's list.
    pub(super) indices: SlotMap<ActorId, u32>,
    /// The id of each actor in the world's list.
    pub(super) ids: Vec<ActorId>,
    /// Scratch space for [`Self::surroundings`].
    pub(super) nearby_blocks: Vec<Block>,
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
            indices: SlotMap::with_key(),
            ids: Vec::new(),
            nearby_blocks: Vec::new(),
        }
    }

    pub(super) fn new_id(&mut self) -> ActorId {
        self.indices.insert(NOT_SPAWNED)
    }

    /// Whether an actor was alive when this tick began, or has been spawned since.
    pub fn is_alive(&self, id: ActorId) -> bool {
        self.indices.contains_key(id)
    }

    /// How many actors [`Self::is_alive`] is true of.
    pub fn actor_count(&self) -> usize {
        self.indices.len()
    }

    /// Adds a box that stops or carries bodies, for this tick only.
    pub fn add_block(&mut self, block: Block) {
        self.blocks.insert(block.area, block);
    }

    /// What a body at `area` may meet within `reach` pixels.
    ///
    /// A solid block that already overlaps the body is left out, so that a closing door cannot trap it.
    #[inline]
    pub fn surroundings(&mut self, area: PixelRect, reach: i32) -> Surroundings<'_> {
        self.nearby_blocks.clear();
        if self.blocks.may_have_any_near(area, reach) {
            self.find_nearby_blocks(area, reach);
        }
        Surroundings {
            terrain: &self.terrain,
            blocks: &self.nearby_blocks,
        }
    }

    fn find_nearby_blocks(&mut self, area: PixelRect, reach: i32) {
        self.blocks.for_each_overlap(area.grown(reach), |_, block| {
            let would_trap = block.surface.contains(Surface::SOLID) && block.area.overlaps(area);
            if !would_trap {
                self.nearby_blocks.push(block);
            }
        });
    }
}
