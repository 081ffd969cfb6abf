//! The song select screen: a list of songs, with the selected song's difficulties and scores beside it.

mod details;
mod dialog;
mod request;
mod screen;
mod song_row;

pub(crate) use details::SongSelectView;
pub(crate) use request::SongSelectRequest;
pub(crate) use screen::SongSelectScreen;
