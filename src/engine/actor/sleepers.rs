//! What a world remembers about the actors that may sleep.

use std::any::Any;
use std::sync::Arc;

use slotmap::SecondaryMap;

use super::ActorId;
use crate::base::PixelRect;
use crate::engine::physics::BoxGrid;

/// Whether an actor sleeps. The numbers count the world's updates.
#[derive(Clone, Copy)]
pub(super) enum Wakefulness {
    /// It never sleeps.
    Busy,
    /// It was last woken, or kept awake, on this update.
    Woken(u64),
    /// This was the last update that it had.
    Asleep(u64),
}

/// The area in which each sleeper can be woken, both by place and by actor.
pub(super) struct IdleAreas {
    pub by_place: BoxGrid<ActorId>,
    pub by_actor: SecondaryMap<ActorId, PixelRect>,
}

/// The actors that may sleep, and what wakes them.
#[derive(Clone)]
pub(super) struct Sleepers {
    /// They never change, so copies of the world share them.
    pub areas: Arc<IdleAreas>,
    /// Reads the focus from the game's own state.
    pub focus: fn(&dyn Any) -> PixelRect,
    /// The focus whose sleepers have already been woken on this tick.
    pub woken_focus: Option<PixelRect>,
}
