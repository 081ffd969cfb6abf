//! The options of the rhythm mode.

mod change;
mod field_settings;
mod menu;
mod pages;
mod preview;
mod screen;
mod settings;

pub(crate) use screen::{RhythmOptionsRequest, RhythmOptionsScreen};
