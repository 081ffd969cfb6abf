//! The tiles that are walls in the other maps of a game.

use super::folder::tile_identity;
use super::neighbour_evidence::NeighbourEvidence;
use super::readings::{KnownTiles, named_reading};
use super::role::Role;
use super::scan::distinct_tiles;
use super::view::choose_view;
use crate::content::model::map::Gid;
use crate::game::View;

/// The tiles that names or settings make solid in the neighbours with this view, and that are nowhere else there.
pub(crate) fn solid_tiles(neighbours: &NeighbourEvidence<'_>, view: View) -> KnownTiles {
    let mut solid = KnownTiles::default();
    let mut open = KnownTiles::default();
    neighbours.ask(|input| {
        if choose_view(input, &NeighbourEvidence::nobody()).view != view {
            return;
        }
        let reading = named_reading(input, view);
        let mut own_solid = Vec::new();
        let mut own_open = Vec::new();
        for layer in &input.area.tile_layers {
            for gid in distinct_tiles(layer.cells).into_iter().map(Gid) {
                let role = reading.role_in(layer.scanned, input.scan.tile_hint(gid), gid);
                if role.is_some_and(|rated| rated.role == Role::Solid) {
                    own_solid.extend(tile_identity(input.map, gid));
                } else {
                    own_open.extend(tile_identity(input.map, gid));
                }
            }
        }
        // A map with nothing solid knows no more than this one.
        if !own_solid.is_empty() {
            solid.extend(own_solid);
            open.extend(own_open);
        }
    });
    solid.retain(|tile| !open.contains(tile));
    solid
}
