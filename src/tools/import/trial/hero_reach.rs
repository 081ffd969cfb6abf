//! Tries a finished plan with its own hero, for the screen that teaches a map.

use std::sync::Arc;

use super::coverage::{area_to_touch, reached_cells};
use crate::game::plan::{HeroReach, LevelPlan, is_goal_or_portal};
use crate::tools::solver::{Budget, ReachTest};

/// How much work it may take, as a share of that of a check.
const BUDGET: f64 = 0.5;

/// None if the level is too large.
pub(crate) fn hero_reach(plan: &Arc<LevelPlan>) -> Option<HeroReach> {
    let mut budget = Budget::new(BUDGET);
    let test = ReachTest::new(plan);
    let reach = test.explore(plan.metrics.stats, &mut budget).ok()?;
    let mut missed_spawns = Vec::new();
    for (index, spawn) in plan.spawns.iter().enumerate() {
        if is_goal_or_portal(&plan.classes, spawn.class)
            && !reach.touches(area_to_touch(plan, spawn, &mut budget)?)
        {
            missed_spawns.push(index);
        }
    }
    Some(HeroReach {
        cells: Vec::from_iter(reached_cells(plan, &reach)),
        missed_spawns,
    })
}
