//! The object classes that a level designer can place, one to a file.
//!
//! A class is a name, its properties and a function that adds components to a new actor.
//! `examples/firefly.rs` defines one outside this crate.

mod foe;
mod parts;
mod property;
mod spawning;
mod traits;

pub use foe::Foe;
pub use parts::{box_of, color_of};
pub(crate) use parts::{file_of, is_unset};
pub use property::{Property, PropertyValue};
pub use spawning::Spawning;
pub use traits::ClassTraits;

use crate::base::Result;
use crate::engine::actor::Blueprint;

/// A kind of object.
#[derive(Clone, Copy, Debug)]
pub struct Class {
    /// What is typed as the object's class in Tiled.
    pub name: &'static str,
    /// What it does, in a sentence.
    pub doc: &'static str,
    /// What tunes it.
    pub properties: &'static [Property],
    /// Adds its components. On an error the object is left out and the error is reported.
    pub spawn: fn(&mut Spawning<'_>, &mut Blueprint) -> Result<()>,
}

/// The traits of a class whose file has no `TRAITS` of its own.
const TRAITS: ClassTraits = ClassTraits::DEFAULT;

macro_rules! classes {
    ($($file:ident,)*) => {
        $(mod $file;)*
        /// Every class of this crate.
        pub const ALL: &[Class] = &[$($file::CLASS),*];

        /// The traits of each of [`ALL`]. A file's own `TRAITS` hides the default above.
        #[allow(unused_imports)]
        const ALL_TRAITS: &[ClassTraits] = &[$({ use $file::*; TRAITS }),*];
    };
}

classes! {
    player,
    goal,
    coin,
    checkpoint,
    enemy,
    chaser,
    flyer,
    hopper,
    obstacle,
    hazard,
    spawner,
    spring,
    moving_platform,
    key,
    door,
    sign,
    portal,
    beat_block,
    mimic,
    bell,
    lamp,
    backdrop,
}

/// The class of that name.
pub fn find(name: &str) -> Option<&'static Class> {
    ALL.iter().find(|class| class.name == name)
}

/// The traits of the class of that name; the default ones if this crate has no such class.
pub fn traits(name: &str) -> &'static ClassTraits {
    match ALL.iter().position(|class| class.name == name) {
        Some(index) => &ALL_TRAITS[index],
        None => &ClassTraits::DEFAULT,
    }
}
