//! All songs in order, those of them that match a search, and their covers.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::{IVec2, ivec2};
use crate::content::model::chart::ListedSong;
use crate::content::model::picture::Picture;
use crate::game::ui::toolkit::stepped_index;

/// More covers than any window shows at once. Older ones are dropped, so a long list takes no more memory.
const MAX_COVERS: usize = 128;

/// A song's picture in the two sizes that the list shows.
pub(crate) struct Cover {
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

struct CachedCover {
    song_path: PathBuf,
    cover: Cover,
}

/// A song, prepared for sorting and searching.
#[derive(Clone, Debug)]
pub struct SongEntry {
    song: ListedSong,
    /// Its pack, title and artist after [`normalise`], each ended by a line break.
    search_text: String,
}

impl SongEntry {
    /// Prepares `song`. For a long list this is worth doing in the background.
    pub fn new(song: ListedSong) -> Self {
        let text = format!("{}\n{}\n{}\n", song.pack, song.title, song.artist);
        Self {
            song,
            search_text: normalise(&text),
        }
    }

    /// Whether the two are in the same pack, and their titles start with the same letter.
    fn is_in_group_of(&self, other: &Self) -> bool {
        let (pack, title) = self.search_text.split_once('\n').unwrap_or_default();
        let (other_pack, other_title) = other.search_text.split_once('\n').unwrap_or_default();
        pack == other_pack && title.chars().next() == other_title.chars().next()
    }
}

/// `text` in lower case, without accents or full-width forms.
fn normalise(text: &str) -> String {
    text.nfkd()
        .filter(|letter| !is_combining_mark(*letter))
        .flat_map(char::to_lowercase)
        .collect()
}

/// The songs of the song list. Its rows are the songs that match the last search.
#[derive(Default)]
pub struct SongList {
    entries: Vec<SongEntry>,
    /// For each row, its index in `entries`.
    matches: Vec<usize>,
    /// Oldest first.
    covers: VecDeque<CachedCover>,
}

impl SongList {
    /// Adds songs. Call [`Self::search`] next.
    pub fn add(&mut self, entries: Vec<SongEntry>) {
        self.entries.extend(entries);
        self.entries
            .sort_by(|a, b| a.search_text.cmp(&b.search_text));
    }

    /// Removes every song.
    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.matches.clear();
    }

    /// Keeps as rows only the songs that have every word of `query` in their pack, title or artist.
    pub fn search(&mut self, query: &str) {
        let query = normalise(query);
        let words: Vec<&str> = query.split_whitespace().collect();
        self.matches.clear();
        for (index, entry) in self.entries.iter().enumerate() {
            if words.iter().all(|word| entry.search_text.contains(word)) {
                self.matches.push(index);
            }
        }
    }

    /// How many rows there are.
    pub fn match_count(&self) -> usize {
        self.matches.len()
    }

    /// How many songs there are, whether or not they match.
    pub(super) fn total_count(&self) -> usize {
        self.entries.len()
    }

    fn entry(&self, row: usize) -> Option<&SongEntry> {
        let index = *self.matches.get(row)?;
        Some(&self.entries[index])
    }

    /// The song in a row.
    pub(super) fn get(&self, row: usize) -> Option<&ListedSong> {
        Some(&self.entry(row)?.song)
    }

    /// The song at `path`, to fill in what was not known when it was listed.
    pub(super) fn song_at_mut(&mut self, path: &Path) -> Option<&mut ListedSong> {
        let mut songs = self.entries.iter_mut().map(|entry| &mut entry.song);
        songs.find(|song| song.path == path)
    }

    /// The row of the song that has the same files as `song`.
    pub(super) fn row_of(&self, song: &ListedSong) -> Option<usize> {
        self.matches.iter().position(|&index| {
            let other = &self.entries[index].song;
            other.path == song.path && other.audio == song.audio
        })
    }

    /// The nearest row in another pack or under another letter, going down (1) or up (-1) and around the ends.
    /// It is `row` itself if there is none.
    pub(super) fn next_group(&self, row: usize, direction: i32) -> usize {
        let Some(start) = self.entry(row) else {
            return row;
        };
        let count = self.matches.len();
        let mut other_row = row;
        for _ in 1..count {
            other_row = stepped_index(other_row, direction, count);
            let other = &self.entries[self.matches[other_row]];
            if !other.is_in_group_of(start) {
                return other_row;
            }
        }
        row
    }

    /// The cover of `song`, if it has been made.
    pub(super) fn cover(&self, song: &ListedSong) -> Option<&Cover> {
        // As plain strings, which is much quicker than comparing paths part by part.
        let path = song.path.as_os_str();
        let mut covers = self.covers.iter();
        let cached = covers.find(|cached| cached.song_path.as_os_str() == path)?;
        Some(&cached.cover)
    }

    /// Keeps the cover of `song`.
    pub(super) fn add_cover(&mut self, song: ListedSong, cover: Cover) {
        if self.covers.len() > MAX_COVERS {
            self.covers.pop_front();
        }
        self.covers.push_back(CachedCover {
            song_path: song.path,
            cover,
        });
    }
}
