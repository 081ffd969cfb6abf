//! Call and response: an object calls a phrase, and the hero repeats it in time.

mod board;
mod caller;
mod classes;
mod steps;

pub(crate) use caller::Caller;
pub(super) use classes::{BAR, KEEPER_CLASS, NEEDS, PHRASE, TUTOR_CLASS, add_door_caller};
