//! What is known about a map before any reading is tried.

use std::sync::Arc;

use super::appearance::TileAppearances;
use super::folder::MapFolder;
use super::play_area::PlayArea;
use super::role::Role;
use super::scan::MapScan;
use super::settings::LevelSettings;
use crate::base::Diagnostic;
use crate::content::model::map::Map;
use crate::game::classes::read_definitions;
use crate::game::plan::{ClassDefinition, Overrides};

/// Trying a map with more cells or objects than these would delay it too long.
const MAX_TRIED_CELLS: u64 = 1 << 18;
const MAX_TRIED_OBJECTS: usize = 5000;

/// What the map says, and what its names and pictures suggest. It is the same for every reading.
#[derive(Clone, Copy)]
pub(crate) struct PlanInput<'a> {
    pub map: &'a Arc<Map>,
    pub folder: &'a MapFolder<'a>,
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
    map: &Arc<Map>,
    folder: &MapFolder<'_>,
    is_foreign: bool,
    overrides: &Overrides,
    work: impl FnOnce(PlanInput<'_>) -> T,
) -> T {
    let (classes, class_diagnostics) = read_definitions(&map.sidecars);
    let settings = LevelSettings::read(map, &classes);
    let scan = MapScan::new(map, &settings, &classes, is_foreign.then_some(folder));
    let area = PlayArea::new(&scan);
    work(PlanInput {
        map,
        folder,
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
