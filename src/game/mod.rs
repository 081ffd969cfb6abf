//! The rules of a level.
//!
//! Keys become one [`Command`] a tick, [`Level::tick`] turns commands into new state and [`Event`]s, and
//! [`Level::draw`] turns that state into a frame. Nothing flows back.

pub mod app;
mod beat;
mod cast;
mod changes;
pub mod classes;
mod controls;
mod fixture;
mod hero;
mod level;
pub mod plan;
mod play;
pub mod playthrough;
pub mod rhythm;
mod show;
pub mod ui;
mod view;

pub use crate::engine::actor::{Buttons, Command};
pub use crate::engine::input::{Action, Bindings};
pub use changes::RoomChanges;
pub use fixture::{Destination, Fixture, FixtureKind, Hop, Lock, Walker};
pub use hero::{ANIMATIONS, Hero, HeroMetrics, HeroMotion, Stance, Steps};
pub use level::{ActorInfo, Level, LevelOptions};
pub use play::{Event, FULL_HEALTH, Outcome, Play, Tally};
pub use show::{Burst, DrawOptions};
pub use view::View;
