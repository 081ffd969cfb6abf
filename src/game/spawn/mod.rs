//! How an object of a map becomes an actor: what a [`Class`] is, and what its spawn function has to work with.
//!
//! The classes themselves are in `game/classes`, which passes on the public names from here.

mod class_traits;
mod dress;
mod property;
mod registry;
mod signal_links;
mod spawning;

pub use class_traits::ClassTraits;
pub(crate) use dress::SPRITE;
pub use property::{Property, PropertyValue};
pub(crate) use registry::SpawnRegistry;
pub(crate) use signal_links::is_unset;
pub(crate) use spawning::ClassTag;
pub use spawning::{Class, Spawning};
