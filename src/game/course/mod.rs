//! A chart as a level. In a *run*, the hero runs by itself along a *course*, and each note is one *move*.
//!
//! The moves are a chart of four lanes, so the judge, scores and replays need to know nothing of runs.

mod export;
mod landscape;
mod layout;
mod moves;
mod sections;
mod worlds;

pub(crate) use export::to_level;
pub(crate) use landscape::Landscape;
pub(crate) use layout::{Course, CourseStep, TILE};
pub(crate) use moves::{RunMove, moves_of};
pub(crate) use worlds::{KIT, WORLDS};
