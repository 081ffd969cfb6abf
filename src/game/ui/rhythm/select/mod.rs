//! The song select screen: a list of songs, with the selected song's difficulties and scores beside it.

mod chart_choice;
mod details;
mod dialog;
mod filter_menu;
mod header;
mod request;
mod screen;
mod song_row;
mod view;

pub(crate) use request::SongSelectRequest;
pub(crate) use screen::SongSelectScreen;
pub(crate) use view::SongSelectView;
