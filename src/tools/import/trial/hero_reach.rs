//! Tries a finished plan with its own hero, for the screen that teaches a map.

use std::sync::Arc;

use super::coverage::{area_to_touch, one_place_per_cell};
use crate::game::plan::{HeroReach, LevelPlan, leads_out};
use crate::tools::solver::{Budget, ReachTest};

/// How much work it may take, as a share of that of a check.
const BUDGET: f64 = 0.5;

/// None if the level is too large.
pub(crate) fn hero_reach(plan: &Arc<LevelPlan>) -> Option<HeroReach> {
    let mut budget = Budget::new(BUDGET);
    let test = ReachTest::new(plan);
    let reach = test.explore(plan.metrics.stats, &mut budget).ok()?;
    let mut missed_ways_out = Vec::new();
    for (index, spawn) in plan.spawns.iter().enumerate() {
        if leads_out(&plan.classes, spawn.class)
            && !reach.touches(area_to_touch(plan, spawn, &mut budget)?)
        {
            missed_ways_out.push(index);
        }
    }
    Some(HeroReach {
        places: one_place_per_cell(plan, &reach).into_values().collect(),
        missed_ways_out,
    })
}
