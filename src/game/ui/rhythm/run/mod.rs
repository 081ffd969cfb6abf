//! The screen of a run: the course, the hero on it, and the score.
//!
//! Every position is worked out from the song's time and the judge, so any moment of a play can be shown.

mod hud;
mod obstacles;
mod runner;
mod scenery;
mod screen;
mod sprite;

pub(crate) use screen::RunScreen;
