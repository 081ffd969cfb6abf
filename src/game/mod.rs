//! The game: what is particular to tilebeat.
//!
//! | folder | its job |
//! | --- | --- |
//! | [`plan`] | How to play a map, as plain data. |
//! | `rules` | The state that all actors of a level share, which is [`Play`]. |
//! | `wiring` | Flags, and the conditions on them that switch objects on and off. |
//! | `hero` | The hero's components. |
//! | `spawn` | How an object of a map becomes an actor. |
//! | [`classes`] | The kinds of object, one to a file. |
//! | `draw` | The camera, particles and all else that only shows. |
//! | `level` | [`Level`], which puts those together and runs one tick. |
//! | [`playthrough`] | A run through levels that portals join. |
//! | [`rhythm`] | The rules of the rhythm game. |
//! | `ui` | Menus and the HUD. |
//! | `app` | The scenes of the program. |
//!
//! Keys become one [`Command`] a tick, [`Level::tick`] turns commands into new state and [`Event`]s, and
//! [`Level::draw`] turns that state into a frame. Nothing flows back.

pub(crate) mod app;
pub mod classes;
pub(crate) mod course;
mod draw;
mod hero;
mod level;
pub mod plan;
pub mod playthrough;
pub mod rhythm;
mod rules;
mod spawn;
pub(crate) mod ui;
pub(crate) mod wiring;

pub use crate::engine::actor::{Buttons, Command};
pub use crate::engine::input::{Action, Bindings};
pub use draw::{Burst, DrawOptions};
pub use hero::{
    ANIMATIONS, HeroMetrics, HeroMotion, HeroStats, MotionEvents, SharedHero, SpecialMove, Stance,
};
pub use level::{ActorInfo, Level, LevelOptions, RoomChanges};
pub(crate) use level::{GhostPose, MovingObject};
pub use rules::{
    Destination, Event, Fixture, FixtureKind, Hop, Lock, Outcome, Play, Tally, View, Walker,
};
pub use wiring::Flags;
