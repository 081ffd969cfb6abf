//! The reading that a map's names give in one view.

use super::layer_corrections::correct_layer_hints;
use super::tile_data::shaped_tiles;
use crate::base::Rect;
use crate::content::model::map::Gid;
use crate::engine::physics::{Surface, Terrain};
use crate::game::View;
use crate::tools::import::fraction::fraction_true;
use crate::tools::import::geometry::build_geometry;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary;
use crate::tools::import::reading::Reading;
use crate::tools::import::role::{Confidence, RatedRole, Role};
use crate::tools::import::scan::{HintTarget, RoleHint, ScannedLayer, TileFilter};

const MAX_LAYERS: usize = 16;
/// How many tiles or objects of a layer are tested.
const MAX_SAMPLES: usize = 512;
/// A layer is not the art of the collision if that covers less than this fraction of it.
const UNCOVERED: f32 = 0.25;

/// What the names alone say. Beside real collision, some of them are taken for art.
pub(crate) fn named_reading(input: PlanInput<'_>, view: View) -> Reading<'_> {
    let mut reading = read_names(input, view);
    if has_real_collision(&reading) {
        drop_art(&mut reading, input);
    }
    make_lone_platforms_solid(&mut reading);
    if input.is_foreign {
        free_the_foreground(&mut reading);
    }
    // From above, trees with collision shapes block the way beside a layer of walls.
    if view == View::Top && has_named_ground(&reading) && !has_real_collision(&reading) {
        reading = shaped_tiles(&reading).added_to(&reading);
    }
    reading
}

/// The reading that takes no name for art.
pub(super) fn reading_of_all_names(input: PlanInput<'_>, view: View) -> Reading<'_> {
    let mut reading = read_names(input, view);
    make_lone_platforms_solid(&mut reading);
    reading
}

fn read_names(input: PlanInput<'_>, view: View) -> Reading<'_> {
    let mut hints = correct_layer_hints(input.scan, input.area);
    for hint in hints.iter_mut() {
        hint.is_believed &= is_wanted(hint, &input.scan.listed_roles, view);
    }
    let mut reading = Reading::new(input.scan, view, hints);
    if view == View::Side {
        stand_on_bridges(&mut reading);
    } else if input.is_foreign {
        settle_water_and_bridges(&mut reading);
    }
    reading
}

/// The same reading with only the walls that the designer has stated.
pub(super) fn without_guessed_walls<'a>(reading: &Reading<'a>) -> Reading<'a> {
    let mut reading = reading.clone();
    for hint in reading.hints.iter_mut() {
        if hint.is_guess() && hint.meaning.role.is_footing() {
            hint.is_believed = false;
        }
    }
    reading
}

/// Whether the map says what collides, apart from its art.
pub(super) fn has_real_collision(reading: &Reading<'_>) -> bool {
    solid_hints(reading).any(|hint| match hint.meaning.confidence {
        Confidence::Weak | Confidence::Assigned => false,
        Confidence::Normal => {
            reading.view == View::Top
                && (hint.target == HintTarget::Objects || hint.is_about_shapes)
        }
        Confidence::Stated => hint.target != HintTarget::Objects,
        Confidence::Strong | Confidence::Listed => true,
    })
}

/// Whether a name gives the main mass of the level. From the side, crates and obstacles only stand on it.
pub(super) fn has_named_ground(reading: &Reading<'_>) -> bool {
    solid_hints(reading).any(|hint| match hint.meaning.confidence {
        Confidence::Weak | Confidence::Normal => {
            reading.view == View::Top || !vocabulary::is_prop(&hint.name)
        }
        Confidence::Strong | Confidence::Stated | Confidence::Listed => true,
        Confidence::Assigned => hint.target == HintTarget::Layer,
    })
}

fn solid_hints<'r>(reading: &'r Reading<'_>) -> impl Iterator<Item = &'r RoleHint> {
    let hints = reading.applied_hints();
    hints.filter(|hint| hint.meaning.role == Role::Solid)
}

/// False for a hint about the other view, and for a guess that a list in the settings replaces.
fn is_wanted(hint: &RoleHint, listed_roles: &[Role], view: View) -> bool {
    if hint.meaning.only_in == Some(view.flipped()) {
        return false;
    }
    // Platforms and bridges may turn out to be the ground, so a list of solids replaces those guesses too.
    let may_be_ground = is_platform(hint) || hint.meaning.role == Role::Bridge;
    let is_listed = listed_roles.contains(&hint.meaning.role)
        || (may_be_ground && listed_roles.contains(&Role::Solid));
    !hint.is_guess() || !is_listed
}

fn is_platform(hint: &RoleHint) -> bool {
    hint.role() == Some(RatedRole::new(Role::OneWay, Confidence::Weak))
}

/// `Platforms` beside some other ground are ledges. Alone, they are the ground.
fn make_lone_platforms_solid(reading: &mut Reading<'_>) {
    if has_named_ground(reading) {
        return;
    }
    for hint in reading.hints.iter_mut().filter(|hint| is_platform(hint)) {
        hint.meaning.role = Role::Solid;
    }
}

/// Makes solid tiles passable in a foreground layer, if another layer has solid tiles too. A game mostly applies such
/// a property to one layer, and the same tiles in front of the hero are the tops of things.
fn free_the_foreground(reading: &mut Reading<'_>) {
    let scan = reading.scan;
    let has_solid_tiles = |layer: &&ScannedLayer<'_>| {
        let hints = layer.notable_tiles.iter();
        let mut hints = hints.filter_map(|&number| scan.tile_hint(Gid(number)));
        hints.any(|id| reading.hints[id].meaning.role == Role::Solid)
    };
    let is_scenery = |layer: &ScannedLayer<'_>| {
        let role = reading.layer_role(layer);
        role.is_some_and(|rated| rated.role.is_scenery())
    };
    if scan.layers.iter().filter(has_solid_tiles).all(is_scenery) {
        return;
    }
    for hint in reading.hints.iter_mut().filter(|hint| hint.is_guess()) {
        if hint.meaning.role == Role::Foreground && hint.target == HintTarget::Layer {
            hint.meaning.confidence = Confidence::Strong;
        }
    }
}

