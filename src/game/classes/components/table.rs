//! The list of components.

use super::{
    armor, chase, crumble, damage, fly, health, hop, leap, patrol, phases, pickup, push, shoot,
    step, talk, watch,
};
use crate::game::spawn::{Class, ClassTraits};

/// Each component with its traits, in the order in which the manual lists them.
pub(crate) const COMPONENTS: &[(Class, ClassTraits)] = &[
    (health::CLASS, health::TRAITS),
    (damage::CLASS, damage::TRAITS),
    (armor::CLASS, armor::TRAITS),
    (watch::CLASS, watch::TRAITS),
    (shoot::CLASS, shoot::TRAITS),
    (phases::CLASS, phases::TRAITS),
    (patrol::CLASS, patrol::TRAITS),
    (chase::CLASS, chase::TRAITS),
    (fly::CLASS, fly::TRAITS),
    (hop::CLASS, hop::TRAITS),
    (step::CLASS, step::TRAITS),
    (leap::CLASS, leap::TRAITS),
    (crumble::CLASS, crumble::TRAITS),
    (push::CLASS, push::TRAITS),
    (pickup::CLASS, pickup::TRAITS),
    (talk::CLASS, ClassTraits::DEFAULT),
];
