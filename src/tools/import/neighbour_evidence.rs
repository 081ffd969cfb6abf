//! What the other maps of a game say about this one. They share their view, the roles of their tiles and their hero.

use std::cell::OnceCell;
use std::sync::Arc;

use super::authorship::is_foreign;
use super::folder::{MapFolder, tile_identity};
use super::input::{PlanInput, with_input};
use super::readings::{KnownTiles, named_reading};
use super::role::Role;
use super::scan::distinct_tiles;
use super::view::choose_view;
use crate::content::formats::MemoryFiles;
use crate::content::model::map::{Gid, Map};
use crate::game::View;
use crate::game::plan::Overrides;

/// How many maps are asked.
const MAX_MAPS: usize = 3;

/// The nearest maps of the same game.
pub(crate) struct NeighbourEvidence<'a> {
    /// None where a neighbour is planned, since that must not ask its own neighbours in turn.
    folder: Option<&'a MapFolder<'a>>,
    maps: OnceCell<Vec<Arc<Map>>>,
}

impl<'a> NeighbourEvidence<'a> {
    pub(crate) fn new(folder: &'a MapFolder<'a>) -> Self {
        Self {
            folder: Some(folder),
            maps: OnceCell::new(),
        }
    }

    /// For a map that is taken by itself.
    pub(crate) fn nobody() -> Self {
        Self {
            folder: None,
            maps: OnceCell::new(),
        }
    }

    /// Calls `question` for each of those maps, taken by itself.
    pub(crate) fn ask(&self, mut question: impl FnMut(PlanInput<'_>)) {
        let Some(folder) = self.folder else {
            return;
        };
        let nearest = || folder.maps_of_the_game().take(MAX_MAPS).collect();
        let no_files = MemoryFiles::default();
        let overrides = Overrides::default();
        for map in self.maps.get_or_init(nearest) {
            let is_foreign = is_foreign(folder.files, map);
            let alone = MapFolder::new(&no_files, map);
            with_input(map, &alone, is_foreign, &overrides, &mut question);
        }
    }

    /// The tiles that names or settings make solid in the neighbours with this view, and that are nowhere else there.
    pub(crate) fn solid_tiles(&self, view: View) -> KnownTiles {
        let mut solid = KnownTiles::default();
        let mut open = KnownTiles::default();
        self.ask(|input| {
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
}
