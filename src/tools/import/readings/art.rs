//! Tells a layer that is only the picture of the ground from one that is the ground.

use super::named_solids::{has_ledge_shapes, has_real_collision, is_platform, solid_hints};
use super::reading::Reading;
use crate::base::Rect;
use crate::engine::physics::{Surface, Terrain};
use crate::game::View;
use crate::tools::import::fraction::fraction_true;
use crate::tools::import::geometry::build_geometry;
use crate::tools::import::input::PlanInput;
use crate::tools::import::role::Confidence;
use crate::tools::import::scan::{HintId, RoleHint, ScannedLayer, TileFilter};

const MAX_LAYERS: usize = 16;
/// How many tiles or objects of a layer are tested.
const MAX_SAMPLES: usize = 4096;
/// A layer is the art of the collision if that covers this fraction of it.
const COVERED: f32 = 0.25;

/// Whether a hint rests on a word such as `ground`, which may only name the art.
fn may_name_art(hint: &RoleHint) -> bool {
    hint.meaning.confidence == Confidence::Weak && hint.meaning.role.is_footing()
}

/// Beside real collision, a layer such as `Walls` is only art. Beside a sure word, a shape such as `house` only names
/// a place.
pub(super) fn drop_art_from_above(reading: &mut Reading<'_>) {
    if !has_real_collision(reading) {
        return;
    }
    let is_sure = solid_hints(reading).any(|hint| hint.meaning.confidence >= Confidence::Strong);
    for hint in reading.hints.iter_mut().filter(|hint| may_name_art(hint)) {
        hint.is_believed &= hint.is_about_shapes && !is_sure;
    }
}

/// A layer such as `Ground` is only art if real collision or shapes cover it. Shapes are never art.
pub(super) fn drop_art_from_the_side(reading: &mut Reading<'_>, input: PlanInput<'_>) {
    let has_solid_shapes = solid_hints(reading).any(|hint| hint.is_about_shapes);
    let mut layers = layers_that_may_be_art(reading, input);
    if has_real_collision(reading) {
        // Real collision may leave out the platforms. If it is made of tiles, it may be only a part of the ground.
        let may_lack_ground = input.is_foreign && !has_solid_shapes;
        layers.retain(|&(_, id)| {
            let hint = &reading.hints[id];
            is_platform(hint) || (may_lack_ground && is_named_as_ground(hint))
        });
        *reading = without_art(reading);
        believe_if_uncovered(reading, &layers, input);
    } else if input.is_foreign && (has_solid_shapes || has_ledge_shapes(reading)) {
        believe_if_uncovered(reading, &layers, input);
    }
}

fn may_be_art(hint: &RoleHint) -> bool {
    may_name_art(hint) && !hint.is_about_shapes
}

fn layers_that_may_be_art<'a>(
    reading: &Reading<'_>,
    input: PlanInput<'a>,
) -> Vec<(&'a ScannedLayer<'a>, HintId)> {
    let mut layers = Vec::new();
    for layer in &input.scan.layers {
        if let Some(id) = layer.hint
            && layer.is_on(input.area.grid)
            && reading.hints[id].is_believed
            && may_be_art(&reading.hints[id])
        {
            layers.push((layer, id));
        }
    }
    layers
}

fn without_art<'a>(reading: &Reading<'a>) -> Reading<'a> {
    let mut reading = reading.clone();
    for hint in reading.hints.iter_mut().filter(|hint| may_be_art(hint)) {
        hint.is_believed = false;
    }
    reading
}

/// Believes the hint of each of `layers` only if the level's other solids leave most of that layer bare.
fn believe_if_uncovered(
    reading: &mut Reading<'_>,
    layers: &[(&ScannedLayer<'_>, HintId)],
    input: PlanInput<'_>,
) {
    if layers.is_empty() {
        return;
    }
    let geometry = build_geometry(input, &without_art(reading), None);
    for &(layer, id) in layers.iter().take(MAX_LAYERS) {
        let covered = covered_fraction(layer, geometry.terrain(), input);
        reading.hints[id].is_believed = covered < COVERED;
    }
}

/// From the side, `Walls` is often the art behind a level, and a layer with its sky painted in always is.
fn is_named_as_ground(hint: &RoleHint) -> bool {
    hint.meaning.only_in == Some(View::Side) && hint.filter == TileFilter::All
}

/// The fraction of a layer's tiles or objects that overlap something to stand on.
fn covered_fraction(layer: &ScannedLayer<'_>, terrain: &Terrain, input: PlanInput<'_>) -> f32 {
    let is_covered =
        |area: Rect| terrain.touches(area.covering_pixels(), Surface::SOLID | Surface::ONE_WAY);
    if let Some(cells) = layer.cells() {
        let boxes = cells.iter().map(|(cell, _)| input.area.cell_box(cell));
        fraction_true(boxes.take(MAX_SAMPLES).map(is_covered))
    } else {
        let map = input.scan.map;
        let boxes = layer
            .objects()
            .map(|(object, _)| map.object_box(object, input.area.grid));
        fraction_true(boxes.take(MAX_SAMPLES).map(is_covered))
    }
}
