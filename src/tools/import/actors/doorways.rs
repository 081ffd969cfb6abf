//! Games use `door`, `exit` and `warp` for locks, for ways to other maps, for the end of a level and for mere places.
//! This tells them apart.

use std::path::{Path, PathBuf};

use super::translation::stated_destination;
use crate::base::{Rect, Vec2};
use crate::content::model::map::MapObject;
use crate::engine::physics::{Surface, Terrain};
use crate::game::View;
use crate::game::classes::ObjectClass;
use crate::game::plan::SpawnSource;
use crate::tools::import::geometry::Marker;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary::{self, DOOR, GOAL, KEY, MAIN_DOOR, PORTAL};
use crate::tools::import::reading::Reading;
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::has_extent;
use crate::tools::import::start::{HeroStart, StartSource, StartSpace};

/// The pieces of one door are at most this many tiles apart. No end of a level is as near as this to its start.
const NEAR_TILES: f32 = 3.0;

/// What a door, a portal or a goal turns out to be.
pub(super) enum Doorway {
    /// Just what the designer says.
    AsStated(&'static str),
    /// A way to another map, or with none to a place in this one.
    Portal {
        map: Option<PathBuf>,
        evidence: &'static str,
    },
    /// The end of the level.
    End {
        evidence: &'static str,
    },
    /// A door that a key opens.
    Lock,
    /// A door of our class that is only drawn.
    Open,
    Nothing,
}

/// What a level as a whole says about its doorways.
pub(super) struct Doorways<'a> {
    input: PlanInput<'a>,
    view: View,
    terrain: &'a Terrain,
    start: &'a HeroStart,
    has_keys: bool,
    /// Whether the map seems to mean its doors to be locked.
    has_locks: bool,
    /// The maps that its doorways name, each once.
    named_maps: Vec<PathBuf>,
    /// The middle of the door that is farthest from the start, if the level has no other end.
    last_door: Option<Vec2>,
}

impl<'a> Doorways<'a> {
    pub(super) fn new(
        input: PlanInput<'a>,
        reading: &Reading<'_>,
        space: &StartSpace<'a>,
        start: &'a HeroStart,
    ) -> Self {
        let markers = space.markers;
        let roles = || reading.applied_hints().map(|hint| hint.meaning.role);
        let is_our_goal =
            |marker: &Marker| !marker.confidence.is_guess() && marker.role == Role::Actor(GOAL);
        let mut doorways = Self {
            input,
            view: reading.view,
            terrain: space.terrain,
            start,
            has_keys: roles().any(|role| role == Role::Actor(KEY)),
            has_locks: roles().any(|role| role.traits().opens_doors)
                || input
                    .classes
                    .iter()
                    .any(|class| class.components != [PORTAL])
                || markers.iter().any(is_our_goal),
            named_maps: Vec::new(),
            last_door: None,
        };
        if !input.is_foreign {
            return doorways;
        }

        let all = || markers.iter().filter(|marker| is_doorway(marker));
        doorways.named_maps = all().filter_map(|each| doorways.named_map(each)).collect();
        doorways.named_maps.sort();
        doorways.named_maps.dedup();
        let has_end = all().any(|marker| marker.role == Role::Actor(GOAL));
        if !has_end && input.may_guess(Role::Actor(GOAL)) && doorways.named_maps.is_empty() {
            let unsaid = all().filter(|marker| marker.confidence < Confidence::Listed);
            let middles = unsaid.map(|marker| marker.area.center());
            let distance = |point: &Vec2| point.distance(start.feet);
            doorways.last_door = middles.max_by(|a, b| distance(a).total_cmp(&distance(b)));
        }
        doorways
    }

    /// None if the marker is no doorway.
    pub(super) fn choose(&self, marker: &Marker) -> Option<Doorway> {
        let Role::Actor(class) = marker.role else {
            return None;
        };
        if !is_doorway(marker) {
            return None;
        }
        Some(match self.named_map(marker) {
            Some(map) => self.with_destination(marker, class, map),
            None => self.without_destination(marker, class),
        })
    }

    fn with_destination(&self, marker: &Marker, class: &'static str, map: PathBuf) -> Doorway {
        let is_guess = marker.confidence.is_guess();
        let is_unsaid = is_guess || self.is_another_games_word(marker);
        if class != DOOR && marker.confidence == Confidence::Stated && !is_unsaid {
            return Doorway::AsStated(class);
        }
        let object = marker.object(self.input.scan);
        let is_a_finish = !self.is_called_an_exit(marker) || object.is_some_and(names_what_is_next);
        if is_unsaid && class == GOAL && is_a_finish {
            return Doorway::End { evidence: "" };
        }
        if is_unsaid && self.only_goes_on(class, &map) {
            return Doorway::End {
                evidence: "since the map that it names has no way back",
            };
        }
        Doorway::Portal {
            map: Some(map),
            evidence: "which it names",
        }
    }

    /// Whether a way to `map` is the way to the next level, and not one of a world's doors.
    fn only_goes_on(&self, class: &str, map: &Path) -> bool {
        let folder = self.input.folder;
        let is_next_level = self.named_maps.len() == 1
            && folder.files.is_file(map)
            && folder.is_in_series_with(map);
        let is_exit_from_the_side = class == GOAL && self.view == View::Side;
        (is_next_level || is_exit_from_the_side) && !folder.leads_here(map)
    }

