//! Fits the hero to a foreign level: the size that it was built for, and the least jump that opens it up.

use super::choice::TriedLevel;
use super::coverage::{MAX_JUMP, Trial};
use crate::game::plan::{Guess, GuessKind, LevelPlan};
use crate::game::{HeroStats, View};
use crate::tools::import::input::{Neighbour, PlanInput};
use crate::tools::import::level::{BuiltLevel, HeroScale, UNIT_TILE};
use crate::tools::solver::Budget;

const USUAL_JUMP: i32 = HeroStats::DEFAULT.jump_height;
/// The jumps between the usual and the highest that are tried, for ledges of 4 to 8 and 10 tiles.
const HIGHER_JUMPS: [i32; 6] = [70, 86, 102, 118, 134, 166];
/// A start marker that is this many times as tall as the usual hero's tile shows a larger hero.
const LARGE_MARKER: f32 = 2.5;
/// The height of another game's hero, in pixels, that gives a scale of 1.
const UNIT_HEIGHT: f32 = 24.0;

/// The plan of a level, with a hero that fits it and the other maps of its game.
pub(crate) fn fit_hero<'a>(
    input: PlanInput<'a>,
    mut tried: TriedLevel<'a>,
    budget: &mut Budget,
) -> LevelPlan {
    if input.settings.scale.is_none()
        && let Some(resized) = with_better_size(input, &tried, budget)
    {
        tried = resized;
    }
    let mut stats = tried.level.plan.metrics.stats;
    let mut guesses = Vec::new();
    if let Some(mut trial) = tried.trial
        && tried.level.plan.view == View::Side
        && !input.settings.hero.states_its_jump()
    {
        let with_extra_jumps = HeroStats {
            air_jumps: 1,
            wall_jump: true,
            ..stats
        };
        if trial.try_for_a_way_out(with_extra_jumps, budget) {
            stats = with_extra_jumps;
            let claim = "the hero has an air jump and a wall jump".to_owned();
            guesses.push(jump_guess(claim, "since no plain jump gets to a way out"));
        }
        if let Some((height, evidence)) = guess_jump(input, &tried.level.plan, &trial, budget) {
            stats.jump_height = height;
            guesses.push(jump_guess(
                format!("the hero's jump_height is {height}"),
                evidence,
            ));
        }
    }
    let mut plan = tried.level.into_plan();
    plan.metrics.stats = stats;
    plan.guesses.extend(guesses);
    plan
}

fn jump_guess(claim: String, evidence: &str) -> Guess {
    Guess {
        kind: GuessKind::Jump,
        claim,
        evidence: evidence.to_owned(),
        change: format!("hero.jump_height = {USUAL_JUMP}"),
    }
}

/// The level with a hero as large as is marked, if that gets as far, or with a smaller one, if only that gets through.
fn with_better_size<'a>(
    input: PlanInput<'a>,
    tried: &TriedLevel<'a>,
    budget: &mut Budget,
) -> Option<TriedLevel<'a>> {
    let trial = tried.trial.as_ref()?;
    let mut with_scale = |scale: HeroScale| {
        let mut recipe = tried.level.recipe.clone();
        recipe.scale = Some(scale);
        Some(TriedLevel::new(recipe.build(input)?, budget))
    };
    if let Some(scale) = scale_from_marker(&tried.level)
        && let Some(larger) = with_scale(scale)
        && let Some(larger_trial) = &larger.trial
        && larger_trial.best().is_as_good_as(trial.best())
    {
        return Some(larger);
    }
    // A smaller hero is tried only if something is out of reach.
    trial.first_out_of_reach()?;
    let smaller = with_scale(HeroScale {
        value: tried.level.plan.metrics.scale / 2.0,
        evidence: "since a larger one does not get through",
    })?;
    let gets_further = !trial.best().is_as_good_as(smaller.trial.as_ref()?.best());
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

/// The jump's height and the evidence for it; none if the usual jump is kept.
fn guess_jump(
    input: PlanInput<'_>,
    plan: &LevelPlan,
    trial: &Trial,
    budget: &mut Budget,
) -> Option<(i32, &'static str)> {
    let mut height = least_jump(trial, budget)?;
    let mut evidence = "the least that opens up the level";
    if budget.is_spent() {
        evidence = "which opens up the level, though a lower one may too";
    } else if let Some(shared) = least_jump_of_neighbours(input, plan, budget)
        && shared > height
    {
        height = shared;
        evidence = "as in the maps beside it";
    }
    (height != USUAL_JUMP).then_some((height, evidence))
}

/// The least jump that is known to get as far as the highest, by a binary search. None if the budget runs out before
/// the usual jump has been tried.
fn least_jump(trial: &Trial, budget: &mut Budget) -> Option<i32> {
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
fn least_jump_of_neighbours(
    input: PlanInput<'_>,
    plan: &LevelPlan,
    budget: &mut Budget,
) -> Option<i32> {
    let mut jumps = Vec::new();
    for neighbour in input.neighbours.all() {
        let theirs = &neighbour.plan.metrics;
        let is_alike = theirs.view == View::Side && theirs.scale == plan.metrics.scale;
        if is_alike && !jumps.contains(&USUAL_JUMP) {
            jumps.push(needed_jump(neighbour, budget));
        }
    }
    jumps.into_iter().min()
}

/// The jump that a finished search shows a neighbour to need, or else the one that it has.
fn needed_jump(neighbour: &Neighbour, budget: &mut Budget) -> i32 {
    if neighbour.has_unknown_jump
        && let Some(trial) = Trial::new(&neighbour.plan, budget)
        && let Some(height) = least_jump(&trial, budget)
        && !budget.is_spent()
    {
        return height;
    }
    neighbour.plan.metrics.stats.jump_height
}
