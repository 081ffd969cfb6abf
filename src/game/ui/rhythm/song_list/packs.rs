//! Decides which folders on disk are packs.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::SongEntry;
use super::folder::{FolderKey, PackName};
use crate::content::model::chart::ListedSong;

/// A folder in a pack that has fewer songs is one song's folder, with old versions or other rates of it.
const MIN_INNER_PACK: usize = 6;

/// How many playable songs are directly in each folder.
pub(super) struct PackSizes<'a>(FxHashMap<&'a str, usize>);

impl<'a> PackSizes<'a> {
    pub(super) fn new(songs: &'a [Arc<SongEntry>]) -> Self {
        let mut sizes = FxHashMap::default();
        for entry in songs.iter().filter(|entry| entry.song.is_playable()) {
            *sizes.entry(entry.song.pack.as_str()).or_default() += 1;
        }
        Self(sizes)
    }

    fn size(&self, pack: &str) -> usize {
        self.0.get(pack).copied().unwrap_or(0)
    }

    /// The folder of the list that `song` goes in when it is sorted by pack.
    pub(super) fn folder_for(&self, song: &'a ListedSong) -> FolderKey<'a> {
        let mut pack = song.pack.as_str();
        while self.size(pack) < MIN_INNER_PACK
            && let Some((outer, _)) = pack.rsplit_once(ListedSong::PACK_SEPARATOR)
        {
            pack = outer;
        }
        let is_broken_song_folder = pack == song.pack && self.size(pack) == 0;
        if pack.is_empty() || is_broken_song_folder {
            return FolderKey::Loose;
        }
        FolderKey::Pack(PackName(pack))
    }
}
