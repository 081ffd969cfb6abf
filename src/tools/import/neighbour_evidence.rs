//! What the other maps of a game say about this one. They share their view, the roles of their tiles and their hero.

use std::cell::OnceCell;
use std::sync::Arc;

use super::authorship::is_foreign;
use super::folder::MapFolder;
use super::input::{PlanInput, with_input};
use crate::content::formats::MemoryFiles;
use crate::content::model::map::Map;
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
}
