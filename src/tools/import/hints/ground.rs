//! Finds what is solid from the shapes of the layers, in a map whose names do not say.

use super::sky::{is_full, sky_tiles};
use crate::base::IVec2;
use crate::content::model::map::{Gid, MapObject, Shape};
use crate::game::View;
use crate::tools::import::assignment::{RoleAssignment, SolidSources};
use crate::tools::import::cell_grid::{CellGrid, count_tiles};
use crate::tools::import::fraction::{fraction, fraction_true};
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary::NameMeaning;
use crate::tools::import::play_area::FilledLayer;
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::{HintTable, RoleHint, ScannedLayer, TileFilter};

/// No more tile layers than this are compared.
const MAX_LAYERS: usize = 16;

/// An object layer is collision if it has this many bare shapes, and they are this fraction of its objects.
const MIN_BARE_SHAPES: usize = 4;
const MOSTLY_BARE: f32 = 0.8;

/// How many different tiles of a layer are tested for being too narrow to stand on.
const MAX_TESTED_TILES: usize = 512;
/// What a layer's score as the terrain is multiplied by if it is named as a background, if its sky is painted in, and
/// for each of up to three tile layers in front of it.
const BACKGROUND_FACTOR: f32 = 0.25;
const FULL_LAYER_FACTOR: f32 = 0.5;
const LAYER_IN_FRONT_FACTOR: f32 = 0.75;
const MAX_LAYERS_IN_FRONT: usize = 3;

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

/// A layer, or a part of it, that looks like the ground.
struct GroundLayer<'a> {
    layer: &'a ScannedLayer<'a>,
    filter: TileFilter,
    evidence: &'static str,
}

/// If the hints give no ground in `view`, adds a hint for the likeliest one.
pub(crate) fn add_missing_ground(
    mut hints: HintTable,
    input: PlanInput<'_>,
    view: View,
) -> HintTable {
    if let Some(ground) = find_missing_ground(&hints, input, view) {
        let meaning = NameMeaning {
            role: Role::Solid,
            confidence: Confidence::LastResort,
            only_in: Some(view),
        };
        let mut hint =
            RoleHint::for_layer(ground.layer.flat.layer, meaning, ground.evidence.into());
        hint.filter = ground.filter;
        hints.add_guessed_ground(ground.layer.index, hint);
    }
    hints
}

fn find_missing_ground<'a>(
    hints: &HintTable,
    input: PlanInput<'a>,
    view: View,
) -> Option<GroundLayer<'a>> {
    let roles = RoleAssignment::new(input.scan, hints, view, SolidSources::Best);
    if roles.has_ground() || input.scan.listed_roles.contains(&Role::Solid) {
        return None;
    }
    for layer in &input.scan.layers {
        if could_be_ground(layer, &roles) && holds_bare_shapes(layer) {
            return Some(GroundLayer {
                layer,
                filter: TileFilter::Only(vec![Gid::EMPTY.number()]),
                evidence: "by its shapes, which have no name or class",
            });
        }
    }

    let front_to_back = input.area.tile_layers.iter().rev();
    let mut layers = front_to_back
        .filter(|layer| could_be_ground(layer.scanned, &roles))
        .take(MAX_LAYERS);
    let shows_whole_map = input.area.corner_window() == input.area.cells;
    match view {
        View::Side => best_terrain(layers, hints, input),
        View::Top if shows_whole_map => layers.find_map(|layer| outer_wall(layer, input)),
        View::Top => None,
    }
}

/// Many maps call their only terrain `foreground` or `background`, so such a name does not rule a layer out.
fn could_be_ground(layer: &ScannedLayer<'_>, roles: &RoleAssignment<'_>) -> bool {
    let has_no_firm_role = roles
        .layer_role(layer)
        .is_none_or(|rated| rated.role.is_scenery() && rated.confidence < Confidence::Strong);
    has_no_firm_role && !layer.has_parallax()
}

fn holds_bare_shapes(layer: &ScannedLayer<'_>) -> bool {
    if layer.hint.is_some() {
        return false;
    }
    let objects = layer.flat.layer.object_list();
    let bare = objects
        .iter()
        .filter(|object| is_bare_shape(object))
        .count();
    bare >= MIN_BARE_SHAPES && fraction(bare, objects.len()) >= MOSTLY_BARE
}

/// Whether an object is a shape and nothing more.
fn is_bare_shape(object: &MapObject) -> bool {
    let has_extent = match object.shape {
        Shape::Rectangle => object.size.min_element() > 0.0,
        Shape::Polygon(_) | Shape::Polyline(_) => true,
        _ => false,
    };
    has_extent
        && object.gid.is_empty()
        && object.name.is_empty()
        && object.class.is_empty()
        && object.properties.is_empty()
}

/// From the side, the layer with the most to walk along. Of equals, the last of `layers` is taken.
fn best_terrain<'a>(
    layers: impl Iterator<Item = &'a FilledLayer<'a>>,
    hints: &HintTable,
    input: PlanInput<'_>,
) -> Option<GroundLayer<'a>> {
    let mut best = None;
    let mut best_score = 0.0;
    for layer in layers {
        let tiles = CellGrid::from_layers(input.area.corner_window(), [layer.cells]);
        let passable = passable_tiles(&tiles, input);
        let mut score = walkway_length(&tiles, &passable) as f32;
        let hint = layer.scanned.hint;
        if hint.is_some_and(|id| hints[id].meaning.role == Role::Background) {
            score *= BACKGROUND_FACTOR;
        }
        if is_full(&tiles) {
            score *= FULL_LAYER_FACTOR;
        }
        score *= LAYER_IN_FRONT_FACTOR.powi(tile_layers_in_front(layer.scanned, input) as i32);

        if score > 0.0 && score >= best_score {
            best_score = score;
            best = Some(GroundLayer {
                layer: layer.scanned,
                filter: TileFilter::Except(passable),
                evidence: "by its shape, which has the most to stand on",
            });
        }
    }
    best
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

/// From above, a layer that rings the map is its walls. If it has its floor painted in, the tiles of the ring are.
fn outer_wall<'a>(layer: &FilledLayer<'a>, input: PlanInput<'_>) -> Option<GroundLayer<'a>> {
    let tiles = CellGrid::from_layers(input.area.cells, [layer.cells]);
    let inside = tiles.range.grown(-1);
    let rim = ring(&tiles, 0);
    let closed = fraction_true(rim.iter().map(|gid| !gid.is_empty()));
    if inside.size().min_element() < MIN_ROOM_SIDE || closed < CLOSED_RIM {
        return None;
    }
    if fraction_true(inside.points().map(|cell| !tiles.has_tile(cell))) > HOLLOW_LAYER {
        return Some(GroundLayer {
            layer: layer.scanned,
            filter: TileFilter::All,
            evidence: "by its shape, which rings the map",
        });
    }

    let walls = wall_tiles(&rim);
    let wall_fraction =
        |gids: &[Gid]| fraction_true(gids.iter().map(|gid| walls.contains(&gid.number())));
    if wall_fraction(&rim) < WALLED_RIM || wall_fraction(&ring(&tiles, 1)) >= THIN_WALL {
        return None;
    }
    Some(GroundLayer {
        layer: layer.scanned,
        filter: TileFilter::Only(walls),
        evidence: "where it has the tiles that ring the map",
    })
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