/// From the side, a bridge is only something to stand on.
fn stand_on_bridges(reading: &mut Reading<'_>) {
    for hint in reading.hints.iter_mut() {
        if hint.meaning.role == Role::Bridge {
            hint.meaning.role = if hint.is_guess() {
                Role::Solid
            } else {
                Role::OneWay
            };
        }
    }
}

/// From above, shapes that are drawn around water block the way if the walls are shapes too. A collision layer leaves
/// its own gaps for bridges.
fn settle_water_and_bridges(reading: &mut Reading<'_>) {
    let has_wall_shapes = solid_hints(reading).any(|hint| hint.is_about_shapes);
    let has_collision_layer = solid_hints(reading).any(|hint| {
        hint.target == HintTarget::Layer && hint.meaning.confidence >= Confidence::Strong
    });
    for hint in reading.hints.iter_mut().filter(|hint| hint.is_guess()) {
        match hint.meaning.role {
            Role::Water if has_wall_shapes && hint.is_about_shapes => {
                hint.meaning.role = Role::Solid;
            }
            Role::Bridge if has_collision_layer => hint.is_believed = false,
            _ => {}
        }
    }
}

/// Beside real collision, a layer such as `Ground` is only art. Shapes are never art, and nor is ground that the
/// collision does not cover.
fn drop_art(reading: &mut Reading<'_>, input: PlanInput<'_>) {
    let is_sure = solid_hints(reading).any(|hint| hint.meaning.confidence >= Confidence::Strong);
    // From above, beside a sure word, a shape such as `house` only names a place.
    let keeps_shapes = reading.view == View::Side || !is_sure;
    for hint in reading.hints.iter_mut() {
        let is_weak = hint.meaning.confidence == Confidence::Weak;
        if is_weak && hint.meaning.role.is_footing() && !(keeps_shapes && hint.is_about_shapes) {
            hint.is_believed = false;
        }
    }
    if reading.view == View::Side && input.may_guess(Role::Solid) {
        keep_uncovered_ground(reading, input);
    }
}

/// Believes again in the platforms that the collision does not cover. It does so for layers such as `Ground` only if it
/// covers none of them, since those of one map are all art or all ground.
fn keep_uncovered_ground(reading: &mut Reading<'_>, input: PlanInput<'_>) {
    // Shapes are drawn to cover all the ground, but a layer of tiles may be a part of it.
    let may_lack_ground =
        input.is_foreign && !solid_hints(reading).any(|hint| hint.is_about_shapes);
    let mut platforms = Vec::new();
    let mut grounds = Vec::new();
    for layer in input
        .scan
        .layers
        .iter()
        .filter(|layer| layer.is_on(input.area.grid))
    {
        let Some(id) = layer.hint.filter(|&id| !reading.hints[id].is_believed) else {
            continue;
        };
        let hint = &reading.hints[id];
        match hint.meaning.role {
            Role::OneWay if input.may_guess(Role::OneWay) => platforms.push((layer, id)),
            Role::Solid if may_lack_ground && is_named_as_ground(hint) => grounds.push((layer, id)),
            _ => {}
        }
    }
    if platforms.is_empty() && grounds.is_empty() {
        return;
    }
    platforms.truncate(MAX_LAYERS);
    grounds.truncate(MAX_LAYERS);
    let geometry = build_geometry(reading, None);
    let is_uncovered = |layer| covered_fraction(layer, geometry.terrain(), input) < UNCOVERED;
    platforms.retain(|&(layer, _)| is_uncovered(layer));
    if !grounds.iter().all(|&(layer, _)| is_uncovered(layer)) {
        grounds.clear();
    }
    for (_, id) in platforms.into_iter().chain(grounds) {
        reading.hints[id].is_believed = true;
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
