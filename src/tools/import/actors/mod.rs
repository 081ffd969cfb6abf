//! Turns markers into the actors that a level starts with, and puts other games' doors and properties in our terms.

mod doorways;
mod ending;
mod spawns;
mod translation;

pub(crate) use spawns::{Actors, find_actors};
