//! The hints for each view.

use std::cell::OnceCell;

use super::ground::add_missing_ground;
use super::ledges::keep_uncovered_ledges;
use crate::game::View;
use crate::tools::import::input::PlanInput;
use crate::tools::import::scan::HintTable;

/// The hints for each view. Most maps need only one view, so each table is made when it is first asked for.
pub(crate) struct HintsByView<'a> {
    input: PlanInput<'a>,
    common: HintTable,
    side: OnceCell<HintTable>,
    top: OnceCell<HintTable>,
}

impl<'a> HintsByView<'a> {
    /// `common` holds the hints that both views start from.
    pub(crate) fn new(input: PlanInput<'a>, common: HintTable) -> Self {
        Self {
            input,
            common,
            side: OnceCell::new(),
            top: OnceCell::new(),
        }
    }

    pub(crate) fn for_view(&self, view: View) -> &HintTable {
        match view {
            View::Side => self.side.get_or_init(|| self.side_hints()),
            View::Top => self.top.get_or_init(|| self.top_hints()),
        }
    }

    fn side_hints(&self) -> HintTable {
        let hints = keep_uncovered_ledges(self.common.clone(), self.input);
        add_missing_ground(hints, self.input, View::Side)
    }

    fn top_hints(&self) -> HintTable {
        // A ship in free flight needs no walls.
        if self.input.settings.flight {
            return self.common.clone();
        }
        add_missing_ground(self.common.clone(), self.input, View::Top)
    }
}
