//! Fits the hero to a foreign level: the size that it was built for, and the least jump that opens it up.

use super::build::BuiltLevel;
use super::choice::untried_level;
use super::hero_size::{HeroScale, UNIT_TILE};
use super::input::PlanInput;
use super::neighbour_evidence::NeighbourEvidence;
use super::role::Role;
use super::trial::MAX_JUMP;
use crate::game::plan::{Guess, GuessKind, LevelPlan};
use crate::game::{HeroStats, View};
use crate::tools::solver::Budget;

const USUAL_JUMP: i32 = HeroStats::DEFAULT.jump_height;
/// The jumps between the usual and the highest that are tried, for ledges of 4 to 8 and 10 tiles.
const HIGHER_JUMPS: [i32; 6] = [70, 86, 102, 118, 134, 166];
/// A start marker that is this many times as tall as the usual hero's tile shows a larger hero.
const LARGE_MARKER: f32 = 2.5;
/// The height of another game's hero, in pixels, that gives a scale of 1.
const UNIT_HEIGHT: f32 = 24.0;

/// A guess at the height of the hero's jump.
struct JumpGuess {
    height: i32,
    evidence: &'static str,
}

/// The plan of `level`, with a hero that fits it and the other maps of its game.
pub(crate) fn fit_hero<'a>(
    input: PlanInput<'a>,
    mut level: BuiltLevel<'a>,
    neighbours: &NeighbourEvidence<'_>,
    budget: &mut Budget,
) -> LevelPlan {
    let settings = input.settings;
    let may_guess_jump = level.plan.view == View::Side && !settings.hero.states_its_jump();
    if settings.view.is_some() && !input.may_guess(Role::Solid) && !may_guess_jump {
        return level.into_plan();
    }
    if settings.scale.is_none()
        && let Some(resized) = better_size(input, &level, neighbours, budget)
    {
        level = resized;
    }
    if !may_guess_jump {
        return level.into_plan();
    }
    let jump = guess_jump(&level, neighbours, budget);
    let mut plan = level.into_plan();
    if let Some(JumpGuess { height, evidence }) = jump {
        plan.metrics.stats.jump_height = height;
        plan.guesses.push(Guess {
            kind: GuessKind::Jump,
            claim: format!("the hero's jump_height is {height}"),
            evidence: evidence.into(),
            change: format!("hero.jump_height = {USUAL_JUMP}"),
        });
    }
    plan
}

/// The level with a hero as large as is marked, if that gets as far, or with a smaller one, if only that gets through.
fn better_size<'a>(
    input: PlanInput<'a>,
    level: &BuiltLevel<'a>,
    neighbours: &NeighbourEvidence<'_>,
    budget: &mut Budget,
) -> Option<BuiltLevel<'a>> {
    let trial = level.trial(budget)?;
    let with_scale = |scale: HeroScale| {
        let mut recipe = level.recipe.clone();
        recipe.scale = Some(scale);
        recipe.build(input)
    };
    let marked_scale = match level.start_marker {
        Some(_) => scale_from_marker(level),
        None => neighbours_scale(neighbours),
    };
    if let Some(larger) = marked_scale.and_then(with_scale)
        && larger.trial(budget)?.best().is_as_good_as(trial.best())
    {
        return Some(larger);
    }
    // A smaller hero is tried only if something is out of reach.
    trial.first_out_of_reach()?;
    let smaller = with_scale(HeroScale {
        value: level.plan.metrics.scale / 2.0,
        evidence: "since a larger one does not get through",
    })?;
    let gets_further = smaller.trial(budget)?.best().has_more_than(trial.best());
    gets_further.then_some(smaller)
}

fn scale_from_marker(level: &BuiltLevel<'_>) -> Option<HeroScale> {
    let size = level.start_marker?.size();
    let is_large = size.y >= LARGE_MARKER * UNIT_TILE * level.plan.metrics.scale;
    // A wide box is a zone to start in, and not the shape of a hero.
    (is_large && size.x <= size.y).then(|| HeroScale {
        value: (size.y / UNIT_HEIGHT).round(),
        evidence: "by the size of the start",
    })
}

/// The scale that the start markers of the neighbours show, if they all show the same.
fn neighbours_scale(neighbours: &NeighbourEvidence<'_>) -> Option<HeroScale> {
    let mut values = Vec::new();
    neighbours.ask(|input| {
        let level = untried_level(input);
        if level.start_marker.is_some() {
            values.push(scale_from_marker(&level).map(|scale| scale.value));
        }
    });
    values.dedup();
    let [Some(value)] = values[..] else {
        return None;
    };
    let evidence = "by the size of the start in the maps beside it";
    Some(HeroScale { value, evidence })
}

/// None if the usual jump is kept.
fn guess_jump(
    level: &BuiltLevel<'_>,
    neighbours: &NeighbourEvidence<'_>,
    budget: &mut Budget,
) -> Option<JumpGuess> {
    let mut height = least_jump(level, budget)?;
    let mut evidence = "the least that opens up the level";
    if budget.is_spent() {
        evidence = "which opens up the level, though a lower one may too";
    } else if let Some(shared) = neighbours_jump(&level.plan, neighbours, budget)
        && shared > height
    {
        height = shared;
        evidence = "as in the maps beside it";
    }
    (height != USUAL_JUMP).then_some(JumpGuess { height, evidence })
}

/// The least jump that is known to get as far as the highest, by a binary search. None if the budget runs out before
/// the usual jump has been tried.
fn least_jump(level: &BuiltLevel<'_>, budget: &mut Budget) -> Option<i32> {
    let trial = level.trial(budget)?;
    let best = trial.best();
    if trial.with_jump(USUAL_JUMP, budget)?.is_as_good_as(best) {
        return Some(USUAL_JUMP);
    }
    let index = HIGHER_JUMPS.partition_point(|&height| {
        let coverage = trial.with_jump(height, budget);
        coverage.is_none_or(|coverage| !coverage.is_as_good_as(best))
    });
    Some(HIGHER_JUMPS.get(index).copied().unwrap_or(MAX_JUMP))
}

/// The jump that all the neighbours with a hero like this one need.
fn neighbours_jump(
    plan: &LevelPlan,
    neighbours: &NeighbourEvidence<'_>,
    budget: &mut Budget,
) -> Option<i32> {
    let mut jumps = Vec::new();
    neighbours.ask(|input| {
        if jumps.contains(&USUAL_JUMP) {
            return;
        }
        let level = untried_level(input);
        if level.plan.view == View::Side && level.plan.metrics.scale == plan.metrics.scale {
            jumps.push(needed_jump(input, &level, budget));
        }
    });
    jumps.into_iter().min()
}

/// The jump that a neighbour states, or else the one that a finished search shows it to need.
fn needed_jump(input: PlanInput<'_>, level: &BuiltLevel<'_>, budget: &mut Budget) -> i32 {
    if input.can_try()
        && !input.settings.hero.states_its_jump()
        && let Some(height) = least_jump(level, budget)
        && !budget.is_spent()
    {
        return height;
    }
    level.plan.metrics.stats.jump_height
}
