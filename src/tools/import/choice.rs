//! Chooses the reading to play: the one with the least doubt, from its clues and its trial together.

use super::build::{BuiltLevel, LevelRecipe};
use super::input::PlanInput;
use super::neighbour_evidence::NeighbourEvidence;
use super::neighbour_tiles::solid_tiles;
use super::readings::{likely_readings, named_reading};
use super::role::Role;
use super::start::StartSource;
use super::view::{ViewChoice, choose_view};
use crate::tools::solver::Budget;

/// A reading with no more doubt than this is taken without a look at the rest.
const LITTLE_DOUBT: f32 = 0.7;
/// How much better another start must do than the one that the search found.
const OTHER_START_DOUBT: f32 = 0.5;
/// The doubt if a marked start had to be moved.
const MOVED_START_DOUBT: f32 = 1.5;

/// The level with the least doubt. A map that is not tried gets the first reading in which the hero has a safe start.
pub(crate) fn best_level<'a>(
    input: PlanInput<'a>,
    views: &ViewChoice,
    neighbours: &NeighbourEvidence<'_>,
    budget: &mut Budget,
) -> BuiltLevel<'a> {
    let is_all_stated = views.is_stated && !input.may_guess(Role::Solid);
    let mut best = None;
    let mut least_doubt = f32::INFINITY;
    for (view, view_doubt) in views.to_try() {
        if view_doubt >= least_doubt {
            break;
        }
        let known_tiles = || solid_tiles(neighbours, view);
        for candidate in likely_readings(input, view, &known_tiles) {
            let prior_doubt = view_doubt + candidate.doubt;
            if prior_doubt >= least_doubt {
                continue;
            }
            let Some(mut level) = LevelRecipe::new(candidate.reading).build(input) else {
                continue;
            };
            if is_all_stated || !input.can_try() {
                return level;
            }
            let Some(mut doubt) = trial_doubt(&level, budget) else {
                // The budget has run out, and a reading that was not tried does not win over one that was.
                return best.unwrap_or(level);
            };
            if doubt > LITTLE_DOUBT
                && let Some((other, other_doubt)) = with_other_start(input, &level, budget)
                && other_doubt + OTHER_START_DOUBT < doubt
            {
                level = other;
                doubt = other_doubt;
            }
            doubt += prior_doubt;
            if doubt <= LITTLE_DOUBT {
                return level;
            }
            if doubt < least_doubt {
                best = Some(level);
                least_doubt = doubt;
            }
        }
    }
    best.unwrap_or_else(|| {
        LevelRecipe::new(named_reading(input, views.last_resort())).build_by_force(input)
    })
}

/// The level that a map gives with no trial and no neighbours.
pub(crate) fn untried_level(input: PlanInput<'_>) -> BuiltLevel<'_> {
    let nobody = NeighbourEvidence::nobody();
    let views = choose_view(input, &nobody);
    best_level(input, &views, &nobody, &mut Budget::new(0.0))
}

/// None if the budget runs out.
fn trial_doubt(level: &BuiltLevel<'_>, budget: &mut Budget) -> Option<f32> {
    let mut doubt = level.trial(budget)?.doubt();
    if level.start_source == StartSource::Moved {
        doubt += MOVED_START_DOUBT;
    }
    Some(doubt)
}

/// The same level with its start among the things that are out of reach, and its doubt. None if the start is marked.
fn with_other_start<'a>(
    input: PlanInput<'a>,
    level: &BuiltLevel<'a>,
    budget: &mut Budget,
) -> Option<(BuiltLevel<'a>, f32)> {
    if level.start_source != StartSource::Searched {
        return None;
    }
    let mut recipe = level.recipe.clone();
    recipe.start_near = Some(level.trial(budget)?.first_out_of_reach()?);
    let other = recipe.build(input)?;
    let doubt = trial_doubt(&other, budget)?;
    Some((other, doubt))
}
