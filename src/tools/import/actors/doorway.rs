//! A door, a portal or a goal, and what it may turn out to be.

use std::path::PathBuf;

use super::translation::stated_destination;
use crate::game::plan::SpawnSource;
use crate::tools::import::geometry::Marker;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary::{DOOR, GOAL, PORTAL};
use crate::tools::import::role::{Confidence, Role};

/// What a door, a portal or a goal turns out to be.
pub(super) enum Doorway {
    /// Just what the designer says.
    AsStated(&'static str),
    /// A way to another map.
    ToMap {
        map: PathBuf,
        evidence: &'static str,
    },
    /// A way to a place in this map.
    WithinMap,
    /// The end of the level.
    End { evidence: &'static str },
    /// A door that a key opens.
    Lock,
    /// A door of our class that is only drawn.
    Open,
    /// It is left out.
    Nothing,
}

impl Doorway {
    /// An end that its own name shows, so that no more evidence is needed.
    pub(super) const NAMED_END: Self = Self::End { evidence: "" };

    /// A way to the map that it names.
    pub(super) fn to_named(map: PathBuf) -> Self {
        let evidence = "which it names";
        Self::ToMap { map, evidence }
    }
}

/// The class of a door, a goal or a portal; none for any other marker.
pub(super) fn doorway_class(marker: &Marker) -> Option<&'static str> {
    match marker.role {
        Role::Actor(class @ (DOOR | GOAL | PORTAL)) => Some(class),
        _ => None,
    }
}

/// The other map that a doorway names. Its name does not make a door of what the settings call a goal.
pub(super) fn named_map(input: PlanInput<'_>, marker: &Marker) -> Option<PathBuf> {
    let is_listed_goal =
        marker.role == Role::Actor(GOAL) && marker.confidence >= Confidence::Listed;
    if input.is_foreign
        && !is_listed_goal
        && let SpawnSource::Object(index) = marker.source
        && let Some(link) = input.folder.link_at(marker.layer, index)
    {
        return Some(link.map.clone());
    }
    stated_destination(input.map, &marker.object(input.scan)?.properties)
}
