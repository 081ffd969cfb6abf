//! The options of the rhythm mode.

mod change;
mod menu;
mod screen;

pub use change::PreferenceChange;
pub use screen::{RhythmOptionsRequest, RhythmOptionsScreen};
