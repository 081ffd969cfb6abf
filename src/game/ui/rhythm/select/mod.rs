//! The song select screen: a list of songs, with the selected song's difficulties and scores beside it.

mod details;
mod dialog;
mod request;
mod screen;
mod song_row;

pub use details::SongSelectView;
pub use request::SongSelectRequest;
pub use screen::SongSelectScreen;
