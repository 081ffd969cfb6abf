//! The hero: an actor made of components, like every other. `blueprint.rs` lists them.
//!
//! Components cannot reach into another actor, so the rest of the level meets the hero at [`SharedHero`].

mod beat_keeping;
mod blueprint;
mod costume;
mod dance;
mod footsteps;
mod health;
mod metrics;
mod motion;
mod movement;
mod punch;
mod rhythm;
mod shadow;
mod shared_hero;
mod sheet;
mod stats;

pub(super) use blueprint::{blueprint, copy_state};
pub(super) use costume::HeroCostume;
pub use dance::ANIMATIONS;
pub(super) use dance::gamepad_digit;
pub(super) use health::HeroHealth;
pub use metrics::HeroMetrics;
pub use motion::{HeroMotion, MotionEvents, SpecialMove, Stance};
pub use shared_hero::SharedHero;
pub use stats::HeroStats;
