//! Chooses the level to play: the one with the least doubt, from its clues and its trial together.

use super::coverage::Trial;
use crate::game::View;
use crate::tools::import::input::PlanInput;
use crate::tools::import::level::{BuiltLevel, LevelRecipe, likeliest_level};
use crate::tools::import::readings::likely_readings;
use crate::tools::import::role::Role;
use crate::tools::import::start::StartSource;
use crate::tools::import::view::ViewChoice;
use crate::tools::solver::Budget;

/// A level with no more doubt than this is taken without a look at the rest.
const LITTLE_DOUBT: f32 = 0.7;
/// How much better another start must do than the one that the search found.
const OTHER_START_DOUBT: f32 = 0.5;
/// The doubt if a marked start had to be moved.
const MOVED_START_DOUBT: f32 = 1.5;

/// A level and its trial.
pub(crate) struct TriedLevel<'a> {
    pub(super) level: BuiltLevel<'a>,
    /// None if the budget ran out.
    pub(super) trial: Option<Trial>,
    /// How much the trial speaks against it; infinite if there is none.
    doubt: f32,
}

impl<'a> TriedLevel<'a> {
    pub(super) fn new(level: BuiltLevel<'a>, budget: &mut Budget) -> Self {
        let trial = Trial::new(&level.plan, budget);
        let mut doubt = trial.as_ref().map_or(f32::INFINITY, Trial::doubt);
        if level.start_source == StartSource::Moved {
            doubt += MOVED_START_DOUBT;
        }
        Self {
            level,
            trial,
            doubt,
        }
    }
}

/// False if the settings leave nothing that a trial could decide.
pub(crate) fn is_worth_a_trial(input: PlanInput<'_>, views: &ViewChoice) -> bool {
    let is_jump_known = views.view == View::Top || input.settings.hero.states_its_jump();
    let is_all_stated = views.is_stated && !input.may_guess(Role::Solid) && is_jump_known;
    input.can_try() && !is_all_stated
}

/// The level with the least doubt.
pub(crate) fn best_level<'a>(
    input: PlanInput<'a>,
    views: &ViewChoice,
    budget: &mut Budget,
) -> TriedLevel<'a> {
    let mut best = None;
    let mut least_doubt = f32::INFINITY;
    for (view, view_doubt) in views.to_try() {
        if view_doubt >= least_doubt {
            break;
        }
        for candidate in likely_readings(input, view) {
            let prior_doubt = view_doubt + candidate.doubt;
            if prior_doubt >= least_doubt {
                continue;
            }
            let Some(level) = LevelRecipe::new(candidate.reading).build(input) else {
                continue;
            };
            let mut tried = TriedLevel::new(level, budget);
            if let Some(other) = with_better_start(input, &tried, budget) {
                tried = other;
            }
            if tried.trial.is_none() {
                return best.unwrap_or(tried);
            }
            let doubt = prior_doubt + tried.doubt;
            if doubt <= LITTLE_DOUBT {
                return tried;
            }
            if doubt < least_doubt {
                best = Some(tried);
                least_doubt = doubt;
            }
        }
    }
    best.unwrap_or_else(|| TriedLevel::new(likeliest_level(input, views), budget))
}

/// The same level with its start among the things that are out of reach, if the start is not marked and that is better.
fn with_better_start<'a>(
    input: PlanInput<'a>,
    tried: &TriedLevel<'a>,
    budget: &mut Budget,
) -> Option<TriedLevel<'a>> {
    if tried.doubt <= LITTLE_DOUBT || tried.level.start_source != StartSource::Searched {
        return None;
    }
    let mut recipe = tried.level.recipe.clone();
    recipe.start_near = Some(tried.trial.as_ref()?.first_out_of_reach()?);
    let other = TriedLevel::new(recipe.build(input)?, budget);
    (other.doubt + OTHER_START_DOUBT < tried.doubt).then_some(other)
}
