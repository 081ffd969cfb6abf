//! The object classes that a level designer can place.
//!
//! A class in Rust is a name, its properties and a function that adds components to a new actor. To add one, write its
//! file, and give it a `mod` line here and a row in `table.rs`; `coin.rs` is a short one to copy. `examples/firefly.rs`
//! defines a class outside this crate. A class in TOML, such as those in `built_in.toml`, is a list of such classes
//! and of those in `components/`, with values for their properties.

mod backdrop;
mod beat_block;
mod bell;
mod catalog;
mod checkpoint;
mod coin;
mod common;
mod components;
mod definitions;
mod door;
mod ghost_block;
mod goal;
mod hazard;
mod key;
mod lamp;
mod lever;
mod metronome;
mod mimic;
mod moving_platform;
mod obstacle;
mod page;
mod phrase;
mod plate;
mod player;
mod portal;
mod sign;
mod spawner;
mod spring;
mod switch;
mod table;
mod timed_bell;
mod timer;
mod trigger;
mod values;

pub use super::spawn::{
    Class, ClassProperty, ClassTraits, ObjectClass, Property, PropertyValue, Spawning,
};
pub(crate) use catalog::{LevelClasses, read_definitions};
pub use catalog::{all, all_components, find, traits};
pub use common::{EnemyCombat, box_of, color_of};
pub(crate) use components::{Crate, Watcher};
pub(crate) use definitions::CLASSES_KEY;
pub(crate) use phrase::Caller;
