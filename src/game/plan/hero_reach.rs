//! Where the hero can get to in a plan.

use crate::base::IVec2;

/// What a quick search finds, with every door open. A skilled player may get further.
#[derive(Clone, Debug, Default)]
pub struct HeroReach {
    /// The cells that the hero can stay in, as the `start` setting counts them.
    pub cells: Vec<IVec2>,
    /// The goals and portals that it does not get to, as indices in [`LevelPlan::spawns`](super::LevelPlan::spawns).
    pub missed_spawns: Vec<usize>,
}
