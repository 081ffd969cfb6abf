//! Asks what kind of solids the names of a map give.

use super::reading::Reading;
use crate::game::View;
use crate::tools::import::names::vocabulary;
use crate::tools::import::role::{Confidence, RatedRole, Role};
use crate::tools::import::scan::{HintTarget, RoleHint};

/// Whether the map says what collides, apart from its art.
pub(super) fn has_real_collision(reading: &Reading<'_>) -> bool {
    solid_hints(reading).any(|hint| match hint.meaning.confidence {
        Confidence::Weak | Confidence::Assigned => false,
        Confidence::Normal => {
            reading.view == View::Top
                && (hint.target == HintTarget::Objects || hint.is_about_shapes)
        }
        Confidence::Stated => hint.target != HintTarget::Objects,
        Confidence::Strong | Confidence::Listed => true,
    })
}

/// Whether a name gives the main mass of the level. From the side, crates and obstacles only stand on it.
pub(super) fn has_named_ground(reading: &Reading<'_>) -> bool {
    solid_hints(reading).any(|hint| match hint.meaning.confidence {
        Confidence::Weak | Confidence::Normal => {
            reading.view == View::Top || !vocabulary::is_prop(&hint.name)
        }
        Confidence::Strong | Confidence::Stated | Confidence::Listed => true,
        Confidence::Assigned => hint.target == HintTarget::Layer,
    })
}

/// Whether there are shapes to stand on that can be jumped through.
pub(super) fn has_ledge_shapes(reading: &Reading<'_>) -> bool {
    let mut hints = reading.applied_hints();
    hints.any(|hint| hint.meaning.role == Role::OneWay && hint.is_about_shapes)
}

/// The hints that make something solid.
pub(super) fn solid_hints<'r>(reading: &'r Reading<'_>) -> impl Iterator<Item = &'r RoleHint> {
    let hints = reading.applied_hints();
    hints.filter(|hint| hint.meaning.role == Role::Solid)
}

/// Whether a hint rests on the word `platform`, which may name ledges or the whole ground.
pub(super) fn is_platform(hint: &RoleHint) -> bool {
    hint.role() == Some(RatedRole::new(Role::OneWay, Confidence::Weak))
}
