//! Runs the steps that turn a map into a plan.

use std::sync::Arc;

use super::authorship::is_foreign;
use super::choice::best_level;
use super::folder::MapFolder;
use super::hero_fit::fit_hero;
use super::input::with_input;
use super::neighbour_evidence::NeighbourEvidence;
use super::view::choose_view;
use super::visibility::make_visible;
use crate::content::formats::{Files, MemoryFiles};
use crate::content::model::map::Map;
use crate::game::plan::{LevelPlan, Overrides};
use crate::tools::solver::Budget;

/// How much work the trials of one map may take, as a share of that of a check. It is about 0.2 seconds.
const TRIAL_BUDGET: f64 = 0.2;

/// Plans any map by itself, as if no other lay beside it.
pub fn plan(map: Arc<Map>, overrides: &Overrides) -> LevelPlan {
    plan_among(&MemoryFiles::default(), map, overrides)
}

/// Plans a map that was read from `files`. What is wrong with it goes into [`LevelPlan::diagnostics`].
pub fn plan_among(files: &dyn Files, map: Arc<Map>, overrides: &Overrides) -> LevelPlan {
    let folder = MapFolder::new(files, &map);
    let neighbours = NeighbourEvidence::new(&folder);
    let is_foreign = is_foreign(files, &map);
    let mut budget = Budget::new(TRIAL_BUDGET);
    with_input(&map, &folder, is_foreign, overrides, |input| {
        let views = choose_view(input, &neighbours);
        let level = best_level(input, &views, &neighbours, &mut budget);
        let mut plan = if input.can_try() {
            let mut plan = fit_hero(input, level, &neighbours, &mut budget);
            make_visible(input, &mut plan);
            plan
        } else {
            level.into_plan()
        };
        plan.guesses.extend(views.guess(plan.view));
        plan.guesses.sort_by_key(|guess| guess.kind);
        plan
    })
}
