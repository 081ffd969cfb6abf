//! The object classes that a level designer can place, one to a file.
//!
//! A class is a name, its properties and a function that adds components to a new actor. To add one, write its file
//! and add the file's name to the list below; `coin.rs` is a short one to copy. `examples/firefly.rs` defines a class
//! outside this crate.

mod common;

pub use super::spawn::{Class, ClassTraits, Property, PropertyValue, Spawning};
pub use common::{EnemyCombat, box_of, color_of};

/// The traits of a class whose file has no `TRAITS` of its own.
const TRAITS: ClassTraits = ClassTraits::DEFAULT;

/// Declares each file as a module, and collects its `CLASS` and its `TRAITS`.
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

/// The class of that name. One of `custom_classes` wins over a built-in one.
pub(crate) fn find_with_custom<'a>(name: &str, custom_classes: &'a [Class]) -> Option<&'a Class> {
    custom_classes
        .iter()
        .chain(ALL)
        .find(|class| class.name == name)
}

/// The traits of the class of that name; the default ones if this crate has no such class.
pub fn traits(name: &str) -> &'static ClassTraits {
    match ALL.iter().position(|class| class.name == name) {
        Some(index) => &ALL_TRAITS[index],
        None => &ClassTraits::DEFAULT,
    }
}

/// The classes of this crate that a spawner may make, with the enemies first.
pub(super) fn spawnable() -> Vec<Class> {
    let mut classes = ALL.to_vec();
    classes.retain(|class| traits(class.name).can_be_spawned);
    classes.sort_by_key(|class| !traits(class.name).is_dangerous);
    classes
}
