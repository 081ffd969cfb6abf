//! Decides how each layer is drawn in play.

use crate::base::{IVec2, PixelRect};
use crate::content::model::map::{Cells, Gid, Map, Orientation, Tileset};
use crate::game::View;
use crate::game::plan::{Depth, Guess, GuessKind, LayerPlan, SpawnSource};
use crate::tools::import::cell_grid::{CellGrid, count_tiles};
use crate::tools::import::fraction::fraction;
use crate::tools::import::geometry::LevelGeometry;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::{picture_name, vocabulary};
use crate::tools::import::readings::Reading;
use crate::tools::import::role::{Confidence, RatedRole, Role};
use crate::tools::import::scan::{MapScan, ScannedLayer, distinct_tiles};

/// The size, in cells, of the corner of a layer that shows whether the layer is full.
const SAMPLE_SIZE: IVec2 = IVec2::splat(128);
/// A layer hides what is behind it if it is fuller than this and more opaque than this.
const COVERING_FRACTION: f32 = 0.8;
const COVERING_OPACITY: f32 = 0.8;
/// A collision layer that is less opaque than this was faded so that the designer could see the art through it.
const FADED_OPACITY: f32 = 0.9;
/// Walls that lie on more different tiles than this lie on the art of walls, and not on a floor or a sky.
const MAX_FLOOR_TILES: usize = 6;

/// A plan for each layer.
pub(crate) fn arrange_layers(
    input: PlanInput<'_>,
    reading: &Reading<'_>,
    geometry: &LevelGeometry,
) -> Vec<LayerPlan> {
    let hero_layer = hero_layer(geometry);
    let mut plans = Vec::new();
    for layer in &reading.scan.layers {
        let is_solid = geometry.solid_layers[layer.index];
        let is_left_out = || match &input.settings.hidden_layers {
            Some(hidden) => hidden[layer.index],
            None => only_marks_things(input, reading, layer),
        };
        plans.push(LayerPlan {
            depth: depth(reading, layer, is_solid, hero_layer),
            hidden: layer.flat.visible && is_left_out(),
        });
    }
    plans
}

/// A guess for each layer that is not drawn.
pub(crate) fn hidden_layer_guesses(scan: &MapScan<'_>, plans: &[LayerPlan]) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for (layer, plan) in scan.layers.iter().zip(plans) {
        if plan.hidden {
            let role = layer.hint.map(|id| scan.hints[id].meaning.role);
            let word = role.unwrap_or(Role::Background).word();
            let layer = layer.flat.layer;
            guesses.push(Guess {
                kind: GuessKind::Drawing,
                claim: format!("{} is not drawn", layer.label()),
                evidence: "since its tiles are marks and not art".into(),
                change: format!("{word} = [{:?}]", layer.name),
            });
        }
    }
    guesses
}

/// In a map made for us, the index of the object layer that holds the start. That is where the designer sees the hero.
fn hero_layer(geometry: &LevelGeometry) -> Option<usize> {
    let mut markers = geometry.markers.iter();
    let start =
        markers.find(|marker| marker.is_start() && marker.confidence == Confidence::Stated)?;
    matches!(start.source, SpawnSource::Object(_)).then_some(start.layer)
}

fn depth(
    reading: &Reading<'_>,
    layer: &ScannedLayer<'_>,
    is_solid: bool,
    hero_layer: Option<usize>,
) -> Depth {
    if let Some(RatedRole { role, confidence }) = reading.layer_role(layer) {
        let is_stated = !confidence.is_guess();
        if role == Role::Foreground && (is_stated || !would_cover_all(layer)) {
            return Depth::Front;
        }
        if role == Role::Background && is_stated {
            return Depth::Behind;
        }
    }
    if reading.view == View::Top && can_be_walked_behind(reading, layer, is_solid) {
        return Depth::Actors;
    }
    let is_above_hero = hero_layer.is_some_and(|hero_layer| layer.index > hero_layer);
    if is_above_hero && !is_solid && !would_cover_all(layer) {
        Depth::Front
    } else {
        Depth::Behind
    }
}

/// Whether a layer would hide the actors if it were drawn in front of them.
fn would_cover_all(layer: &ScannedLayer<'_>) -> bool {
    !layer.is_object_layer()
        && layer.flat.opacity > COVERING_OPACITY
        && layer.cells().is_none_or(is_mostly_full)
}

