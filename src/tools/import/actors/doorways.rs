//! Games use `door`, `exit` and `warp` for locks, for ways to other maps, for the end of a level and for mere places.
//! This tells them apart. A *doorway* is a marker of the class `door`, `portal` or `goal`, and it is *blind* if it does
//! not say where it leads.
//!
//! The first row that fits a doorway of a foreign map decides:
//!
//! | the doorway | becomes |
//! | --- | --- |
//! | has a sure word for an end, such as `finish` | a goal |
//! | names the next level, which has no way back | a goal |
//! | names any other map | a portal to that map |
//! | is blind, and a neighbour has a door to here | a portal to that neighbour |
//! | is blind, and the farthest door of a level that has no other way out | a goal |
//! | is a blind `exit`, away from the start and not in a world of rooms | a goal |
//! | is a blind `door` in a level with keys | a lock |
//! | is anything else | only art |

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::translation::stated_destination;
use crate::base::Vec2;
use crate::content::model::map::MapObject;
use crate::game::View;
use crate::game::classes::ObjectClass;
use crate::game::plan::SpawnSource;
use crate::tools::import::geometry::Marker;
use crate::tools::import::input::PlanInput;
use crate::tools::import::links::MapLink;
use crate::tools::import::names::vocabulary::{DOOR, GOAL, KEY, MAIN_DOOR, PORTAL, is_named_exit};
use crate::tools::import::readings::Reading;
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::has_extent;
use crate::tools::import::start::{HeroStart, StartSource};

/// The pieces of one door are at most this many tiles apart. No end of a level is as near as this to its start.
const NEAR_TILES: f32 = 3.0;

/// What a doorway turns out to be. Each text is the evidence for it.
pub(super) enum Doorway {
    /// What its class or its name says.
    AsMarked,
    /// A way to another map.
    ToMap(PathBuf, &'static str),
    /// The end of the level.
    End(&'static str),
    /// A door that a key opens.
    Lock,
    /// It is only drawn.
    Nothing,
}

/// What a level as a whole says about its doorways.
pub(super) struct Doorways<'a> {
    input: PlanInput<'a>,
    view: View,
    /// None if no start is marked.
    start: Option<Vec2>,
    has_keys: bool,
    /// Whether the level seems to mean its doors to be locked.
    has_locks: bool,
    /// The maps that its doorways name.
    named_maps: FxHashSet<PathBuf>,
    /// The neighbour that its blind doorways lead to.
    way_back: Option<&'a Path>,
    /// The middle of the blind door that ends the level.
    last_door: Option<Vec2>,
}

impl<'a> Doorways<'a> {
    pub(super) fn new(
        input: PlanInput<'a>,
        reading: &Reading<'_>,
        markers: &[Marker],
        start: &HeroStart,
    ) -> Self {
        let doors: Vec<&Marker> = markers.iter().filter(|each| is_doorway(each)).collect();
        let roles = || reading.applied_hints().map(|hint| hint.meaning.role);
        let has_opener = roles().any(|role| role.traits().opens_doors);
        let has_own_classes = input.classes.iter().any(|own| own.components != [PORTAL]);
        let is_our_goal = |door: &&Marker| is_goal(door) && !door.confidence.is_guess();
        let mut doorways = Self {
            input,
            view: reading.view,
            start: (start.source != StartSource::Searched).then_some(start.feet),
            has_keys: roles().any(|role| role == Role::Actor(KEY)),
            has_locks: has_opener || has_own_classes || doors.iter().any(is_our_goal),
            named_maps: doors
                .iter()
                .filter_map(|door| named_map(input, door))
                .collect(),
            way_back: None,
            last_door: None,
        };
        let is_blind = |door: &&Marker| !is_finish(door) && named_map(input, door).is_none();
        if input.is_foreign && doors.iter().any(is_blind) {
            doorways.way_back = doorways.find_way_back();
            doorways.last_door = doorways.find_last_door(&doors, start.feet);
        }
        doorways
    }

