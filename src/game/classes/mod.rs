//! The object classes that a level designer can place, one to a file.
//!
//! A class is a name, its properties and a function that adds components to a new actor. To add one, write its file,
//! and give it a `mod` line and a row in the table below; `coin.rs` is a short one to copy. `examples/firefly.rs`
//! defines a class outside this crate.

mod backdrop;
mod beat_block;
mod bell;
mod chaser;
mod checkpoint;
mod coin;
mod common;
mod door;
mod enemy;
mod flyer;
mod goal;
mod hazard;
mod hopper;
mod key;
mod lamp;
mod mimic;
mod moving_platform;
mod obstacle;
mod player;
mod portal;
mod sign;
mod spawner;
mod spring;

pub use super::spawn::{Class, ClassTraits, Property, PropertyValue, Spawning};
pub use common::{EnemyCombat, box_of, color_of};

/// Each class with its traits, in the order in which the manual lists them.
const TABLE: &[(Class, ClassTraits)] = &[
    (player::CLASS, player::TRAITS),
    (goal::CLASS, ClassTraits::DEFAULT),
    (coin::CLASS, coin::TRAITS),
    (checkpoint::CLASS, ClassTraits::DEFAULT),
    (enemy::CLASS, enemy::TRAITS),
    (chaser::CLASS, chaser::TRAITS),
    (flyer::CLASS, flyer::TRAITS),
    (hopper::CLASS, hopper::TRAITS),
    (obstacle::CLASS, obstacle::TRAITS),
    (hazard::CLASS, hazard::TRAITS),
    (spawner::CLASS, spawner::TRAITS),
    (spring::CLASS, spring::TRAITS),
    (moving_platform::CLASS, moving_platform::TRAITS),
    (key::CLASS, key::TRAITS),
    (door::CLASS, door::TRAITS),
    (sign::CLASS, ClassTraits::DEFAULT),
    (portal::CLASS, portal::TRAITS),
    (beat_block::CLASS, beat_block::TRAITS),
    (mimic::CLASS, ClassTraits::DEFAULT),
    (bell::CLASS, bell::TRAITS),
    (lamp::CLASS, ClassTraits::DEFAULT),
    (backdrop::CLASS, ClassTraits::DEFAULT),
];

/// Every class of this crate.
pub fn all() -> impl Iterator<Item = &'static Class> + Clone {
    TABLE.iter().map(|(class, _)| class)
}

/// The class of that name.
pub fn find(name: &str) -> Option<&'static Class> {
    all().find(|class| class.name == name)
}

/// The class of that name. One of `custom_classes` wins over a built-in one.
pub(crate) fn find_with_custom<'a>(name: &str, custom_classes: &'a [Class]) -> Option<&'a Class> {
    let custom = custom_classes.iter().find(|class| class.name == name);
    custom.or_else(|| find(name))
}

/// The traits of the class of that name; the default ones if this crate has no such class.
pub fn traits(name: &str) -> &'static ClassTraits {
    match TABLE.iter().find(|(class, _)| class.name == name) {
        Some((_, traits)) => traits,
        None => &ClassTraits::DEFAULT,
    }
}

/// The classes of this crate that a spawner may make, with the enemies first.
pub(super) fn spawnable() -> Vec<Class> {
    let mut rows = TABLE.to_vec();
    rows.retain(|(_, traits)| traits.can_be_spawned);
    rows.sort_by_key(|(_, traits)| !traits.is_dangerous);
    rows.into_iter().map(|(class, _)| class).collect()
}