    fn without_destination(&self, marker: &Marker, class: &'static str) -> Doorway {
        let object = marker.object(self.input.scan);
        let is_guess = marker.confidence.is_guess();
        let names_a_place = object.is_some_and(|object| object.properties.get("to").is_some());
        if class == PORTAL && names_a_place && is_guess {
            return Doorway::Portal {
                map: None,
                evidence: "",
            };
        }
        if self.is_another_games_word(marker)
            && !names_a_place
            && let Some(doorway) = self.by_the_level(marker, class)
        {
            return doorway;
        }
        match class {
            GOAL if is_guess => Doorway::End { evidence: "" },
            PORTAL if is_guess && self.has_keys && object.is_none_or(is_called_a_door) => {
                Doorway::Lock
            }
            DOOR if object.is_some_and(|door| self.is_open_door(marker, door)) => Doorway::Open,
            _ if is_guess => Doorway::Nothing,
            _ => Doorway::AsStated(class),
        }
    }

    /// What a foreign doorway that names nothing is, by the maps around and by where it stands.
    fn by_the_level(&self, marker: &Marker, class: &str) -> Option<Doorway> {
        let middle = marker.area.center();
        let may_be_a_door = class != GOAL || self.is_called_an_exit(marker);
        if may_be_a_door && let Some(map) = self.way_back() {
            let is_point = marker
                .object(self.input.scan)
                .is_some_and(|each| !has_extent(each));
            if is_point && !self.named_maps.is_empty() {
                return Some(Doorway::Nothing);
            }
            return Some(Doorway::Portal {
                map: Some(map.to_owned()),
                evidence: "which has a door to this map",
            });
        }
        if class == GOAL {
            let object = marker.object(self.input.scan);
            let names_a_place = object.is_some_and(|exit| vocabulary::is_named_exit(&exit.name));
            let is_in_a_world =
                self.view == View::Top && (names_a_place || !self.named_maps.is_empty());
            let is_no_end = self.is_at_the_start(middle) || is_in_a_world;
            return (may_be_a_door && is_no_end).then_some(Doorway::Nothing);
        }
        let last_door = self.last_door?;
        let is_last = self.is_near(middle, last_door) && !self.is_at_the_start(last_door);
        let has_levels = self.view == View::Side || self.input.folder.is_in_a_series();
        (is_last && has_levels).then_some(Doorway::End {
            evidence: "since it leads nowhere and is the farthest from the start",
        })
    }

    /// A neighbour that has a door to this map, while no door here names it.
    fn way_back(&self) -> Option<&Path> {
        let folder = self.input.folder;
        let is_unnamed = |map: &&PathBuf| !self.named_maps.contains(map);
        let mut maps = folder.maps_leading_here().iter().filter(is_unnamed);
        // The level before this one leads here too, and the way out is not back to it.
        let map = maps.find(|map| self.view == View::Top || !folder.is_in_series_with(map))?;
        Some(map)
    }

    fn named_map(&self, marker: &Marker) -> Option<PathBuf> {
        let input = self.input;
        if input.is_foreign
            && let SpawnSource::Object(index) = marker.source
            && let Some(link) = input.folder.link_at(marker.layer, index)
        {
            return Some(link.map.clone());
        }
        stated_destination(input.map, &marker.object(input.scan)?.properties)
    }

    /// Whether its class is what another game calls it, even if we have a class of that name.
    fn is_another_games_word(&self, marker: &Marker) -> bool {
        let object = marker.object(self.input.scan);
        self.input.is_foreign
            && marker.confidence < Confidence::Listed
            && !object.is_some_and(has_our_door_properties)
    }

    fn is_called_an_exit(&self, marker: &Marker) -> bool {
        let layer = self.input.scan.layers[marker.layer].flat.layer;
        let mut names = vec![layer.name.as_str()];
        if let Some(object) = marker.object(self.input.scan) {
            names.extend([object.name.as_str(), &object.class]);
        }
        if let SpawnSource::Cell(_, gid) = marker.source
            && let Some(id) = self.input.scan.tile_hint(gid)
        {
            names.push(&self.input.scan.hints[id].name);
        }
        names.into_iter().any(vocabulary::is_exit)
    }

    /// Such a doorway is the one that the hero has come in by.
    fn is_at_the_start(&self, point: Vec2) -> bool {
        let tile = self.input.area.grid.tile_size.as_vec2();
        let body = self.start.feet - Vec2::Y * tile.y / 2.0;
        let way = Rect::between(body.min(point), body.max(point) + 1.0);
        self.start.source != StartSource::Searched
            && self.is_near(point, body)
            && !self.terrain.touches(way.covering_pixels(), Surface::SOLID)
    }

    fn is_near(&self, first: Vec2, second: Vec2) -> bool {
        let tile = self.input.area.grid.tile_size.max_element() as f32;
        first.distance(second) <= NEAR_TILES * tile
    }

    /// Other games use the class `door` too, for a place to arrive at or a door that opens by itself.
    fn is_open_door(&self, marker: &Marker, door: &MapObject) -> bool {
        let is_ours = has_our_door_properties(door) || marker.confidence >= Confidence::Listed;
        !is_ours && (!self.has_locks || door.name == MAIN_DOOR)
    }
}

fn is_doorway(marker: &Marker) -> bool {
    matches!(marker.role, Role::Actor(DOOR | GOAL | PORTAL))
}

fn has_our_door_properties(door: &MapObject) -> bool {
    let mut own_properties = door.properties.own().iter();
    own_properties.any(|property| property.name == "color") || ObjectClass::is_customised(door)
}

fn names_what_is_next(object: &MapObject) -> bool {
    let mut keys = object.properties.iter().map(|(key, _)| key.to_lowercase());
    keys.any(|key| key.starts_with("next"))
}

fn is_called_a_door(object: &MapObject) -> bool {
    object.class.to_lowercase().contains(DOOR) || object.name.to_lowercase().contains(DOOR)
}
