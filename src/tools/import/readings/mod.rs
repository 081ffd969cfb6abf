//! Lists the likely readings of a map: what its names say, and then each other thing that might be its ground.

mod by_names;
mod ground;
mod layer_corrections;
mod outer_wall;
mod sky;
mod terrain_layer;
mod tile_data;

use self::by_names::{has_named_ground, has_real_collision, read_names};
use self::ground::{GroundFinder, ground_finders};
use super::input::PlanInput;
use super::reading::Reading;
use crate::game::View;

pub(crate) use self::ground::KnownTiles;

/// The doubt of believing that what is named like a ground is solid, beside real collision.
const ART_DOUBT: f32 = 1.0;
/// The doubt of another ground beside one that is named.
const SECOND_GROUND_DOUBT: f32 = 2.5;
/// How much more doubt each ground that is found has than the one before.
const NEXT_GROUND_DOUBT: f32 = 0.7;
/// The doubt of the names alone, if they give no ground.
const NO_GROUND_DOUBT: f32 = 2.5;
/// The doubt of believing no guessed wall. No trial can outweigh it, so this is only for a map with no room to start.
const NO_WALLS_DOUBT: f32 = 100.0;

/// A reading, and how much speaks against it before it is tried.
pub(crate) struct Candidate<'a> {
    pub reading: Reading<'a>,
    pub doubt: f32,
}

/// What the names alone say.
pub(crate) fn named_reading(input: PlanInput<'_>, view: View) -> Reading<'_> {
    let (_, by_names) = read_names(input, view);
    by_names
}

/// The readings for one view, the likeliest first. Most maps need only one, so each is made when it is asked for.
///
/// `known_tiles` gives the tiles that are solid in the map's neighbours.
pub(crate) fn likely_readings<'a>(
    input: PlanInput<'a>,
    view: View,
    known_tiles: &dyn Fn() -> KnownTiles,
) -> impl Iterator<Item = Candidate<'a>> {
    let (all_names, by_names) = read_names(input, view);
    let has_ground = has_named_ground(&by_names);
    let candidate = |reading: &Reading<'a>, doubt| Candidate {
        reading: reading.clone(),
        doubt,
    };

    let mut first = Vec::new();
    let mut last = Vec::new();
    let mut doubt = 0.0;
    let mut finders: &[GroundFinder] = ground_finders(input, view);
    if has_ground {
        first.push(candidate(&by_names, 0.0));
        doubt = SECOND_GROUND_DOUBT;
    } else {
        last.push(candidate(&by_names, NO_GROUND_DOUBT));
    }
    if view == View::Side && has_real_collision(&by_names) {
        first.push(candidate(&all_names, ART_DOUBT));
    }
    if view == View::Top {
        last.push(candidate(
            &by_names::without_guessed_walls(&by_names),
            NO_WALLS_DOUBT,
        ));
        if has_ground {
            finders = &[];
        }
    }

    let found = finders.iter().flat_map(move |find| {
        let grounds = find(&ground::GroundSearch {
            input,
            reading: &by_names,
            known_tiles,
        });
        let mut candidates = Vec::new();
        for ground in grounds {
            let reading = ground.added_to(&by_names);
            candidates.push(Candidate { reading, doubt });
            doubt += NEXT_GROUND_DOUBT;
        }
        candidates
    });
    first.into_iter().chain(found).chain(last)
}
