//! Finds a ground by what the designer has put on tiles and objects, though in no words that we know.

use std::collections::{BTreeMap, BTreeSet};

use super::ground::{Ground, GroundSearch};
use crate::content::model::map::{Gid, MapObject, Shape, Value};
use crate::game::View;
use crate::tools::import::folder::tile_identity;
use crate::tools::import::fraction::fraction;
use crate::tools::import::reading::Reading;
use crate::tools::import::role::{Confidence, RatedRole, Role};
use crate::tools::import::scan::{ScannedLayer, TileFilter, distinct_tiles, has_collision_shapes};

/// An object layer is collision if it has this many bare shapes, and they are this fraction of its objects.
const MIN_BARE_SHAPES: usize = 4;
const MOSTLY_BARE: f32 = 0.8;
/// How many object layers, or properties of tiles, are tried.
const MAX_GROUNDS: usize = 3;

/// The tiles that have collision shapes and no role.
pub(super) fn shaped_tiles(reading: &Reading<'_>) -> Ground {
    let scan = reading.scan;
    let mut ground = Ground::default();
    if scan.listed_roles.contains(&Role::Solid) {
        return ground;
    }
    for layer in scan.layers.iter().filter(|layer| !layer.has_parallax()) {
        // From above, a layer such as `decoration` often holds trees that block the way.
        let yields = reading.layer_role(layer).is_none_or(|rated| {
            rated.role == Role::Background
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
            ground.add(layer, TileFilter::WithShapes, evidence);
        }
    }
    ground
}

/// Each object layer of shapes that have no names.
pub(super) fn bare_shapes(search: &GroundSearch<'_, '_>) -> Vec<Ground> {
    let mut grounds = Vec::new();
    for layer in &search.input.scan.layers {
        if search.could_be_ground(layer) && holds_bare_shapes(layer) {
            let filter = TileFilter::Only(vec![Gid::EMPTY.number()]);
            let evidence = "by its shapes, which have no name or class";
            grounds.push(Ground::from_layer(layer, filter, evidence));
        }
    }
    grounds.truncate(MAX_GROUNDS);
    grounds
}

/// For each property that says yes or no, the tiles that have it. Whether a tile blocks is what is noted most often.
pub(super) fn flagged_tiles(search: &GroundSearch<'_, '_>) -> Vec<Ground> {
    if !search.input.can_try() {
        return Vec::new();
    }
    let map = search.input.scan.map;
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
    for layer in search.tile_layers() {
        without_role.extend(distinct_tiles(layer.cells));
    }
    without_role.retain(|&number| search.input.scan.tile_hint(Gid(number)).is_none());

    let mut grounds = Vec::new();
    for (&(name, flag), numbers) in &flagged {
        // A false flag beside true ones of its name is only the default.
        let is_default = !flag && flagged.contains_key(&(name, true));
        let solid = numbers & &without_role;
        if !is_default && !solid.is_empty() && grounds.len() < MAX_GROUNDS {
            let evidence = format!("where its tiles have the property '{name}'");
            let is_solid = |gid: Gid| solid.contains(&gid.number());
            grounds.push(tiles_in_all_layers(search, is_solid, &evidence));
        }
    }
    grounds
}

/// If tiles are marked as walkable, all the others in their layer.
pub(super) fn unmarked_tiles(search: &GroundSearch<'_, '_>) -> Vec<Ground> {
    let scan = search.input.scan;
    let is_walkable = |number: &u32| {
        let role = scan
            .tile_hint(Gid(*number))
            .and_then(|id| scan.hints[id].role());
        role == Some(RatedRole::new(Role::Background, Confidence::Strong))
    };
    let mut ground = Ground::default();
    for layer in search.tile_layers() {
        let mut walkable = layer.scanned.notable_tiles.clone();
        walkable.retain(is_walkable);
        if !walkable.is_empty() {
            let evidence = "but for the tiles that are marked as walkable";
            ground.add(layer.scanned, TileFilter::Except(walkable), evidence);
        }
    }
    ground.if_any()
}

/// The tiles that are solid in the maps beside this one.
pub(super) fn neighbours_tiles(search: &GroundSearch<'_, '_>) -> Vec<Ground> {
    if !search.input.can_try() {
        return Vec::new();
    }
    let known = (search.known_tiles)();
    let map = search.input.scan.map;
    let is_solid = |gid| tile_identity(map, gid).is_some_and(|tile| known.contains(&tile));
    let evidence = "where it has tiles that are solid in the maps beside it";
    tiles_in_all_layers(search, is_solid, evidence).if_any()
}

fn tiles_in_all_layers(
    search: &GroundSearch<'_, '_>,
    is_solid: impl Fn(Gid) -> bool,
    evidence: &str,
) -> Ground {
    let mut ground = Ground::default();
    for layer in search.tile_layers() {
        let mut numbers = distinct_tiles(layer.cells);
        numbers.retain(|&number| is_solid(Gid(number)));
        if !numbers.is_empty() {
            ground.add(layer.scanned, TileFilter::Only(numbers), evidence);
        }
    }
    ground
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
