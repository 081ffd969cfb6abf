//! All that the steps after the first are given.

use std::sync::Arc;

use super::appearance::TileAppearances;
use super::neighbours::NeighbourList;
use super::play_area::PlayArea;
use crate::base::Diagnostic;
use crate::content::model::map::Map;
use crate::game::classes::read_definitions;
use crate::game::plan::{ClassDefinition, Overrides};
use crate::tools::import::folder::MapFolder;
use crate::tools::import::links::MapLinks;
use crate::tools::import::role::Role;
use crate::tools::import::scan::MapScan;
use crate::tools::import::settings::LevelSettings;

/// Trying a map with more cells or objects than these would delay it too long.
const MAX_TRIED_CELLS: u64 = 1 << 18;
const MAX_TRIED_OBJECTS: usize = 5000;

/// What the map says, and what its names and pictures suggest. It is the same for every reading.
#[derive(Clone, Copy)]
pub(crate) struct PlanInput<'a> {
    pub map: &'a Arc<Map>,
    pub folder: &'a MapFolder<'a>,
    pub links: &'a MapLinks<'a>,
    pub neighbours: &'a NeighbourList<'a>,
    pub overrides: &'a Overrides,
    pub is_foreign: bool,
    pub classes: &'a [ClassDefinition],
    pub class_diagnostics: &'a [Diagnostic],
    pub settings: &'a LevelSettings<'a>,
    pub scan: &'a MapScan<'a>,
    pub area: &'a PlayArea<'a>,
    pub appearances: &'a TileAppearances<'a>,
}

impl PlanInput<'_> {
    /// False if a list in the settings says what has this role.
    pub(crate) fn may_guess(&self, role: Role) -> bool {
        !self.scan.listed_roles.contains(&role)
    }

    /// Whether guesses about this map are tried out. In a map made for us, what cannot be reached is the designer's
    /// mistake, and `check` has to tell of it.
    pub(crate) fn can_try(&self) -> bool {
        self.is_foreign
            && !self.settings.flight
            && !self.map.is_world()
            && self.area.cells.area() <= MAX_TRIED_CELLS
            && self.map.objects().nth(MAX_TRIED_OBJECTS).is_none()
    }
}

/// Reads a map's settings and names, and lends them to `work`.
pub(crate) fn with_input<T>(
    folder: &MapFolder<'_>,
    is_foreign: bool,
    neighbours: &NeighbourList<'_>,
    overrides: &Overrides,
    work: impl FnOnce(PlanInput<'_>) -> T,
) -> T {
    let map = folder.map;
    let (classes, class_diagnostics) = read_definitions(&map.sidecars);
    let settings = LevelSettings::read(map, &classes);
    let links = MapLinks::new(folder, is_foreign);
    let scan = MapScan::new(map, is_foreign, &settings, &classes, &links.all);
    let area = PlayArea::new(&scan);
    work(PlanInput {
        map,
        folder,
        links: &links,
        neighbours,
        overrides,
        is_foreign,
        classes: &classes,
        class_diagnostics: &class_diagnostics,
        settings: &settings,
        scan: &scan,
        area: &area,
        appearances: &TileAppearances::new(map),
    })
}
