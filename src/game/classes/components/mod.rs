//! The components that a class in TOML can list, beside every other class. None of these is a class by itself.

mod chase;
mod crumble;
mod damage;
mod fly;
mod health;
mod hop;
mod patrol;
mod phases;
mod pickup;
mod push;
mod shoot;
mod table;
mod talk;

pub(super) use health::HEALTH;
pub(super) use phases::{MAX_PHASES, PHASES};
pub(crate) use push::Crate;
pub(super) use table::COMPONENTS;
