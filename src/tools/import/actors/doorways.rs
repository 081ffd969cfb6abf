//! Games use `door`, `exit` and `warp` for locks, for ways to other maps, for the end of a level and for mere places.
//! This tells them apart by their own words and properties.

use std::path::PathBuf;

use super::doorway::{Doorway, doorway_class, named_map};
use super::foreign_doorways::ForeignDoorways;
use crate::content::model::map::MapObject;
use crate::game::View;
use crate::game::classes::ObjectClass;
use crate::tools::import::geometry::Marker;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary::{DOOR, GOAL, KEY, MAIN_DOOR, PORTAL};
use crate::tools::import::reading::Reading;
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::start::{HeroStart, StartSpace};

/// What a level as a whole says about its doorways.
pub(super) struct Doorways<'a> {
    input: PlanInput<'a>,
    view: View,
    has_keys: bool,
    /// Whether the map seems to mean its doors to be locked.
    has_locks: bool,
    /// None in a map that was made for us.
    foreign: Option<ForeignDoorways<'a>>,
}

impl<'a> Doorways<'a> {
    pub(super) fn new(
        input: PlanInput<'a>,
        reading: &Reading<'_>,
        space: &StartSpace<'a>,
        start: &'a HeroStart,
    ) -> Self {
        let roles = || reading.applied_hints().map(|hint| hint.meaning.role);
        let has_opener = roles().any(|role| role.traits().opens_doors);
        let mut classes = input.classes.iter();
        let has_own_classes = classes.any(|class| class.components != [PORTAL]);
        let is_our_goal =
            |marker: &Marker| !marker.confidence.is_guess() && marker.role == Role::Actor(GOAL);
        Self {
            input,
            view: reading.view,
            has_keys: roles().any(|role| role == Role::Actor(KEY)),
            has_locks: has_opener || has_own_classes || space.markers.iter().any(is_our_goal),
            foreign: input
                .is_foreign
                .then(|| ForeignDoorways::new(input, space, start)),
        }
    }

    /// None if the marker is no doorway.
    pub(super) fn choose(&self, marker: &Marker) -> Option<Doorway> {
        let class = doorway_class(marker)?;
        let doorway = match named_map(self.input, marker) {
            Some(map) => self.with_destination(marker, class, map),
            None => self.without_destination(marker, class),
        };
        Some(doorway)
    }

    fn with_destination(&self, marker: &Marker, class: &'static str, map: PathBuf) -> Doorway {
        let is_guess = marker.confidence.is_guess();
        if let Some(foreign) = &self.foreign
            && (is_guess || !self.is_surely_ours(marker))
        {
            return foreign.with_destination(marker, class, map);
        }
        let is_listed = marker.confidence >= Confidence::Listed;
        match class {
            DOOR => Doorway::to_named(map),
            PORTAL if is_guess || (is_listed && self.input.is_foreign) => Doorway::to_named(map),
            // From the side, an exit ends the level even if it names the next one.
            GOAL if is_guess && self.view == View::Side => Doorway::NAMED_END,
            // A list of goals may be written as one of exits.
            GOAL if is_guess || marker.confidence == Confidence::Listed => Doorway::to_named(map),
            _ => Doorway::AsStated(class),
        }
    }

    fn without_destination(&self, marker: &Marker, class: &'static str) -> Doorway {
        let object = marker.object(self.input.scan);
        let names_a_place = object.is_some_and(|object| object.properties.get("to").is_some());
        if let Some(foreign) = &self.foreign
            && !names_a_place
            && !self.is_surely_ours(marker)
            && let Some(doorway) = foreign.without_destination(marker, class)
        {
            return doorway;
        }
        let is_guess = marker.confidence.is_guess();
        let may_be_a_lock = self.has_keys && object.is_none_or(is_called_a_door);
        match class {
            GOAL if is_guess => Doorway::NAMED_END,
            PORTAL if is_guess && names_a_place => Doorway::WithinMap,
            PORTAL if is_guess && may_be_a_lock => Doorway::Lock,
            DOOR if self.is_open_door(marker) => Doorway::Open,
            _ if is_guess => Doorway::Nothing,
            _ => Doorway::AsStated(class),
        }
    }

    /// Whether the settings or its properties show that its class is ours, and not another game's word.
    fn is_surely_ours(&self, marker: &Marker) -> bool {
        let object = marker.object(self.input.scan);
        marker.confidence >= Confidence::Listed || object.is_some_and(has_our_door_properties)
    }

    /// Other games use the class `door` too, for a place to arrive at or a door that opens by itself.
    fn is_open_door(&self, marker: &Marker) -> bool {
        let Some(door) = marker.object(self.input.scan) else {
            return false;
        };
        !self.is_surely_ours(marker) && (!self.has_locks || door.name == MAIN_DOOR)
    }
}

fn has_our_door_properties(door: &MapObject) -> bool {
    let mut own_properties = door.properties.own().iter();
    own_properties.any(|property| property.name == "color") || ObjectClass::is_customised(door)
}

fn is_called_a_door(object: &MapObject) -> bool {
    object.class.to_lowercase().contains(DOOR) || object.name.to_lowercase().contains(DOOR)
}
