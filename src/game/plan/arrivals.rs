//! Where the hero's feet go when it arrives at an object or a cell.

use rustc_hash::FxHashMap;

use super::typed_list::parse_cell;
use crate::base::{PixelRect, Rect, Vec2, did_you_mean};
use crate::content::model::map::{Grid, Map, MapObject, Name, Orientation};
use crate::engine::physics::{Surface, Terrain};
use crate::game::HeroMetrics;

/// How many steps away from a blocked place a free one is looked for.
const SEARCH_RINGS: i32 = 24;
/// The steps of that search, in pixels of a 16 px tile: first a fine one, then a coarse one that reaches further.
const SEARCH_STEPS: [f32; 2] = [1.0, 8.0];
/// How many names a misspelt one is compared with.
const MAX_SUGGESTIONS: usize = 10_000;

/// Where the hero's feet go at each object of a map.
#[derive(Debug, Default)]
pub(crate) struct Arrivals {
    by_name: FxHashMap<Name, Vec2>,
    by_id: FxHashMap<u32, Vec2>,
}

impl Arrivals {
    /// Of several objects with one name or id, the first counts.
    pub(crate) fn new(map: &Map) -> Self {
        let mut arrivals = Self::default();
        for flat in map.flat_layers() {
            for object in flat.layer.object_list() {
                let area = map.object_box(object, flat.grid).moved(flat.offset);
                let feet = feet_in(area, object_stands_upright(object, flat.grid));
                arrivals.by_id.entry(object.id).or_insert(feet);
                if !object.name.is_empty() {
                    arrivals.by_name.entry(object.name.clone()).or_insert(feet);
                }
            }
        }
        arrivals
    }

    /// The feet at the object with this name, at the one whose id is written `#7`, or in the cell written `3,8`.
    pub(crate) fn find(&self, name: &str, grid: &Grid) -> Option<Vec2> {
        if let Some(feet) = self.by_name.get(name) {
            return Some(*feet);
        }
        if let Some(id) = parse_id(name) {
            return self.by_id.get(&id).copied();
        }
        let cell = parse_cell(name)?;
        Some(grid.cell_box(cell).feet())
    }
}

/// The id in a name such as `#7`.
pub(crate) fn parse_id(name: &str) -> Option<u32> {
    name.strip_prefix('#')?.parse().ok()
}

/// On a slanted grid a shape lies flat on the floor, and only a picture stands.
pub(crate) fn object_stands_upright(object: &MapObject, grid: &Grid) -> bool {
    grid.orientation == Orientation::Orthogonal || !object.gid.is_empty()
}

/// The hero stands at the bottom of an upright box, and in the middle of one that lies flat.
pub(crate) fn feet_in(area: Rect, is_upright: bool) -> Vec2 {
    if is_upright {
        area.feet()
    } else {
        area.center()
    }
}

/// The message for a name that no object has.
pub(crate) fn no_object_named(map: &Map, name: &str) -> String {
    let names = map
        .objects()
        .map(|object| object.name.as_str())
        .filter(|name| !name.is_empty())
        .take(MAX_SUGGESTIONS);
    format!("no object is named '{name}'{}", did_you_mean(name, names))
}

/// The nearest place to `feet` at which the hero is clear of solids, searched in growing square rings.
pub(crate) fn free_near(terrain: &Terrain, metrics: &HeroMetrics, feet: Vec2) -> Option<Vec2> {
    let is_free = |feet: Vec2| !terrain.touches(metrics.body_at(feet), Surface::SOLID);
    for step in SEARCH_STEPS {
        let step = metrics.pixels(step);
        for ring in 0..=SEARCH_RINGS {
            let square = PixelRect::new(0, 0, 1, 1).grown(ring);
            let nearest = square
                .points()
                .filter(|offset| offset.abs().max_element() == ring)
                .filter(|offset| is_free(feet + (offset * step).as_vec2()))
                .min_by_key(|offset| offset.length_squared());
            if let Some(offset) = nearest {
                return Some(feet + (offset * step).as_vec2());
            }
        }
    }
    None
}
