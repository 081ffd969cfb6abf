//! The note field, which is drawn in window pixels.
//!
//! Every position is worked out from the song's time, so any moment of a play can be shown.

mod board;
mod lane_art;
mod lane_notes;
mod layout;
mod long_note;
mod notes;
mod receptor;
mod view;

pub(crate) use layout::FieldLayout;
pub(crate) use notes::NoteField;
pub(crate) use view::PlayView;
