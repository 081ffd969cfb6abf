//! The reading that a map's names give in one view.

use super::art::{drop_art_from_above, drop_art_from_the_side};
use super::layer_corrections::correct_layer_hints;
use super::named_solids::{has_named_ground, has_real_collision, is_platform, solid_hints};
use super::reading::Reading;
use super::tile_data::shaped_tiles;
use crate::content::model::map::Gid;
use crate::game::View;
use crate::tools::import::input::PlanInput;
use crate::tools::import::role::{Confidence, Role};
use crate::tools::import::scan::{HintTarget, RoleHint, ScannedLayer};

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
        if input.may_guess(Role::Solid)
            && has_named_ground(&reading)
            && !has_real_collision(&reading)
        {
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
