//! Finds the walls of a view from above by the tiles that ring the map.

use super::reading::Reading;
use crate::content::model::map::Gid;
use crate::tools::import::cell_grid::{CellGrid, count_tiles};
use crate::tools::import::fraction::fraction_true;
use crate::tools::import::input::{FilledLayer, PlanInput};
use crate::tools::import::scan::TileFilter;

/// The least that an outer wall encloses, in cells along each side.
const MIN_ROOM_SIDE: i32 = 3;
/// The fraction of the map's rim that an outer wall fills.
const CLOSED_RIM: f32 = 0.85;
/// With more than this fraction of its inside empty, a layer holds only walls and no floor.
const HOLLOW_LAYER: f32 = 0.12;
/// A wall is drawn with at most this many different tiles.
const MAX_WALL_TILES: usize = 12;
/// With at least this many, it has its own tiles for corners, so a rare tile is part of it too.
const WALL_TILES_WITH_CORNERS: usize = 8;
/// Otherwise a tile that is on the rim no more often than this is a door or the like.
const RARE_TILE_COUNT: usize = 3;
/// The fraction of the rim that wall tiles fill, and the fraction of the next ring that they must stay under.
const WALLED_RIM: f32 = 0.9;
const THIN_WALL: f32 = 0.5;

/// Each layer that rings the map. If it has its floor painted in, only the tiles of the ring are walls.
pub(super) fn outer_wall<'a>(input: PlanInput<'_>, named: &Reading<'a>) -> Vec<Reading<'a>> {
    if input.area.corner_window() != input.area.cells {
        return Vec::new();
    }
    let layers = named.possible_grounds(input.area).into_iter();
    layers
        .filter_map(|layer| with_walls_in(layer, input, named))
        .collect()
}

fn with_walls_in<'a>(
    layer: FilledLayer<'_>,
    input: PlanInput<'_>,
    named: &Reading<'a>,
) -> Option<Reading<'a>> {
    let tiles = CellGrid::from_layers(input.area.cells, [layer.cells]);
    let inside = tiles.range.grown(-1);
    let rim = ring(&tiles, 0);
    let closed = fraction_true(rim.iter().map(|gid| !gid.is_empty()));
    if inside.size().min_element() < MIN_ROOM_SIDE || closed < CLOSED_RIM {
        return None;
    }
    if fraction_true(inside.points().map(|cell| !tiles.has_tile(cell))) > HOLLOW_LAYER {
        return Some(named.with_ground(
            layer.scanned,
            TileFilter::All,
            "by its shape, which rings the map",
        ));
    }

    let walls = wall_tiles(&rim);
    let wall_fraction =
        |gids: &[Gid]| fraction_true(gids.iter().map(|gid| walls.contains(&gid.number())));
    let is_thin = wall_fraction(&ring(&tiles, 1)) < THIN_WALL;
    if wall_fraction(&rim) < WALLED_RIM || !is_thin {
        return None;
    }
    Some(named.with_ground(
        layer.scanned,
        TileFilter::Only(walls),
        "where it has the tiles that ring the map",
    ))
}

/// The tiles that are `depth` cells in from the edge.
fn ring(tiles: &CellGrid<Gid>, depth: i32) -> Vec<Gid> {
    let outer = tiles.range.grown(-depth);
    let inner = outer.grown(-1);
    let cells = outer.points().filter(|&cell| !inner.contains(cell));
    cells.map(|cell| tiles.get(cell)).collect()
}

/// The numbers of the tiles on the rim that are walls, sorted.
fn wall_tiles(rim: &[Gid]) -> Vec<u32> {
    let mut counts = count_tiles(rim.iter().copied());
    if counts.len() > MAX_WALL_TILES {
        return Vec::new();
    }
    if counts.len() < WALL_TILES_WITH_CORNERS {
        counts.retain(|_, count| *count > RARE_TILE_COUNT);
    }
    counts.into_keys().collect()
}
