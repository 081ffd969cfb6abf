//! The order in which readings are tried.

use super::by_names::{named_reading, without_guessed_walls};
use super::named_solids::{has_ledge_shapes, has_named_ground};
use super::outer_wall::outer_wall;
use super::reading::Reading;
use super::terrain_layer::terrain_layers;
use super::tile_data::{
    bare_shapes, flagged_tiles, neighbours_tiles, shaped_tiles, unmarked_tiles,
};
use crate::game::View;
use crate::tools::import::input::PlanInput;
use crate::tools::import::role::Role;

/// How much more doubt each ground that is found has than the one before.
const NEXT_GROUND_DOUBT: f32 = 0.7;
/// The doubt of a ground that is found beside one that is named.
const MORE_GROUND_DOUBT: f32 = 1.0;
/// The doubt of the names alone, if they give no ground.
const NO_GROUND_DOUBT: f32 = 2.5;
/// The same for a map with a start, which is a level and not only a picture.
const BARE_LEVEL_DOUBT: f32 = 4.5;
/// The doubt of believing no guessed wall. No trial can outweigh it, so this is only for a map with no room to start.
const NO_WALLS_DOUBT: f32 = 100.0;

/// A reading, and how much speaks against it before it is tried.
pub(crate) struct Candidate<'a> {
    pub reading: Reading<'a>,
    pub doubt: f32,
}

/// The readings for one view, the likeliest first.
pub(crate) fn likely_readings(input: PlanInput<'_>, view: View) -> Vec<Candidate<'_>> {
    let named = named_reading(input, view);
    let mut candidates = Vec::new();
    let mut add = |reading, doubt| candidates.push(Candidate { reading, doubt });
    if has_named_ground(&named) {
        add(named.clone(), 0.0);
        // What is named may be only a part of the ground, which the trial can tell.
        if view == View::Side && input.can_try() && input.may_guess(Role::Solid) {
            for reading in [bare_shapes(&named), terrain_layers(input, &named)].concat() {
                add(reading, MORE_GROUND_DOUBT);
            }
        }
    } else {
        for (rank, reading) in find_grounds(input, &named).into_iter().enumerate() {
            add(reading, rank as f32 * NEXT_GROUND_DOUBT);
        }
        add(named.clone(), doubt_without_ground(&named));
    }
    if view == View::Top {
        add(without_guessed_walls(&named), NO_WALLS_DOUBT);
    }
    candidates
}

fn doubt_without_ground(named: &Reading<'_>) -> f32 {
    let mut hints = named.applied_hints();
    if hints.any(|hint| hint.meaning.role == Role::Start) {
        BARE_LEVEL_DOUBT
    } else {
        NO_GROUND_DOUBT
    }
}

/// The reading `named` with each thing that may be its ground, the surest first.
fn find_grounds<'a>(input: PlanInput<'a>, named: &Reading<'a>) -> Vec<Reading<'a>> {
    if !input.may_guess(Role::Solid) {
        return Vec::new();
    }
    let mut found = vec![shaped_tiles(named)];
    if named.view == View::Side {
        found.extend(bare_shapes(named));
        found.push(neighbours_tiles(input, named));
        found.extend(terrain_layers(input, named));
    } else if !input.settings.flight {
        found.extend(bare_shapes(named));
        found.push(unmarked_tiles(input, named));
        found.extend(flagged_tiles(input, named));
        found.push(neighbours_tiles(input, named));
        found.extend(outer_wall(input, named));
    }
    found.retain(Reading::has_found_ground);
    // Only a trial can tell whether ledges that are drawn as shapes are all the ground there is.
    if input.can_try() && has_ledge_shapes(named) {
        found.insert(0, named.clone());
    }
    found
}
