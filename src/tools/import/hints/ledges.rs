//! Tells a layer of ledges from the art of a collision layer.

use crate::base::Rect;
use crate::engine::physics::{Surface, Terrain};
use crate::game::View;
use crate::tools::import::assignment::{RoleAssignment, SolidSources};
use crate::tools::import::fraction::fraction_true;
use crate::tools::import::geometry::build_geometry;
use crate::tools::import::input::PlanInput;
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::{HintId, HintTable, ScannedLayer};

const MAX_LAYERS: usize = 16;
/// How many tiles or objects of a layer are tested.
const MAX_SAMPLES: usize = 512;
/// A layer is not the art of the collision if that covers less than this fraction of it.
const UNCOVERED: f32 = 0.25;

/// `Platforms` beside real collision are its art if the collision covers them, and ledges of their own if not.
pub(crate) fn keep_uncovered_ledges(mut hints: HintTable, input: PlanInput<'_>) -> HintTable {
    for id in uncovered_ledges(&hints, input) {
        hints[id].meaning.confidence = Confidence::Normal;
    }
    hints
}

fn uncovered_ledges(hints: &HintTable, input: PlanInput<'_>) -> Vec<HintId> {
    let roles = RoleAssignment::new(input.scan, hints, View::Side, SolidSources::Best);
    let is_dropped_ledge = |layer: &&ScannedLayer<'_>| {
        let is_ledge = layer
            .hint
            .is_some_and(|id| hints[id].meaning.role == Role::OneWay);
        is_ledge && roles.layer_role(layer).is_none() && layer.is_on(input.area.grid)
    };
    let layers = input.scan.layers.iter();
    let dropped: Vec<_> = layers.filter(is_dropped_ledge).take(MAX_LAYERS).collect();
    if dropped.is_empty() {
        return Vec::new();
    }
    let geometry = build_geometry(&roles, None);
    dropped
        .into_iter()
        .filter(|layer| covered_fraction(layer, geometry.terrain(), input) < UNCOVERED)
        .filter_map(|layer| layer.hint)
        .collect()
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