fn is_mostly_full(cells: &Cells) -> bool {
    let bounds = cells.bounds();
    let corner = PixelRect::at(bounds.min(), bounds.size().min(SAMPLE_SIZE));
    let mut filled = 0;
    for (_, gids) in cells.runs(corner) {
        filled += gids.iter().filter(|gid| !gid.is_empty()).count();
    }
    fraction(filled, corner.area() as usize) > COVERING_FRACTION
}

/// Whether, from above, what is in a layer stands up from the floor.
fn can_be_walked_behind(reading: &Reading<'_>, layer: &ScannedLayer<'_>, is_solid: bool) -> bool {
    let role = reading.layer_role(layer).map(|rated| rated.role);
    if layer.cells().is_none() {
        let is_backdrop = role == Some(Role::Background) || layer.has_parallax();
        return !is_backdrop && layer.objects().any(|(object, _)| !object.gid.is_empty());
    }
    if vocabulary::is_depth_sorted(&layer.flat.layer.name) {
        return true;
    }
    let grid = layer.flat.grid;
    let is_tall = |tileset: &Tileset| tileset.tile_size.y > grid.tile_size.y;
    is_solid
        && role.is_some()
        && reading.scan.map.tilesets.iter().any(is_tall)
        && (grid.orientation != Orientation::Orthogonal || !would_cover_all(layer))
}

/// Whether a layer of collision or of the author's notes is drawn with tiles that are not meant to be seen.
fn only_marks_things(
    input: PlanInput<'_>,
    reading: &Reading<'_>,
    layer: &ScannedLayer<'_>,
) -> bool {
    let Some(cells) = layer.cells() else {
        return false;
    };
    let role = reading.layer_role(layer);
    let is_collision = role == Some(RatedRole::new(Role::Solid, Confidence::Strong));
    let is_notes =
        input.is_foreign && role == Some(RatedRole::new(Role::Ignore, Confidence::Strong));
    let is_art = |other: &&ScannedLayer<'_>| other.flat.visible && !other.is_object_layer();
    let has_other_art = input.scan.layers.iter().filter(is_art).nth(1).is_some();
    if !has_other_art || !(is_collision || is_notes) {
        return false;
    }
    layer.flat.opacity < FADED_OPACITY
        || holds_only_marker_tiles(input.map, cells)
        || (input.can_try() && paints_over_the_art(input, layer, cells, is_notes))
}

/// Whether a layer's tiles are flat marks that no other layer uses. Those of collision must lie on other tiles too,
/// since plain walls are as flat.
fn paints_over_the_art(
    input: PlanInput<'_>,
    layer: &ScannedLayer<'_>,
    cells: &Cells,
    is_notes: bool,
) -> bool {
    let marks = distinct_tiles(cells);
    let is_flat = |number: &u32| input.appearances.get(Gid(*number)).is_flat;
    if !marks.iter().all(is_flat) {
        return false;
    }
    let others = input.area.visible_layers();
    let others = others.filter(|other| other.scanned.index != layer.index);
    let art = CellGrid::from_layers(input.area.cells, others.map(|other| other.cells));
    let art_tiles = art.tile_counts();
    if marks.iter().any(|number| art_tiles.contains_key(number)) {
        return false;
    }
    let covered = count_tiles(cells.iter().map(|(cell, _)| art.get(cell)));
    is_notes || covered.len() > MAX_FLOOR_TILES
}

fn holds_only_marker_tiles(map: &Map, cells: &Cells) -> bool {
    let marker_tilesets = map
        .tilesets
        .iter()
        .filter(|tileset| is_marker_tileset(tileset));
    let first_gids: Vec<u32> = marker_tilesets.map(|tileset| tileset.first_gid).collect();
    let is_marker_tile = |number: u32| {
        let found = map.tileset_of(Gid(number));
        found.is_some_and(|(tileset, _)| first_gids.contains(&tileset.first_gid))
    };
    !first_gids.is_empty() && distinct_tiles(cells).into_iter().all(is_marker_tile)
}

fn is_marker_tileset(tileset: &Tileset) -> bool {
    let picture_name = picture_name(tileset.image.as_ref());
    vocabulary::is_marker_tileset(&tileset.name)
        || picture_name.is_some_and(|name| vocabulary::is_marker_tileset(&name))
}
