//! What the other maps of a game show. They share their view, the roles of their tiles and their hero.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::game::View;
use crate::game::plan::LevelPlan;

/// For each tile that a map uses, whether it is solid wherever it is used. A tile is known by its tileset's picture and
/// its id there.
pub(crate) type TileSolidity = FxHashMap<(PathBuf, u32), bool>;

/// Another map of the same game.
pub(crate) struct Neighbour {
    /// Its plan, with no trial.
    pub plan: Arc<LevelPlan>,
    /// What the clues to its view add up to: above zero for the side.
    pub side_score: f32,
    /// As its names give them in that view. It is empty if nothing in it is named as solid.
    pub tiles: TileSolidity,
    /// Whether only a trial can tell how high its hero jumps.
    pub has_unknown_jump: bool,
}

impl Neighbour {
    /// The view that its clues add up to.
    pub(crate) fn likely_view(&self) -> View {
        if self.side_score > 0.0 {
            View::Side
        } else {
            View::Top
        }
    }
}

/// A map's neighbours, which are studied only if somebody asks.
pub(crate) struct NeighbourList<'a> {
    study: &'a dyn Fn() -> Vec<Neighbour>,
    studied: OnceCell<Vec<Neighbour>>,
}

impl<'a> NeighbourList<'a> {
    pub(crate) fn new(study: &'a dyn Fn() -> Vec<Neighbour>) -> Self {
        let studied = OnceCell::new();
        Self { study, studied }
    }

    /// For a map that is taken by itself.
    pub(crate) fn none() -> Self {
        Self::new(&Vec::new)
    }

    pub(crate) fn all(&self) -> &[Neighbour] {
        self.studied.get_or_init(self.study)
    }
}
