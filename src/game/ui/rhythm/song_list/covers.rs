//! The pictures of the songs that have been in view lately.

use std::collections::VecDeque;
use std::sync::Arc;

use super::SongEntry;
use crate::base::{IVec2, ivec2};
use crate::content::model::picture::Picture;

/// More covers than any window shows at once. Older ones are dropped, so a long list takes no more memory.
const MAX_COVERS: usize = 128;

/// A song's picture in the two sizes that the list shows.
pub(crate) struct Cover {
    /// The [`SongEntry::id`] of its song.
    pub song_id: u64,
    /// The one above its difficulties.
    pub banner: Arc<Picture>,
    /// The one in its row.
    pub thumbnail: Arc<Picture>,
}

impl Cover {
    /// The size of [`Self::banner`].
    pub(crate) const BANNER: IVec2 = ivec2(320, 96);
    /// The size of [`Self::thumbnail`].
    pub(crate) const THUMBNAIL: IVec2 = ivec2(80, 46);
}

/// The latest covers, oldest first.
#[derive(Default)]
pub(crate) struct CoverCache(VecDeque<Cover>);

impl CoverCache {
    /// The cover of a song, if it has been made.
    pub(crate) fn get(&self, entry: &SongEntry) -> Option<&Cover> {
        self.0.iter().find(|cover| cover.song_id == entry.id)
    }

    /// Keeps `cover`.
    pub(crate) fn add(&mut self, cover: Cover) {
        if self.0.len() > MAX_COVERS {
            self.0.pop_front();
        }
        self.0.push_back(cover);
    }
}
