//! Decides which class each marker becomes.
//!
//! A *foreign* actor is one whose class is our reading of another game's word.

use super::properties::{destination_map, translate_properties};
use crate::content::model::map::MapObject;
use crate::game::View;
use crate::game::classes::ObjectClass;
use crate::game::plan::{Guess, GuessKind, Spawn};
use crate::tools::import::assignment::RoleAssignment;
use crate::tools::import::geometry::Marker;
use crate::tools::import::names::vocabulary::{DOOR, GOAL, KEY, MAIN_DOOR, PORTAL};
use crate::tools::import::role::{Confidence, Role};

/// The actors of a level.
#[derive(Default)]
pub(crate) struct Actors {
    pub spawns: Vec<Spawn>,
    /// The classes that foreign actors have.
    foreign_classes: Vec<&'static str>,
    has_open_doors: bool,
}

impl Actors {
    /// What became of the markers with a guessed role; none if they were left out.
    pub(crate) fn role_as_played(&self, guessed: Role) -> Option<Role> {
        let Role::Actor(class) = guessed else {
            return Some(guessed);
        };
        if self.foreign_classes.contains(&class) {
            Some(guessed)
        } else if guessed.traits().is_moving_ledge {
            Some(Role::OneWay)
        } else if class == PORTAL {
            self.foreign_classes
                .contains(&DOOR)
                .then_some(Role::Actor(DOOR))
        } else {
            Some(guessed)
        }
    }

    pub(crate) fn open_doors_guess(&self) -> Option<Guess> {
        self.has_open_doors.then(|| Guess {
            kind: GuessKind::Role,
            claim: "doors are not locked".into(),
            evidence: "since they seem to be another game's".into(),
            change: r#"door = ["door"]"#.into(),
        })
    }
}

/// What a marker becomes.
enum MarkerResult {
    Actor(&'static str),
    ForeignActor(&'static str),
    /// A door that is only drawn.
    OpenDoor,
    Nothing,
}

/// The actors that `markers` become, in the same order.
pub(crate) fn find_actors(roles: &RoleAssignment<'_>, markers: &[Marker]) -> Actors {
    let chooser = ClassChooser::new(roles, markers);
    let mut actors = Actors::default();
    for marker in markers {
        match chooser.choose(marker) {
            MarkerResult::Actor(class) => actors.spawns.push(spawn_at(marker, class)),
            MarkerResult::ForeignActor(class) => {
                let mut spawn = spawn_at(marker, class);
                spawn.properties = translate_properties(roles.scan, marker, class).map(Box::new);
                actors.spawns.push(spawn);
                if !actors.foreign_classes.contains(&class) {
                    actors.foreign_classes.push(class);
                }
            }
            MarkerResult::OpenDoor => actors.has_open_doors = true,
            MarkerResult::Nothing => {}
        }
    }
    actors
}

fn spawn_at(marker: &Marker, class: &'static str) -> Spawn {
    Spawn {
        class,
        area: marker.area,
        layer: marker.layer,
        source: marker.source,
        properties: None,
    }
}

/// Games use `door`, `exit` and `warp` for locks, for ways to other maps and for mere places. This tells them apart.
struct ClassChooser<'a> {
    roles: &'a RoleAssignment<'a>,
    has_keys: bool,
    /// Whether the map seems to mean its doors to be locked.
    has_locks: bool,
}

impl<'a> ClassChooser<'a> {
    fn new(roles: &'a RoleAssignment<'a>, markers: &[Marker]) -> Self {
        let has_keys = roles
            .applied_hints()
            .any(|(_, role)| role == Role::Actor(KEY));
        let has_opener = roles
            .applied_hints()
            .any(|(_, role)| role.traits().opens_doors);
        let has_own_classes = !roles.scan.own_classes.is_empty();
        let is_our_goal =
            |marker: &Marker| !marker.confidence.is_guess() && marker.role == Role::Actor(GOAL);
        Self {
            roles,
            has_keys,
            has_locks: has_opener || has_own_classes || markers.iter().any(is_our_goal),
        }
    }

    fn choose(&self, marker: &Marker) -> MarkerResult {
        let Role::Actor(class) = marker.role else {
            return MarkerResult::Nothing;
        };
        let is_guess = marker.confidence.is_guess();
        match class {
            DOOR if self.leads_to_a_map(marker) => MarkerResult::ForeignActor(PORTAL),
            DOOR if self.is_open_door(marker) => MarkerResult::OpenDoor,
            GOAL if self.is_exit_to_a_map(marker) => MarkerResult::ForeignActor(PORTAL),
            PORTAL if is_guess && !self.leads_to_a_map(marker) => self.choose_for_doorway(marker),
            _ if is_guess => MarkerResult::ForeignActor(class),
            _ => MarkerResult::Actor(class),
        }
    }

    /// For another game's door or warp that names no map.
    fn choose_for_doorway(&self, marker: &Marker) -> MarkerResult {
        let object = marker.object(self.roles.scan);
        if self.has_keys && object.is_none_or(is_called_a_door) {
            MarkerResult::ForeignActor(DOOR)
        } else if object.is_some_and(|object| object.properties.get("to").is_some()) {
            MarkerResult::ForeignActor(PORTAL)
        } else {
            MarkerResult::Nothing
        }
    }

    fn leads_to_a_map(&self, marker: &Marker) -> bool {
        let scan = self.roles.scan;
        let object = marker.object(scan);
        object.is_some_and(|object| destination_map(scan.map, &object.properties).is_some())
    }

    /// From the side, another game's exit ends the level even if it names the next one.
    fn is_exit_to_a_map(&self, marker: &Marker) -> bool {
        let is_guess_from_above = marker.confidence.is_guess() && self.roles.view == View::Top;
        (is_guess_from_above || marker.confidence >= Confidence::Listed)
            && self.leads_to_a_map(marker)
    }

    /// Other games use the class `door` too, for a place to arrive at or a door that opens by itself.
    fn is_open_door(&self, marker: &Marker) -> bool {
        let Some(door) = marker.object(self.roles.scan) else {
            return false;
        };
        let mut own_properties = door.properties.own().iter();
        let has_color = own_properties.any(|property| property.name == "color");
        if has_color || ObjectClass::is_customised(door) || marker.confidence >= Confidence::Listed
        {
            return false;
        }
        !self.has_locks || door.name == MAIN_DOOR
    }
}

fn is_called_a_door(object: &MapObject) -> bool {
    object.class.to_lowercase().contains(DOOR) || object.name.to_lowercase().contains(DOOR)
}
