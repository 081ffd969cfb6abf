//! The order in which a ground is looked for.

use super::by_names::has_named_ground;
use super::ground::{Ground, GroundSearch, KnownTiles};
use super::outer_wall::outer_wall;
use super::terrain_layer::terrain_layers;
use super::tile_data::{
    bare_shapes, flagged_tiles, neighbours_tiles, shaped_tiles, unmarked_tiles,
};
use crate::game::View;
use crate::tools::import::input::PlanInput;
use crate::tools::import::reading::Reading;
use crate::tools::import::role::Role;

/// Gives the grounds that one kind of evidence suggests, the likeliest first.
type GroundFinder = fn(&GroundSearch<'_, '_>) -> Vec<Ground>;

/// The reading `named` with each ground that is found added to it, the likeliest first.
pub(super) fn find_grounds<'a>(
    input: PlanInput<'a>,
    named: Reading<'a>,
    known_tiles: &dyn Fn() -> KnownTiles,
) -> impl Iterator<Item = Reading<'a>> {
    ground_finders(input, &named).iter().flat_map(move |find| {
        let search = GroundSearch {
            input,
            reading: &named,
            known_tiles,
        };
        let grounds = find(&search).into_iter();
        grounds
            .map(|ground| ground.added_to(&named))
            .collect::<Vec<_>>()
    })
}

/// The finders that are worth asking, the surest first.
fn ground_finders(input: PlanInput<'_>, named: &Reading<'_>) -> &'static [GroundFinder] {
    const BY_SHAPES: GroundFinder = |search| shaped_tiles(search.reading).if_any();
    match named.view {
        _ if !input.may_guess(Role::Solid) => &[],
        View::Top if has_named_ground(named) => &[],
        // A ship in free flight needs no walls.
        View::Top if input.settings.flight => &[BY_SHAPES],
        View::Top => &[
            BY_SHAPES,
            bare_shapes,
            unmarked_tiles,
            flagged_tiles,
            neighbours_tiles,
            outer_wall,
        ],
        View::Side => &[BY_SHAPES, bare_shapes, neighbours_tiles, terrain_layers],
    }
}
