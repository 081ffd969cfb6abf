//! What is known about a map before any view is tried.

use super::appearance::TileAppearances;
use super::play_area::PlayArea;
use super::scan::MapScan;
use super::settings::LevelSettings;
use crate::game::plan::Overrides;

/// The output of the first passes, which is the same for every candidate.
#[derive(Clone, Copy)]
pub(crate) struct PlanInput<'a> {
    pub overrides: &'a Overrides,
    pub settings: &'a LevelSettings<'a>,
    pub scan: &'a MapScan<'a>,
    pub area: &'a PlayArea<'a>,
    pub appearances: &'a TileAppearances<'a>,
}
