//! Judges the doorways of a foreign map by the maps beside it, and by where they stand.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::doorway::{Doorway, doorway_class, named_map};
use crate::base::{Rect, Vec2};
use crate::content::model::map::MapObject;
use crate::engine::physics::{Surface, Terrain};
use crate::game::View;
use crate::game::plan::SpawnSource;
use crate::tools::import::geometry::Marker;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary::{self, GOAL};
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::has_extent;
use crate::tools::import::start::{HeroStart, StartSource, StartSpace};

/// The pieces of one door are at most this many tiles apart. No end of a level is as near as this to its start.
const NEAR_TILES: f32 = 3.0;

/// What is worked out once for all the doorways of a foreign level.
pub(super) struct ForeignDoorways<'a> {
    input: PlanInput<'a>,
    view: View,
    terrain: &'a Terrain,
    start: &'a HeroStart,
    /// The maps that its doorways name.
    named_maps: FxHashSet<PathBuf>,
    /// The middle of the door that ends the level, if nothing else does.
    last_door: Option<Vec2>,
    way_back: OnceCell<Option<&'a Path>>,
}

impl<'a> ForeignDoorways<'a> {
    pub(super) fn new(input: PlanInput<'a>, space: &StartSpace<'a>, start: &'a HeroStart) -> Self {
        let mut doors: Vec<&Marker> = space.markers.iter().collect();
        doors.retain(|marker| doorway_class(marker).is_some());
        let mut doorways = Self {
            input,
            view: space.metrics.view,
            terrain: space.terrain,
            start,
            named_maps: doors
                .iter()
                .filter_map(|door| named_map(input, door))
                .collect(),
            last_door: None,
            way_back: OnceCell::new(),
        };
        doorways.last_door = doorways.find_last_door(&doors);
        doorways
    }

    /// Whether a doorway that names `map` leads there or ends the level.
    pub(super) fn with_destination(&self, marker: &Marker, class: &str, map: PathBuf) -> Doorway {
        let object = marker.object(self.input.scan);
        let is_a_finish =
            || !self.is_called_an_exit(marker) || object.is_some_and(names_what_is_next);
        if class == GOAL && is_a_finish() {
            return Doorway::NAMED_END;
        }
        let is_exit_from_the_side = class == GOAL && self.view == View::Side;
        if (is_exit_from_the_side || self.is_next_level(&map))
            && !self.input.folder.leads_here(&map)
        {
            let evidence = "since the map that it names has no way back";
            return Doorway::End { evidence };
        }
        Doorway::to_named(map)
    }

    /// What a doorway that names nothing is; none if only its own word can tell.
    pub(super) fn without_destination(&self, marker: &Marker, class: &str) -> Option<Doorway> {
        if class == GOAL && !self.is_called_an_exit(marker) {
            return None;
        }
        if let Some(map) = self.way_back() {
            return Some(self.back_to(marker, map));
        }
        if class == GOAL {
            return self.is_no_end(marker).then_some(Doorway::Nothing);
        }
        let evidence = "since it leads nowhere and is the farthest from the start";
        let is_last = self.is_near(marker.area.center(), self.last_door?);
        is_last.then_some(Doorway::End { evidence })
    }

    /// The door that is farthest from the start, in a game of levels whose map has no goal and names no other.
    fn find_last_door(&self, doors: &[&Marker]) -> Option<Vec2> {
        let has_goal = doors.iter().any(|door| door.role == Role::Actor(GOAL));
        if has_goal || !self.may_guess_end() || !self.named_maps.is_empty() {
            return None;
        }
        let unlisted = doors
            .iter()
            .filter(|door| door.confidence < Confidence::Listed);
        let middles = unlisted.map(|door| door.area.center());
        let distance = |point: &Vec2| point.distance(self.start.feet);
        let farthest = middles.max_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let has_levels = self.view == View::Side || self.input.folder.is_in_a_series();
        (has_levels && !self.is_at_the_start(farthest)).then_some(farthest)
    }

    fn may_guess_end(&self) -> bool {
        self.input.may_guess(Role::Actor(GOAL))
    }

    /// Whether `map` is the only one that is named, and is numbered like this one.
    fn is_next_level(&self, map: &Path) -> bool {
        let folder = self.input.folder;
        self.may_guess_end()
            && self.named_maps.len() == 1
            && folder.is_in_series_with(map)
            && folder.files.is_file(map)
    }

    /// A neighbour that has a door to this map, while no door here names it.
    fn way_back(&self) -> Option<&'a Path> {
        *self.way_back.get_or_init(|| {
            let folder = self.input.folder;
            // From the side, the level before this one leads here too, and the way out is not back to it.
            let is_level_before = |map| self.view == View::Side && folder.is_in_series_with(map);
            let mut maps = folder.maps_leading_here();
            maps.find(|&map| !self.named_maps.contains(map) && !is_level_before(map))
        })
    }

    fn back_to(&self, marker: &Marker, map: &Path) -> Doorway {
        let object = marker.object(self.input.scan);
        let is_bare = |object: &MapObject| !has_extent(object) || object.name.is_empty();
        // Beside doors that name their maps, a point is only a place to arrive at, and a box with no name is no door.
        if object.is_some_and(is_bare) && !self.named_maps.is_empty() {
            return Doorway::Nothing;
        }
        Doorway::ToMap {
            map: map.to_owned(),
            evidence: "which has a door to this map",
        }
    }

    /// True for the exit that the hero has come in by, and for one from a room of a world that is seen from above.
    fn is_no_end(&self, exit: &Marker) -> bool {
        let object = exit.object(self.input.scan);
        let names_its_room = object.is_some_and(|exit| vocabulary::is_named_exit(&exit.name));
        let is_in_a_world = names_its_room || !self.named_maps.is_empty();
        self.is_at_the_start(exit.area.center()) || (self.view == View::Top && is_in_a_world)
    }

    fn is_called_an_exit(&self, marker: &Marker) -> bool {
        let scan = self.input.scan;
        let mut names = vec![scan.layers[marker.layer].flat.layer.name.as_str()];
        if let Some(object) = marker.object(scan) {
            names.extend([object.name.as_str(), &object.class]);
        }
        if let SpawnSource::Cell(_, gid) = marker.source
            && let Some(id) = scan.tile_hint(gid)
        {
            names.push(&scan.hints[id].name);
        }
        names.into_iter().any(vocabulary::is_exit)
    }

    /// Whether a point is near a marked start, with no wall between them.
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
}

fn names_what_is_next(object: &MapObject) -> bool {
    let mut keys = object.properties.iter().map(|(key, _)| key.to_lowercase());
    keys.any(|key| key.starts_with("next"))
}
