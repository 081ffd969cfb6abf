//! The reading that a map's names give in one view.

use super::layer_corrections::correct_layer_hints;
use super::reading::Reading;
use super::tile_data::shaped_tiles;
use crate::base::Rect;
use crate::content::model::map::Gid;
use crate::engine::physics::{Surface, Terrain};
use crate::game::View;
use crate::tools::import::fraction::fraction_true;
use crate::tools::import::geometry::build_geometry;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary;
use crate::tools::import::role::{Confidence, RatedRole, Role};
use crate::tools::import::scan::{HintTarget, RoleHint, ScannedLayer, TileFilter};

const MAX_LAYERS: usize = 16;
/// How many tiles or objects of a layer are tested.
const MAX_SAMPLES: usize = 512;
/// A layer is the art of the collision if that covers this fraction of it.
const COVERED: f32 = 0.25;

/// What the names alone say. Beside real collision, some of them are taken for art.
pub(crate) fn named_reading(input: PlanInput<'_>, view: View) -> Reading<'_> {
    let mut hints = correct_layer_hints(input.scan, input.area);
    for hint in hints.iter_mut() {
        hint.is_believed &= is_wanted(hint, &input.scan.listed_roles, view);
    }
    let mut reading = Reading::new(input.scan, view, hints);
    if view == View::Side {
        stand_on_bridges(&mut reading);
        drop_art_from_the_side(&mut reading, input);
        make_lone_platforms_solid(&mut reading);
    } else {
        if input.is_foreign {
            settle_water_and_bridges(&mut reading);
        }
        drop_art_from_above(&mut reading);
        // Trees with collision shapes block the way beside a layer of walls.
        if has_named_ground(&reading) && !has_real_collision(&reading) {
            reading = shaped_tiles(&reading);
        }
    }
    if input.is_foreign {
        free_the_foreground(&mut reading);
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
fn has_real_collision(reading: &Reading<'_>) -> bool {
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

/// Whether there are shapes to stand on that can be jumped through.
pub(super) fn has_ledge_shapes(reading: &Reading<'_>) -> bool {
    let mut hints = reading.applied_hints();
    hints.any(|hint| hint.meaning.role == Role::OneWay && hint.is_about_shapes)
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

/// Whether a hint rests on a word such as `ground`, which may only name the art.
fn may_name_art(hint: &RoleHint) -> bool {
    hint.meaning.confidence == Confidence::Weak && hint.meaning.role.is_footing()
}

/// Beside real collision, a layer such as `Walls` is only art. Beside a sure word, a shape such as `house` only names
/// a place.
fn drop_art_from_above(reading: &mut Reading<'_>) {
    if !has_real_collision(reading) {
        return;
    }
    let is_sure = solid_hints(reading).any(|hint| hint.meaning.confidence >= Confidence::Strong);
    for hint in reading.hints.iter_mut().filter(|hint| may_name_art(hint)) {
        hint.is_believed &= hint.is_about_shapes && !is_sure;
    }
}

/// A layer such as `Ground` is only art if real collision or shapes cover it. Shapes are never art.
fn drop_art_from_the_side(reading: &mut Reading<'_>, input: PlanInput<'_>) {
    let has_collision = has_real_collision(reading);
    let has_solid_shapes = solid_hints(reading).any(|hint| hint.is_about_shapes);
    let has_shapes = input.is_foreign && (has_solid_shapes || has_ledge_shapes(reading));
    if !has_collision && !has_shapes {
        return;
    }
    let mut without_art = reading.clone();
    for hint in without_art
        .hints
        .iter_mut()
        .filter(|hint| may_name_art(hint))
    {
        hint.is_believed &= hint.is_about_shapes;
    }
    // Real collision may leave out the platforms. If it is made of tiles, it may be only a part of the ground.
    let may_lack_ground = input.is_foreign && !has_solid_shapes;
    let may_be_left_out = |hint: &RoleHint| {
        !has_collision || is_platform(hint) || (may_lack_ground && is_named_as_ground(hint))
    };
    let mut doubtful = Vec::new();
    for layer in input
        .scan
        .layers
        .iter()
        .filter(|layer| layer.is_on(input.area.grid))
    {
        if let Some(id) = layer.hint
            && reading.hints[id].is_believed != without_art.hints[id].is_believed
            && may_be_left_out(&reading.hints[id])
        {
            doubtful.push((layer, id));
        }
    }
    if has_collision {
        *reading = without_art.clone();
    }
    if doubtful.is_empty() {
        return;
    }
    let geometry = build_geometry(&without_art, None);
    for (layer, id) in doubtful.into_iter().take(MAX_LAYERS) {
        reading.hints[id].is_believed =
            covered_fraction(layer, geometry.terrain(), input) < COVERED;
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
