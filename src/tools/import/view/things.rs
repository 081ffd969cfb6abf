//! Tests whether a map's objects rest on solids, as they would if there were gravity.

use crate::base::{Rect, Vec2};
use crate::engine::physics::{Surface, Terrain};
use crate::tools::import::geometry::LevelGeometry;
use crate::tools::import::readings::Reading;
use crate::tools::import::role::Role;

/// How many actors are looked at, and how many other objects.
const MAX_OBJECTS: usize = 400;
/// An object with a side of more tiles than this is a zone, and not a thing.
const MAX_THING_TILES: f32 = 4.0;
/// A start stands on the ground only if there is room this many tiles above its foot.
const START_HEADROOM_TILES: f32 = 1.4;

/// How many of a map's things there are, and how many touch a solid.
#[derive(Default)]
pub(crate) struct ThingCounts {
    pub total: usize,
    /// With a solid below.
    pub standing: usize,
    /// With a solid above.
    pub hanging: usize,
}

impl ThingCounts {
    pub(crate) fn mostly_stand(&self) -> bool {
        self.standing >= 2 && self.standing * 2 >= self.total && self.standing >= 3 * self.hanging
    }

    pub(crate) fn mostly_float(&self) -> bool {
        self.total >= 3 && self.standing * 3 < self.total
    }
}

/// Counts the things in `region`: actors that do not float, hazards, and named objects that have no role.
pub(crate) fn count_things(
    reading: &Reading<'_>,
    geometry: &LevelGeometry,
    region: Rect,
    tile: Vec2,
) -> ThingCounts {
    let actors = geometry
        .markers
        .iter()
        .filter(|marker| !marker.role.traits().floats)
        .map(|marker| marker.area)
        .take(MAX_OBJECTS);
    let mut counts = ThingCounts::default();
    for thing in actors.chain(other_things(reading)) {
        let is_small = thing.size().max_element() <= tile.y * MAX_THING_TILES;
        if !is_small || !region.contains(thing.center()) {
            continue;
        }
        counts.total += 1;
        if is_solid_at(geometry.terrain(), thing, thing.bottom(), tile) {
            counts.standing += 1;
        }
        if thing.h > 0.0 && is_solid_at(geometry.terrain(), thing, thing.y, tile) {
            counts.hanging += 1;
        }
    }
    counts
}

/// Whether the first start marker has a solid below it and room above that.
pub(crate) fn start_stands(geometry: &LevelGeometry, tile: Vec2) -> bool {
    let Some(start) = geometry.markers.iter().find(|marker| marker.is_start()) else {
        return false;
    };
    let foot = start.area.bottom();
    let head = foot - tile.y * START_HEADROOM_TILES;
    is_solid_at(geometry.terrain(), start.area, foot, tile)
        && !is_solid_at(geometry.terrain(), start.area, head, tile)
}

/// The boxes of the hazards, and of the objects that have a name or a class but no role.
fn other_things(reading: &Reading<'_>) -> Vec<Rect> {
    let map = reading.scan.map;
    let mut boxes = Vec::new();
    for layer in reading
        .scan
        .layers
        .iter()
        .filter(|layer| !layer.has_parallax())
    {
        for (object, hint) in layer.objects().take(MAX_OBJECTS) {
            let is_named = !object.name.is_empty() || !object.class.is_empty();
            let is_a_thing = match reading.role_in(layer, hint, object.gid) {
                Some(rated) => rated.role == Role::Hazard,
                None => is_named,
            };
            if !is_a_thing {
                continue;
            }
            boxes.push(layer.box_of(map, object));
            if boxes.len() == MAX_OBJECTS {
                return boxes;
            }
        }
    }
    boxes
}

/// Whether there is something to stand on in line with the middle of `thing`, within a quarter of a tile of `y`.
fn is_solid_at(terrain: &Terrain, thing: Rect, y: f32, tile: Vec2) -> bool {
    let probe = Rect::new(thing.center().x - 1.0, y - tile.y / 4.0, 2.0, tile.y / 2.0);
    terrain.touches(probe.covering_pixels(), Surface::SOLID | Surface::ONE_WAY)
}
