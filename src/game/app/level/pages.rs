//! Saves each page as soon as the hero takes it, so that it is kept even if the level is never won.

use crate::content::model::pages::PageSet;
use crate::game::app::Services;
use crate::game::playthrough::{Caveats, Playthrough};

pub(crate) struct PageKeeper {
    /// The progress key of the level.
    level: String,
    /// The pages of it that the player has.
    kept: PageSet,
}

impl PageKeeper {
    pub(crate) fn new(level: String, services: &Services) -> Self {
        Self {
            kept: services.progress.pages_of(&level),
            level,
        }
    }

    /// Saves the pages that have been taken since the last call.
    pub(crate) fn update(&mut self, playthrough: &mut Playthrough, services: &mut Services) {
        let kept = self.kept.union(playthrough.level().pages_taken());
        if kept == self.kept || playthrough.caveats().contains(Caveats::SHORTCUT) {
            return;
        }
        self.kept = kept;
        playthrough.set_pages_kept(kept);
        let level = self.level.clone();
        services
            .progress
            .change(move |progress| progress.add_pages(&level, kept));
    }
}
