//! The options of the rhythm mode.

mod change;
mod menu;
mod screen;

pub(crate) use change::PreferenceChange;
pub(crate) use screen::{RhythmOptionsRequest, RhythmOptionsScreen};
