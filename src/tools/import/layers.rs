//! Decides how each layer is drawn in play.

use super::assignment::RoleAssignment;
use super::fraction::fraction;
use super::geometry::LevelGeometry;
use super::names::{picture_name, vocabulary};
use super::role::{Confidence, RatedRole, Role};
use super::scan::{MapScan, ScannedLayer, distinct_tiles};
use crate::base::{IVec2, PixelRect};
use crate::content::model::map::{Cells, Gid, Map, Orientation, Tileset};
use crate::game::View;
use crate::game::plan::{Depth, Guess, GuessKind, LayerPlan, SpawnSource};

/// The size, in cells, of the corner of a layer that shows whether the layer is full.
const SAMPLE_SIZE: IVec2 = IVec2::splat(128);
/// A layer hides what is behind it if it is fuller than this and more opaque than this.
const COVERING_FRACTION: f32 = 0.8;
const COVERING_OPACITY: f32 = 0.8;
/// A collision layer that is less opaque than this was faded so that the designer could see the art through it.
const FADED_OPACITY: f32 = 0.9;

/// A plan for each layer.
pub(crate) fn arrange_layers(
    roles: &RoleAssignment<'_>,
    geometry: &LevelGeometry,
) -> Vec<LayerPlan> {
    let hero_layer = hero_layer(geometry);
    let mut plans = Vec::new();
    for layer in &roles.scan.layers {
        let is_solid = geometry.solid_layers[layer.index];
        plans.push(LayerPlan {
            depth: depth(roles, layer, is_solid, hero_layer),
            hidden: layer.flat.visible && only_marks_collision(roles, layer),
        });
    }
    plans
}

/// A guess for each layer that is not drawn.
pub(crate) fn hidden_layer_guesses(scan: &MapScan<'_>, plans: &[LayerPlan]) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for (layer, plan) in scan.layers.iter().zip(plans) {
        if plan.hidden {
            let layer = layer.flat.layer;
            guesses.push(Guess {
                kind: GuessKind::HiddenLayer,
                claim: format!("{} is not drawn", layer.label()),
                evidence: "since its tiles only mark collision".into(),
                change: format!("solid = [{:?}]", layer.name),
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
    roles: &RoleAssignment<'_>,
    layer: &ScannedLayer<'_>,
    is_solid: bool,
    hero_layer: Option<usize>,
) -> Depth {
    if let Some(RatedRole { role, confidence }) = roles.layer_role(layer) {
        let is_stated = !confidence.is_guess();
        if role == Role::Foreground && (is_stated || !would_cover_all(layer)) {
            return Depth::Front;
        }
        if role == Role::Background && is_stated {
            return Depth::Behind;
        }
    }
    if roles.view == View::Top && can_be_walked_behind(roles, layer, is_solid) {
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
fn can_be_walked_behind(
    roles: &RoleAssignment<'_>,
    layer: &ScannedLayer<'_>,
    is_solid: bool,
) -> bool {
    let role = roles.layer_role(layer).map(|rated| rated.role);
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
        && roles.scan.map.tilesets.iter().any(is_tall)
        && (grid.orientation != Orientation::Orthogonal || !would_cover_all(layer))
}

/// Whether a collision layer is drawn with tiles that are not meant to be seen.
fn only_marks_collision(roles: &RoleAssignment<'_>, layer: &ScannedLayer<'_>) -> bool {
    let Some(cells) = layer.cells() else {
        return false;
    };
    if roles.layer_role(layer) != Some(RatedRole::new(Role::Solid, Confidence::Strong)) {
        return false;
    }
    let is_art = |other: &&ScannedLayer<'_>| other.flat.visible && !other.is_object_layer();
    let has_other_art = roles.scan.layers.iter().filter(is_art).nth(1).is_some();
    has_other_art
        && (layer.flat.opacity < FADED_OPACITY || holds_only_marker_tiles(roles.scan.map, cells))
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