    /// What a marker is. Any that is no doorway is as marked.
    pub(super) fn judge(&self, marker: &Marker) -> Doorway {
        if !is_doorway(marker) || is_finish(marker) {
            return Doorway::AsMarked;
        }
        match named_map(self.input, marker) {
            Some(map) => self.judge_named(marker, map),
            None => self.judge_blind(marker),
        }
    }

    /// A door that names a map leads there, unless it is the way on to the next level.
    fn judge_named(&self, door: &Marker, map: PathBuf) -> Doorway {
        let is_our_portal =
            !self.input.is_foreign && is_portal(door) && !door.confidence.is_guess();
        if is_our_portal {
            Doorway::AsMarked
        } else if self.is_way_on(door, &map) {
            Doorway::End("since it is the way on to the next level")
        } else if link_of(self.input, door).is_some_and(|link| link.is_paired) {
            Doorway::ToMap(map, "which has the matching door")
        } else {
            Doorway::ToMap(map, "which it names")
        }
    }

    /// A blind door leads back, or else ends the level, or else is what its word says.
    fn judge_blind(&self, door: &Marker) -> Doorway {
        if self.is_surely_ours(door) || (is_portal(door) && self.object_is(door, names_a_place)) {
            return Doorway::AsMarked;
        }
        if let Some(map) = self.way_back {
            if self.object_is(door, is_bare) && !self.named_maps.is_empty() {
                return Doorway::Nothing;
            }
            return Doorway::ToMap(map.to_owned(), "which has a door to this map");
        }
        if self.is_near(door.area.center(), self.last_door) {
            return Doorway::End("since it leads nowhere and is the farthest from the start");
        }
        match door.role {
            Role::Actor(GOAL) if self.is_an_end(door) => Doorway::AsMarked,
            Role::Actor(DOOR) if self.has_locks && !self.object_is(door, is_main_door) => {
                Doorway::AsMarked
            }
            Role::Actor(PORTAL) if !door.confidence.is_guess() => Doorway::AsMarked,
            Role::Actor(PORTAL) if self.has_keys && !self.object_is(door, is_called_otherwise) => {
                Doorway::Lock
            }
            _ => Doorway::Nothing,
        }
    }

    /// Other games have classes called `door` and `portal` too, so the settings or our properties have to show it.
    fn is_surely_ours(&self, door: &Marker) -> bool {
        door.confidence >= Confidence::Listed
            || (door.confidence == Confidence::Stated && self.object_is(door, has_our_properties))
    }

    /// If `map` has no way back, true for an exit that is seen from the side, for a door there with a property such as
    /// `next_level`, and for the only door to another of numbered levels. An exit with such a property may
    /// have a way back, since the last level often leads to the first.
    fn is_way_on(&self, door: &Marker, map: &Path) -> bool {
        let input = self.input;
        if self.is_surely_ours(door) {
            return false;
        }
        let is_exit_from_the_side = is_goal(door) && self.view == View::Side;
        if !input.is_foreign {
            return is_exit_from_the_side;
        }
        let is_called_next = self.view == View::Side && self.object_is(door, has_next_property);
        if is_exit_from_the_side && is_called_next {
            return true;
        }
        let is_only_door_in_series =
            self.named_maps.len() == 1 && input.folder.is_in_series_with(map);
        let is_next_level =
            input.may_guess(Role::Actor(GOAL)) && (is_called_next || is_only_door_in_series);
        (is_exit_from_the_side || is_next_level) && !input.links.leads_here(map)
    }

    /// False for the exit that the hero has come in by, and for one from a room of a world that is seen from above.
    fn is_an_end(&self, exit: &Marker) -> bool {
        let names_its_room = self.object_is(exit, |object| is_named_exit(&object.name));
        let is_in_a_world =
            self.view == View::Top && (names_its_room || !self.named_maps.is_empty());
        let is_way_in = self.is_near(exit.area.center(), self.start);
        !self.input.is_foreign || !(is_way_in || is_in_a_world)
    }

