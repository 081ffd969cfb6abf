//! Finds a ground by what the designer has put on tiles and objects, though in no words that we know.
//!
//! Each finder is given the reading of the names, and gives copies of it with a ground added.

use std::collections::{BTreeMap, BTreeSet};

use super::reading::Reading;
use crate::content::model::map::{Gid, MapObject, Value};
use crate::game::View;
use crate::tools::import::folder::tile_identity;
use crate::tools::import::fraction::fraction;
use crate::tools::import::input::{PlanInput, TileSolidity};
use crate::tools::import::role::{Confidence, RatedRole, Role};
use crate::tools::import::scan::{
    HintId, MapScan, ScannedLayer, TileFilter, distinct_tiles, has_collision_shapes, is_shape,
};

/// An object layer is collision if it has this many bare shapes, and they are this fraction of its objects.
const MIN_BARE_SHAPES: usize = 4;
const MOSTLY_BARE: f32 = 0.8;
/// How many object layers, or properties of tiles, are tried.
const MAX_GROUNDS: usize = 3;

/// The tiles that have collision shapes and no role.
pub(super) fn shaped_tiles<'a>(reading: &Reading<'a>) -> Reading<'a> {
    let scan = reading.scan;
    let mut found = reading.clone();
    for layer in scan.layers.iter().filter(|layer| !layer.has_parallax()) {
        // From above, a layer such as `decoration` often holds trees that block the way, and other games' water does.
        let yields = reading.layer_role(layer).is_none_or(|rated| {
            let is_foreign_water = rated.role == Role::Water && scan.is_foreign;
            (rated.role == Role::Background || is_foreign_water)
                && reading.view == View::Top
                && rated.confidence <= Confidence::Normal
        });
        let tiles = layer.notable_tiles.iter().map(|&number| Gid(number));
        let tiles = tiles.map(|gid| (gid, scan.tile_hint(gid)));
        let objects = layer.objects().map(|(object, hint)| (object.gid, hint));
        let mut things = tiles.chain(objects);
        if yields && things.any(|(gid, hint)| hint.is_none() && has_collision_shapes(scan.map, gid))
        {
            let evidence = "where its tiles have collision shapes";
            found.add_ground(layer, TileFilter::WithShapes, evidence);
        }
    }
    found
}

/// Each object layer of shapes that have no names.
pub(super) fn bare_shapes<'a>(named: &Reading<'a>) -> Vec<Reading<'a>> {
    let mut grounds = Vec::new();
    for layer in &named.scan.layers {
        if grounds.len() < MAX_GROUNDS
            && named.could_be_ground(layer)
            && holds_bare_shapes(named.scan, layer)
        {
            let filter = TileFilter::Only(vec![Gid::EMPTY.number()]);
            let evidence = "by its shapes, which have no name or class";
            grounds.push(named.with_ground(layer, filter, evidence));
        }
    }
    grounds
}

/// For each property that says yes or no, the tiles that have it. Whether a tile blocks is what is noted most often.
pub(super) fn flagged_tiles<'a>(input: PlanInput<'_>, named: &Reading<'a>) -> Vec<Reading<'a>> {
    if !input.can_try() {
        return Vec::new();
    }
    let map = input.scan.map;
    let mut flagged: BTreeMap<(&str, bool), BTreeSet<u32>> = BTreeMap::new();
    for tileset in &map.tilesets {
        for (id, tile) in &tileset.tiles {
            for (name, value) in tile.properties.iter() {
                if let Some(flag) = value.as_bool()
                    && matches!(value, Value::Bool(_) | Value::Text(_))
                {
                    let number = tileset.first_gid.saturating_add(*id);
                    flagged.entry((name, flag)).or_default().insert(number);
                }
            }
        }
    }
    let mut without_role = BTreeSet::new();
    for layer in named.possible_grounds(input.area) {
        without_role.extend(distinct_tiles(layer.cells));
    }
    without_role.retain(|&number| input.scan.tile_hint(Gid(number)).is_none());

    let mut grounds = Vec::new();
    for (&(name, flag), numbers) in &flagged {
        // A false flag beside true ones of its name is only the default.
        let is_default = !flag && flagged.contains_key(&(name, true));
        let solid = numbers & &without_role;
        if !is_default && !solid.is_empty() && grounds.len() < MAX_GROUNDS {
            let evidence = format!("where its tiles have the property '{name}'");
            let is_solid = |gid: Gid| solid.contains(&gid.number());
            grounds.push(with_solid_tiles(input, named, is_solid, &evidence));
        }
    }
    grounds
}

