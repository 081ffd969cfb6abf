//! What the song list shows: the songs that pass a search and the filters, sorted into folders.
//!
//! All work that grows with the library is in [`ArrangedSongs::new`], which runs in the background.

mod arranged;
mod browser;
mod covers;
mod entry;
mod folder;
mod packs;
mod query;

pub(crate) use arranged::{ArrangedSongs, ListFolder, SongItem};
pub(crate) use browser::{BrowserRow, SongBrowser};
pub(crate) use covers::{Cover, CoverCache};
pub(crate) use entry::{SongEntry, SongSet};
pub(crate) use query::SongQuery;
