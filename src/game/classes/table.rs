//! The list of the classes that are written in Rust.

use super::{
    backdrop, beat_block, bell, checkpoint, coin, door, ghost_block, goal, hazard, key, lamp,
    lever, metronome, mimic, moving_platform, obstacle, page, phrase, plate, player, portal, sign,
    spawner, spring, switch, timed_bell, timer, trigger,
};
use crate::game::spawn::{Class, ClassTraits};

/// Each class in Rust with its traits, in the order in which the manual lists them.
pub(super) const TABLE: &[(Class, ClassTraits)] = &[
    (player::CLASS, player::TRAITS),
    (goal::CLASS, ClassTraits::DEFAULT),
    (coin::CLASS, coin::TRAITS),
    (page::CLASS, page::TRAITS),
    (checkpoint::CLASS, ClassTraits::DEFAULT),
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
    (lamp::CLASS, lamp::TRAITS),
    (backdrop::CLASS, ClassTraits::DEFAULT),
    (switch::CLASS, switch::TRAITS),
    (lever::CLASS, lever::TRAITS),
    (plate::CLASS, plate::TRAITS),
    (trigger::CLASS, ClassTraits::DEFAULT),
    (timer::CLASS, timer::TRAITS),
    (metronome::CLASS, metronome::TRAITS),
    (ghost_block::CLASS, ghost_block::TRAITS),
    (obstacle::SLAB_CLASS, obstacle::SLAB_TRAITS),
    (timed_bell::CLASS, timed_bell::TRAITS),
    (phrase::TUTOR_CLASS, ClassTraits::DEFAULT),
    (phrase::KEEPER_CLASS, ClassTraits::DEFAULT),
];
