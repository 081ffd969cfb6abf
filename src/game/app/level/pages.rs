//! Counts a level's pages, and saves each as soon as the hero takes it, so that it is kept without a win.

use crate::content::model::pages::PageSet;
use crate::game::app::Services;
use crate::game::playthrough::{Caveats, Playthrough};

#[derive(Default)]
pub(crate) struct PageKeeper {
    /// The progress key of the level. None if the play is kept apart from the player's saves.
    pub level: Option<String>,
    /// The pages that the level is known to have. Each room that is entered adds its own.
    pub known: PageSet,
    /// Those that the player has.
    pub found: PageSet,
}

impl PageKeeper {
    /// Saves the pages that have been taken since the last call.
    pub(crate) fn update(&mut self, playthrough: &mut Playthrough, services: &mut Services) {
        self.known = self.known.union(playthrough.level().pages_placed());
        let found = self.found.union(playthrough.level().pages_taken());
        if found == self.found {
            return;
        }
        self.found = found;
        if let Some(level) = self.level.clone()
            && !playthrough.caveats().contains(Caveats::SHORTCUT)
        {
            playthrough.set_pages_kept(found);
            services
                .progress
                .change(move |progress| progress.add_pages(&level, found));
        }
    }
}
