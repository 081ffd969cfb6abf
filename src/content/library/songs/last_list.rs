//! The songs that the last scan found. The list shows them at once, while a new scan looks for changes.

use std::path::Path;

use super::index::INDEX_VERSION;
use crate::content::library::write_atomically;
use crate::content::model::chart::ListedSong;

/// The songs saved at `path`. They can always be found again, so reading simply ends at any damage.
pub(crate) fn load_last_list(path: &Path) -> Vec<ListedSong> {
    let bytes = std::fs::read(path).unwrap_or_default();
    let mut songs = Vec::new();
    let Ok((INDEX_VERSION, mut rest)) = postcard::take_from_bytes::<&str>(&bytes) else {
        return songs;
    };
    while let Ok((song, after)) = postcard::take_from_bytes(rest) {
        songs.push(song);
        rest = after;
    }
    songs
}

/// Saves `songs` at `path`. A song whose path is not Unicode is left out, and waits for the scan.
pub(crate) fn store_last_list<'a>(path: &Path, songs: impl Iterator<Item = &'a ListedSong>) {
    let mut bytes = postcard::to_stdvec(INDEX_VERSION).unwrap_or_default();
    for song in songs {
        bytes.extend(postcard::to_stdvec(song).unwrap_or_default());
    }
    // If this fails, the next start is only slower.
    let _ = write_atomically(path, &bytes);
}
