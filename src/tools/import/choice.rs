//! Chooses the reading to play: the one with the least doubt, from its clues and its trial together.

use super::build::{BuiltLevel, LevelRecipe};
use super::input::PlanInput;
use super::neighbour_evidence::NeighbourEvidence;
use super::readings::{likely_readings, named_reading};
use super::role::Role;
use super::start::StartSource;
use super::trial::Trial;
use super::view::ViewChoice;
use crate::tools::solver::Budget;

/// A reading with no more doubt than this is taken without a look at the rest.
const LITTLE_DOUBT: f32 = 0.7;
/// How much better another start must do than the one that the search found.
const OTHER_START_DOUBT: f32 = 0.5;

/// A level that has been built, and how much speaks against it.
struct RatedLevel<'a> {
    level: BuiltLevel<'a>,
    doubt: f32,
}

/// A map that cannot be tried gets the first reading in which the hero has a safe start.
pub(crate) fn best_level<'a>(
    input: PlanInput<'a>,
    views: &ViewChoice,
    neighbours: &NeighbourEvidence<'_>,
    budget: &mut Budget,
) -> BuiltLevel<'a> {
    let is_all_stated = views.is_stated && !input.may_guess(Role::Solid);
    let mut best: Option<RatedLevel<'a>> = None;
    let least_doubt =
        |best: &Option<RatedLevel<'_>>| best.as_ref().map_or(f32::INFINITY, |rated| rated.doubt);

    for (view, view_doubt) in views.to_try() {
        if view_doubt >= least_doubt(&best) {
            break;
        }
        let known_tiles = || neighbours.solid_tiles(view);
        for candidate in likely_readings(input, view, &known_tiles) {
            let prior_doubt = view_doubt + candidate.doubt;
            if prior_doubt >= least_doubt(&best) {
                continue;
            }
            let Some(level) = LevelRecipe::new(candidate.reading).build(input) else {
                continue;
            };
            if is_all_stated || !input.can_try() {
                return level;
            }
            let mut rated = try_starts(input, level, budget);
            rated.doubt += prior_doubt;
            if rated.doubt <= LITTLE_DOUBT {
                return rated.level;
            }
            if rated.doubt < least_doubt(&best) {
                best = Some(rated);
            }
        }
    }
    match best {
        Some(rated) => rated.level,
        None => LevelRecipe::new(named_reading(input, views.last_resort())).build_by_force(input),
    }
}

/// Tries a level. If its start was only searched for and much is out of reach, it also tries one among those things.
fn try_starts<'a>(
    input: PlanInput<'a>,
    level: BuiltLevel<'a>,
    budget: &mut Budget,
) -> RatedLevel<'a> {
    let Some(trial) = Trial::new(&level, budget) else {
        return RatedLevel { level, doubt: 0.0 };
    };
    let doubt = trial.doubt();
    let out_of_reach = trial.first_out_of_reach();
    drop(trial);
    if level.start_source == StartSource::Searched && doubt > LITTLE_DOUBT && out_of_reach.is_some()
    {
        let recipe = LevelRecipe {
            start_near: out_of_reach,
            ..level.recipe.clone()
        };
        if let Some(other) = recipe.build(input)
            && let Some(other_doubt) = Trial::new(&other, budget).map(|trial| trial.doubt())
            && other_doubt + OTHER_START_DOUBT < doubt
        {
            return RatedLevel {
                level: other,
                doubt: other_doubt,
            };
        }
    }
    RatedLevel { level, doubt }
}
