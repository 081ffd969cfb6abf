//! The hero: its size, how it moves and how it looks.

mod control;
mod costume;
mod metrics;
mod motion;
mod state;

pub(super) use control::HeroControl;
pub use costume::ANIMATIONS;
pub(super) use costume::HeroCostume;
pub use metrics::HeroMetrics;
pub use motion::{HeroMotion, Stance, Steps};
pub use state::Hero;
