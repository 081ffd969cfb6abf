//! Lists the likely readings of a map: what its names say, and then each other thing that might be its ground.

mod by_names;
mod finders;
mod ground;
mod layer_corrections;
mod outer_wall;
mod sky;
mod terrain_layer;
mod tile_data;

use self::by_names::{
    has_named_ground, has_real_collision, reading_of_all_names, without_guessed_walls,
};
use self::finders::find_grounds;
use super::input::PlanInput;
use super::reading::Reading;
use super::role::Role;
use crate::game::View;

pub(crate) use self::by_names::named_reading;
pub(crate) use self::ground::KnownTiles;

/// The doubt of believing that what is named like a ground is solid, beside real collision.
const ART_DOUBT: f32 = 1.0;
/// The doubt of another ground beside one that is named.
const SECOND_GROUND_DOUBT: f32 = 2.5;
/// How much more doubt each ground that is found has than the one before.
const NEXT_GROUND_DOUBT: f32 = 0.7;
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

impl<'a> Candidate<'a> {
    fn new(reading: Reading<'a>, doubt: f32) -> Self {
        Self { reading, doubt }
    }
}

/// The readings for one view, the likeliest first. Most maps need only one, so a ground is looked for only when the
/// readings before it have been used.
pub(crate) fn likely_readings<'a>(
    input: PlanInput<'a>,
    view: View,
    known_tiles: &dyn Fn() -> KnownTiles,
) -> impl Iterator<Item = Candidate<'a>> {
    let named = named_reading(input, view);
    let has_ground = has_named_ground(&named);

    let mut first = Vec::new();
    if has_ground {
        first.push(Candidate::new(named.clone(), 0.0));
    }
    if view == View::Side && has_real_collision(&named) {
        first.push(Candidate::new(reading_of_all_names(input, view), ART_DOUBT));
    }

    let mut last = Vec::new();
    if !has_ground {
        let has_start = named
            .applied_hints()
            .any(|hint| hint.meaning.role == Role::Start);
        let doubt = if has_start {
            BARE_LEVEL_DOUBT
        } else {
            NO_GROUND_DOUBT
        };
        last.push(Candidate::new(named.clone(), doubt));
    }
    if view == View::Top {
        last.push(Candidate::new(
            without_guessed_walls(&named),
            NO_WALLS_DOUBT,
        ));
    }

    let first_doubt = if has_ground { SECOND_GROUND_DOUBT } else { 0.0 };
    let doubts = (0..).map(move |rank| first_doubt + rank as f32 * NEXT_GROUND_DOUBT);
    let found = find_grounds(input, named, known_tiles).zip(doubts);
    let found = found.map(|(reading, doubt)| Candidate::new(reading, doubt));
    first.into_iter().chain(found).chain(last)
}
