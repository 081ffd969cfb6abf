//! The components that a class in TOML can list, beside every other class. None of these is a class by itself.

mod armor;
mod chase;
mod crumble;
mod damage;
mod fly;
mod health;
mod hop;
mod leap;
mod patrol;
mod phases;
mod pickup;
mod push;
mod shoot;
mod step;
mod table;
mod talk;
mod watch;

pub(super) use health::HEALTH;
pub(super) use phases::{MAX_PHASES, PHASES};
pub(crate) use push::Crate;
pub(super) use table::COMPONENTS;
pub(crate) use watch::Watcher;
