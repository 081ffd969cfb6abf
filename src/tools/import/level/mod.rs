//! Builds a whole level from one reading.

mod build;
mod hero_size;

pub(crate) use build::{BuiltLevel, LevelRecipe, likeliest_level};
pub(crate) use hero_size::{HeroScale, UNIT_TILE};