    /// A neighbour that has a door to this map, while no door here names it.
    fn find_way_back(&self) -> Option<&'a Path> {
        let PlanInput { folder, links, .. } = self.input;
        // From the side, the level before this one leads here too, and the way out is not back to it.
        let is_level_before = |map| self.view == View::Side && folder.is_in_series_with(map);
        folder.nearest().find(|&map| {
            !self.named_maps.contains(map) && !is_level_before(map) && links.leads_here(map)
        })
    }

    /// The door that is farthest from the start, in a game of levels whose map has no goal and names no other.
    fn find_last_door(&self, doors: &[&Marker], start: Vec2) -> Option<Vec2> {
        let has_levels = self.view == View::Side || self.input.folder.is_in_a_series();
        let has_way_out = doors.iter().any(|door| is_goal(door)) || !self.named_maps.is_empty();
        if !has_levels || has_way_out || !self.input.may_guess(Role::Actor(GOAL)) {
            return None;
        }
        let unlisted = doors
            .iter()
            .filter(|door| door.confidence < Confidence::Listed);
        let middles = unlisted.map(|door| door.area.center());
        let farthest = middles.max_by(|a, b| a.distance(start).total_cmp(&b.distance(start)))?;
        (!self.is_near(farthest, self.start)).then_some(farthest)
    }

    /// False for a tile.
    fn object_is(&self, door: &Marker, test: fn(&MapObject) -> bool) -> bool {
        door.object(self.input.scan).is_some_and(test)
    }

    fn is_near(&self, point: Vec2, other: Option<Vec2>) -> bool {
        let tile = self.input.area.grid.tile_size.max_element() as f32;
        other.is_some_and(|other| point.distance(other) <= NEAR_TILES * tile)
    }
}

fn is_doorway(marker: &Marker) -> bool {
    matches!(marker.role, Role::Actor(DOOR | GOAL | PORTAL))
}

fn is_goal(marker: &Marker) -> bool {
    marker.role == Role::Actor(GOAL)
}

fn is_portal(marker: &Marker) -> bool {
    marker.role == Role::Actor(PORTAL)
}

/// A goal that is no mere exit. `exit` is a weak word, and a list of goals may be written as one of exits.
fn is_finish(marker: &Marker) -> bool {
    is_goal(marker) && !matches!(marker.confidence, Confidence::Weak | Confidence::Listed)
}

/// The other map that a doorway names. Its name does not make a door of what the settings call a goal.
fn named_map(input: PlanInput<'_>, door: &Marker) -> Option<PathBuf> {
    let is_listed_goal = is_goal(door) && door.confidence >= Confidence::Listed;
    if !is_listed_goal && let Some(link) = link_of(input, door) {
        return Some(link.map.clone());
    }
    stated_destination(input.map, &door.object(input.scan)?.properties)
}

fn link_of<'a>(input: PlanInput<'a>, door: &Marker) -> Option<&'a MapLink> {
    match door.source {
        SpawnSource::Object(index) => input.links.at(door.layer, index),
        SpawnSource::Cell(..) => None,
    }
}

fn has_next_property(object: &MapObject) -> bool {
    let mut keys = object.properties.iter().map(|(key, _)| key.to_lowercase());
    keys.any(|key| key.starts_with("next"))
}

fn has_our_properties(door: &MapObject) -> bool {
    let mut own_properties = door.properties.own().iter();
    own_properties.any(|property| property.name == "color") || ObjectClass::is_customised(door)
}

fn names_a_place(object: &MapObject) -> bool {
    object.properties.get("to").is_some()
}

/// Beside doors that name their maps, a point is only a place to arrive at, and a box with no name is no door.
fn is_bare(object: &MapObject) -> bool {
    !has_extent(object) || object.name.is_empty()
}

fn is_main_door(object: &MapObject) -> bool {
    object.name == MAIN_DOOR
}

/// Whether it is called something other than a door. A key does not open a `warp`.
fn is_called_otherwise(object: &MapObject) -> bool {
    !object.class.to_lowercase().contains(DOOR) && !object.name.to_lowercase().contains(DOOR)
}
