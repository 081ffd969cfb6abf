//! The screen of a Taiko chart: a drum, and one track on which the notes come from the right.
//!
//! Every position is worked out from the song's time and the judge, so any moment of a play can be shown.

mod layout;
mod notes;
mod screen;
mod sprite;

pub(crate) use screen::{show, space_below_track};
