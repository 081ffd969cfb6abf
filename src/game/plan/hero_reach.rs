//! Where the hero can get to in a plan.

use crate::base::Vec2;

/// What a quick search finds, with every door open. A skilled player may get further.
#[derive(Clone, Debug, Default)]
pub struct HeroReach {
    /// The hero's feet at one place in each cell that it can stay in.
    pub places: Vec<Vec2>,
    /// The goals and portals that it does not get to, as indices in [`LevelPlan::spawns`](super::LevelPlan::spawns).
    pub missed_spawns: Vec<usize>,
}