/// If tiles are marked as walkable, all the others in their layer.
pub(super) fn unmarked_tiles<'a>(input: PlanInput<'_>, named: &Reading<'a>) -> Reading<'a> {
    let scan = input.scan;
    let is_walkable = |number: &u32| {
        let role = scan
            .tile_hint(Gid(*number))
            .and_then(|id| scan.hints[id].role());
        role == Some(RatedRole::new(Role::Background, Confidence::Strong))
    };
    let mut found = named.clone();
    for layer in named.possible_grounds(input.area) {
        let mut walkable = layer.scanned.notable_tiles.clone();
        walkable.retain(is_walkable);
        if !walkable.is_empty() {
            let evidence = "but for the tiles that are marked as walkable";
            found.add_ground(layer.scanned, TileFilter::Except(walkable), evidence);
        }
    }
    found
}

/// The tiles that are solid in the maps beside this one, and are nowhere else there.
pub(super) fn neighbours_tiles<'a>(input: PlanInput<'_>, named: &Reading<'a>) -> Reading<'a> {
    if !input.can_try() {
        return named.clone();
    }
    let is_solid = |gid| {
        let Some(tile) = tile_identity(input.map, gid) else {
            return false;
        };
        let neighbours = input.neighbours.all().iter();
        let alike = neighbours.filter(|each| each.likely_view() == named.view);
        let answers: Vec<bool> = alike
            .filter_map(|each| each.tiles.get(&tile).copied())
            .collect();
        answers.contains(&true) && !answers.contains(&false)
    };
    let evidence = "where it has tiles that are solid in the maps beside it";
    with_solid_tiles(input, named, is_solid, evidence)
}

/// What a map can tell its neighbours about its tiles.
pub(crate) fn tiles_by_solidity(input: PlanInput<'_>, reading: &Reading<'_>) -> TileSolidity {
    let mut tiles = TileSolidity::default();
    for layer in &input.area.tile_layers {
        for gid in distinct_tiles(layer.cells).into_iter().map(Gid) {
            let role = reading.role_in(layer.scanned, input.scan.tile_hint(gid), gid);
            if let Some(tile) = tile_identity(input.map, gid) {
                *tiles.entry(tile).or_insert(true) &=
                    role.is_some_and(|rated| rated.role == Role::Solid);
            }
        }
    }
    // A map with nothing solid knows no more than its neighbours.
    if !tiles.values().any(|&is_solid| is_solid) {
        tiles.clear();
    }
    tiles
}

fn with_solid_tiles<'a>(
    input: PlanInput<'_>,
    named: &Reading<'a>,
    is_solid: impl Fn(Gid) -> bool,
    evidence: &str,
) -> Reading<'a> {
    let mut found = named.clone();
    for layer in named.possible_grounds(input.area) {
        let mut numbers = distinct_tiles(layer.cells);
        numbers.retain(|&number| is_solid(Gid(number)));
        if !numbers.is_empty() {
            found.add_ground(layer.scanned, TileFilter::Only(numbers), evidence);
        }
    }
    found
}

fn holds_bare_shapes(scan: &MapScan<'_>, layer: &ScannedLayer<'_>) -> bool {
    // From above, a name such as `ground` gives no role, but other games use it for their walls too.
    let may_name_walls = |id: HintId| scan.is_foreign && scan.hints[id].meaning.role == Role::Solid;
    if layer.hint.is_some_and(|id| !may_name_walls(id)) {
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
    is_shape(object)
        && object.name.is_empty()
        && object.class.is_empty()
        && object.properties.is_empty()
}
