//! Runs the steps that turn a map into a plan.

use std::sync::Arc;

use super::drawing::make_visible;
use super::folder::MapFolder;
use super::input::{Neighbour, NeighbourList, PlanInput, is_foreign, with_input};
use super::level::likeliest_level;
use super::readings::{named_reading, tiles_by_solidity};
use super::trial::{best_level, fit_hero, is_worth_a_trial};
use super::view::choose_view;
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
    let study_all = || study_neighbours(&folder);
    let neighbours = NeighbourList::new(&study_all);
    let is_foreign = is_foreign(files, &map);
    with_input(&folder, is_foreign, &neighbours, overrides, |input| {
        let views = choose_view(input);
        let mut plan = if is_worth_a_trial(input, &views) {
            let mut budget = Budget::new(TRIAL_BUDGET);
            let level = best_level(input, &views, &mut budget);
            fit_hero(input, level, &mut budget)
        } else {
            likeliest_level(input, &views).into_plan()
        };
        if input.can_try() {
            make_visible(input, &mut plan);
        }
        plan.guesses.extend(views.guess(plan.view));
        plan.guesses.sort_by_key(|guess| guess.kind);
        plan
    })
}

/// A quick plan, for those who ask only what a map leads to. It has its doors, but no trial and no help from its
/// neighbours.
pub(crate) fn plan_untried(files: &dyn Files, map: Arc<Map>) -> LevelPlan {
    let folder = MapFolder::new(files, &map);
    without_neighbours(&folder, is_foreign(files, &map), |input| {
        likeliest_level(input, &choose_view(input)).into_plan()
    })
}

/// Plans each of the nearest maps of the same game by itself.
fn study_neighbours(folder: &MapFolder<'_>) -> Vec<Neighbour> {
    let no_files = MemoryFiles::default();
    let mut neighbours = Vec::new();
    for map in folder.maps_of_the_game() {
        let alone = MapFolder::new(&no_files, &map);
        let is_foreign = is_foreign(folder.files, &map);
        neighbours.push(without_neighbours(&alone, is_foreign, study));
    }
    neighbours
}

fn study(input: PlanInput<'_>) -> Neighbour {
    let views = choose_view(input);
    Neighbour {
        side_score: views.side_score,
        tiles: tiles_by_solidity(input, &named_reading(input, views.view)),
        has_unknown_jump: input.can_try() && !input.settings.hero.states_its_jump(),
        plan: likeliest_level(input, &views).plan,
    }
}

fn without_neighbours<T>(
    folder: &MapFolder<'_>,
    is_foreign: bool,
    work: fn(PlanInput<'_>) -> T,
) -> T {
    let nobody = NeighbourList::none();
    with_input(folder, is_foreign, &nobody, &Overrides::default(), work)
}
