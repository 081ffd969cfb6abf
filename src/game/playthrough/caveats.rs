//! What keeps an attempt from setting a best time.

use bitflags::bitflags;

use super::LevelChoice;
use crate::game::plan::Overrides;

bitflags! {
    /// Why an attempt is not a plain one. Any of these rules out a best time.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Caveats: u8 {
        /// An assist was on.
        const ASSISTED = 1;
        /// A room changed under the hero.
        const EDITED = 2;
        /// A bell opened its door without its song.
        const SKIPPED_SONG = 4;
        /// It did not use the level's own start or view.
        const SHORTCUT = 8;
        /// A room was played with edits that are in no file, so a win is not recorded at all.
        const UNSAVED = 16;
    }
}

impl Caveats {
    pub(super) fn at_start(choice: &LevelChoice) -> Self {
        if !choice.unsaved_edits.is_empty() {
            Self::UNSAVED | Self::SHORTCUT
        } else if choice.overrides_in_force() == Overrides::default() {
            Self::empty()
        } else {
            Self::SHORTCUT
        }
    }
}
