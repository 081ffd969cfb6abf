//! Finds the ground of a side view by the shapes of the tile layers.

use super::reading::Reading;
use super::sky::{is_full, sky_tiles};
use crate::base::IVec2;
use crate::content::model::map::Gid;
use crate::tools::import::cell_grid::CellGrid;
use crate::tools::import::input::PlanInput;
use crate::tools::import::role::Role;
use crate::tools::import::scan::{ScannedLayer, TileFilter};

/// How many layers are offered.
const MAX_GROUNDS: usize = 3;
/// How many different tiles of a layer are tested for being too narrow to stand on.
const MAX_TESTED_TILES: usize = 512;
/// What a layer's score as the terrain is multiplied by if it is named as a background, if its sky is painted in, and
/// for each of up to three tile layers in front of it.
const BACKGROUND_FACTOR: f32 = 0.25;
const FULL_LAYER_FACTOR: f32 = 0.5;
const LAYER_IN_FRONT_FACTOR: f32 = 0.75;
const MAX_LAYERS_IN_FRONT: usize = 3;

/// The layers with the most to walk along. Of equals, the one further back comes first.
pub(super) fn terrain_layers<'a>(input: PlanInput<'_>, named: &Reading<'a>) -> Vec<Reading<'a>> {
    let mut scored = Vec::new();
    for layer in named.possible_grounds(input.area) {
        let tiles = CellGrid::from_layers(input.area.corner_window(), [layer.cells]);
        let passable = passable_tiles(&tiles, input);
        let mut score = walkway_length(&tiles, &passable) as f32;
        let role = named.layer_role(layer.scanned);
        if role.is_some_and(|rated| rated.role == Role::Background) {
            score *= BACKGROUND_FACTOR;
        }
        if is_full(&tiles) {
            score *= FULL_LAYER_FACTOR;
        }
        score *= LAYER_IN_FRONT_FACTOR.powi(tile_layers_in_front(layer.scanned, input) as i32);
        if score > 0.0 {
            let evidence = "by its shape, which has much to stand on";
            let filter = TileFilter::Except(passable);
            scored.push((score, named.with_ground(layer.scanned, filter, evidence)));
        }
    }
    scored.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    let best_first = scored.into_iter().rev().take(MAX_GROUNDS);
    best_first.map(|(_, ground)| ground).collect()
}

/// The tiles of a layer that are sky or too narrow to stand on, sorted.
fn passable_tiles(tiles: &CellGrid<Gid>, input: PlanInput<'_>) -> Vec<u32> {
    let mut passable = Vec::new();
    if is_full(tiles) {
        passable = sky_tiles(input.scan.map, tiles);
    }
    for number in tiles.tile_counts().into_keys().take(MAX_TESTED_TILES) {
        if !input.appearances.get(Gid(number)).is_wide {
            passable.push(number);
        }
    }
    passable.sort_unstable();
    passable
}

/// How many steps to the right lead from one top of the ground to the next.
fn walkway_length(tiles: &CellGrid<Gid>, passable: &[u32]) -> usize {
    let range = tiles.range;
    let solid = CellGrid::from_fn(range, |cell| {
        let gid = tiles.get(cell);
        !gid.is_empty() && passable.binary_search(&gid.number()).is_err()
    });
    let is_top = |cell: IVec2| solid.get(cell) && !solid.get(cell - IVec2::Y) && cell.y > range.y;
    range
        .points()
        .filter(|&cell| is_top(cell) && is_top(cell + IVec2::X))
        .count()
}

fn tile_layers_in_front(layer: &ScannedLayer<'_>, input: PlanInput<'_>) -> usize {
    input.scan.layers[layer.index + 1..]
        .iter()
        .filter(|other| other.has_content && other.cells().is_some())
        .take(MAX_LAYERS_IN_FRONT)
        .count()
}
