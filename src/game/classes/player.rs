//! Where the hero starts.

use crate::game::spawn::{Class, ClassTraits};

pub(crate) const CLASS: Class = Class {
    name: "player",
    doc: "Where the hero starts.",
    properties: &[],
    // The plan takes the start from it, so it never becomes an actor.
    spawn: |_, _| Ok(()),
};

pub(crate) const TRAITS: ClassTraits = ClassTraits {
    marks_start: true,
    ..ClassTraits::DEFAULT
};
