//! How an object of a map becomes an actor: what a [`Class`] is, and what its spawn function has to work with.
//!
//! The classes themselves are in `game/classes`, which passes on the public names from here.

mod build;
mod class_traits;
mod dress;
mod links;
mod object_class;
mod property;
mod registry;
mod spawning;
mod wires;

pub(crate) use build::ClassTag;
pub use class_traits::ClassTraits;
pub(crate) use dress::SPRITE;
pub(crate) use links::OPENS;
pub(crate) use links::link_flag;
pub use object_class::ClassProperty;
pub use property::{Property, PropertyValue};
pub(crate) use registry::SpawnRegistry;
pub use spawning::{Class, ObjectClass, Spawning};
pub(crate) use spawning::{HIT_BOX, SpawnProgress};
pub(crate) use wires::{SETS, WHEN, WIRED_TO};
