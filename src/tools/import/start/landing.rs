//! Where a hero who is put somewhere comes down.

use super::space::StartSpace;
use crate::base::{PixelRect, Vec2, vec2};
use crate::engine::physics::{Surface, Surroundings, Terrain};
use crate::game::View;

/// A start further above the ground than this many tiles is put on it, so that play does not open with a long fall.
const MAX_DROP_TILES: i32 = 12;
/// A fall of this many tiles is taken to have no end.
const BOTTOMLESS_TILES: i32 = 4096;
/// An actor that carries the hero may catch it from this many tiles away, since it may move.
const CARRIER_REACH_TILES: f32 = 2.0;

/// Where a hero who is put at `feet` is to start; none if it would come to harm.
pub(crate) fn safe_landing(space: &StartSpace<'_>, feet: Vec2) -> Option<Vec2> {
    let terrain = space.terrain;
    let body = space.metrics.body_at(feet);
    if space.metrics.view == View::Top {
        return (!terrain.touches(body, Surface::HAZARD)).then_some(feet);
    }

    let tile = space.area.grid.tile_size;
    let below = |depth: i32| PixelRect::new(body.x, body.bottom(), body.w, depth);
    let bottomless = tile.y.saturating_mul(BOTTOMLESS_TILES);
    let max_drop = tile.y * MAX_DROP_TILES;
    let drop = if Surroundings::from_terrain(terrain).has_footing(body) {
        0
    } else {
        let stops_a_fall = Surface::SOLID | Surface::ONE_WAY | Surface::WATER | Surface::LADDER;
        clear_rows(terrain, below(bottomless), stops_a_fall)
    };

    if may_be_carried(space, below(drop.min(max_drop))) {
        return Some(feet);
    }
    let is_hurt = terrain.touches(body.union(below(drop + 1)), Surface::HAZARD);
    if drop == bottomless || is_hurt {
        None
    } else if drop > max_drop {
        Some(feet + vec2(0.0, drop as f32))
    } else {
        Some(feet)
    }
}

/// Whether an actor that the hero can come down on is near the way of its `fall`.
fn may_be_carried(space: &StartSpace<'_>, fall: PixelRect) -> bool {
    let reach = space.area.grid.tile_size.x as f32 * CARRIER_REACH_TILES;
    let fall = fall.to_rect();
    let mut markers = space.markers.iter();
    markers
        .any(|marker| marker.area.grown(reach).overlaps(fall) && marker.role.traits().carries_hero)
}

/// How many rows of pixels at the top of `area` touch none of `surfaces`. This is a binary search.
pub(crate) fn clear_rows(terrain: &Terrain, area: PixelRect, surfaces: Surface) -> i32 {
    let is_clear = |rows: i32| !terrain.touches(PixelRect { h: rows, ..area }, surfaces);
    // The usual answer, inside the ground.
    if area.h > 0 && !is_clear(1) {
        return 0;
    }
    let mut low = 0;
    let mut high = area.h;
    while low < high {
        let middle = low + (high - low + 1) / 2;
        if is_clear(middle) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    low
}
