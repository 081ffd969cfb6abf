//! The options of the rhythm mode.

mod change;
mod menu;
mod pages;
mod screen;
mod settings;

pub(crate) use screen::{RhythmOptionsRequest, RhythmOptionsScreen};
