//! Plays a foreign map's levels with the solver, keeps the one that hangs together best, and fits the hero to it.

mod choice;
mod coverage;
mod hero_fit;
mod hero_reach;

pub(crate) use choice::{best_level, is_worth_a_trial};
pub(crate) use hero_fit::fit_hero;
pub(crate) use hero_reach::hero_reach;
