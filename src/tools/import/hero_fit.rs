//! Fits the hero to a foreign level: the size that it was built for, and the least jump that opens it up.

use super::build::{BuiltLevel, LevelRecipe};
use super::choice::best_level;
use super::hero_size::HeroScale;
use super::input::PlanInput;
use super::neighbour_evidence::NeighbourEvidence;
use super::role::Role;
use super::trial::{MAX_JUMP, Trial};
use super::view::choose_view;
use crate::game::plan::{Guess, GuessKind, LevelPlan};
use crate::game::{HeroStats, View};
use crate::tools::solver::Budget;

const USUAL_JUMP: i32 = HeroStats::DEFAULT.jump_height;
/// The jumps that are tried, for ledges of 3 to 8, 10 and 12 tiles.
const JUMPS: [i32; 8] = [USUAL_JUMP, 70, 86, 102, 118, 134, 166, MAX_JUMP];
/// A start marker that is this many times as tall as the usual hero's tile shows a larger hero.
const LARGE_MARKER: f32 = 2.5;
/// The height of another game's hero, in pixels, that gives a scale of 1.
const UNIT_HEIGHT: f32 = 24.0;
const UNIT_TILE: f32 = 16.0;

/// The hero that one map asks for.
struct FittedHero<'a> {
    level: BuiltLevel<'a>,
    /// None if the map gives no evidence.
    jump: Option<i32>,
}

/// The plan of `level`, with a hero that fits it and the other maps of its game.
pub(crate) fn fit_hero<'a>(
    input: PlanInput<'a>,
    level: BuiltLevel<'a>,
    neighbours: &NeighbourEvidence<'_>,
    budget: &mut Budget,
) -> LevelPlan {
    let is_all_stated = input.settings.view.is_some()
        && !input.may_guess(Role::Solid)
        && (level.plan.view == View::Top || input.settings.hero.states_its_jump());
    if is_all_stated {
        return level.into_plan();
    }
    let marked_scale = match level.start_marker {
        Some(_) => scale_from_marker(&level),
        None => neighbours_scale(neighbours),
    };
    let hero = fit_alone(input, level, marked_scale, budget);
    let mut plan = hero.level.into_plan();
    let Some(own_jump) = hero.jump else {
        return plan;
    };

    let mut jump = own_jump;
    let mut evidence = "the least that opens up the level";
    if let Some(shared) = neighbours_jump(&plan, neighbours, budget)
        && shared > own_jump
    {
        jump = shared;
        evidence = "as in the maps beside it";
    }
    if jump != USUAL_JUMP {
        plan.metrics.stats.jump_height = jump;
        plan.guesses.push(Guess {
            kind: GuessKind::Jump,
            claim: format!("the hero's jump_height is {jump}"),
            evidence: evidence.into(),
            change: format!("hero.jump_height = {USUAL_JUMP}"),
        });
    }
    plan
}

fn fit_alone<'a>(
    input: PlanInput<'a>,
    mut level: BuiltLevel<'a>,
    marked_scale: Option<HeroScale>,
    budget: &mut Budget,
) -> FittedHero<'a> {
    if input.settings.scale.is_none()
        && let Some(resized) = better_size(input, &level, marked_scale, budget)
    {
        level = resized;
    }
    let jump = if level.plan.view == View::Top || input.settings.hero.states_its_jump() {
        None
    } else {
        least_jump(&level, budget)
    };
    FittedHero { level, jump }
}

/// The level with a hero as large as is marked, if that gets as far, or with a smaller one, if only that gets through.
fn better_size<'a>(
    input: PlanInput<'a>,
    level: &BuiltLevel<'a>,
    marked_scale: Option<HeroScale>,
    budget: &mut Budget,
) -> Option<BuiltLevel<'a>> {
    let trial = Trial::new(level, budget)?;
    let usual = trial.best();
    let mut try_scale = |scale: HeroScale| {
        let recipe = LevelRecipe {
            scale: Some(scale),
            ..level.recipe.clone()
        };
        let resized = recipe.build(input)?;
        let coverage = Trial::new(&resized, budget)?.best();
        Some((resized, coverage))
    };
    if let Some(scale) = marked_scale
        && let Some((larger, coverage)) = try_scale(scale)
        && coverage.is_as_good_as(usual)
    {
        return Some(larger);
    }
    trial.first_out_of_reach()?;
    let (smaller, coverage) = try_scale(HeroScale {
        value: level.plan.metrics.scale / 2.0,
        evidence: "since a larger one does not get through",
    })?;
    coverage.has_more_than(usual).then_some(smaller)
}

/// A binary search, which begins with the usual jump since that mostly does.
fn least_jump(level: &BuiltLevel<'_>, budget: &mut Budget) -> Option<i32> {
    let trial = Trial::new(level, budget)?;
    let best = trial.best();
    let mut is_too_low = |height: i32| {
        let coverage = trial.with_jump(height, budget);
        coverage.is_none_or(|coverage| !coverage.is_as_good_as(best))
    };
    if !is_too_low(USUAL_JUMP) {
        return Some(USUAL_JUMP);
    }
    let between = &JUMPS[1..JUMPS.len() - 1];
    Some(JUMPS[1 + between.partition_point(|&height| is_too_low(height))])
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

/// The scale that the start markers of all the neighbours that have one show.
fn neighbours_scale(neighbours: &NeighbourEvidence<'_>) -> Option<HeroScale> {
    let scales = neighbours.ask(|input| {
        let level = plan_alone(input, &mut Budget::new(0.0));
        level.start_marker.map(|_| scale_from_marker(&level))
    });
    let mut scales = scales.into_iter().flatten();
    let value = scales.next()??.value;
    let all_agree = scales.all(|other| other.is_some_and(|scale| scale.value == value));
    all_agree.then_some(HeroScale {
        value,
        evidence: "by the size of the start in the maps beside it",
    })
}

/// The jump that all the neighbours need.
fn neighbours_jump(
    plan: &LevelPlan,
    neighbours: &NeighbourEvidence<'_>,
    budget: &mut Budget,
) -> Option<i32> {
    let mut least: Option<i32> = None;
    neighbours.ask(|input| {
        if least == Some(USUAL_JUMP) {
            return;
        }
        let level = plan_alone(input, &mut Budget::new(0.0));
        if level.plan.view != View::Side || level.plan.metrics.scale != plan.metrics.scale {
            return;
        }
        let jump = if input.settings.hero.states_its_jump() {
            level.plan.metrics.stats.jump_height
        } else {
            least_jump(&level, budget).unwrap_or(USUAL_JUMP)
        };
        least = Some(least.map_or(jump, |so_far| so_far.min(jump)));
    });
    least
}

fn plan_alone<'a>(input: PlanInput<'a>, budget: &mut Budget) -> BuiltLevel<'a> {
    let nobody = NeighbourEvidence::new(None);
    best_level(input, &choose_view(input, &nobody), &nobody, budget)
}
