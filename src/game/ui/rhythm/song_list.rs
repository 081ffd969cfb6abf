//! All songs in order, and those of them that a search leaves.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::{IVec2, ivec2};
use crate::content::model::chart::ListedSong;
use crate::content::model::picture::Picture;

/// More covers than any window shows at once. Older ones are let go, so a long list takes no more memory.
const COVERS_KEPT: usize = 128;

/// A song's picture in the two sizes that the list shows.
pub struct Cover {
    /// Above its difficulties.
    pub banner: Arc<Picture>,
    /// In its row.
    pub thumbnail: Arc<Picture>,
}

impl Cover {
    /// The size of [`Self::banner`].
    pub const BANNER: IVec2 = ivec2(320, 96);
    /// The size of [`Self::thumbnail`].
    pub const THUMBNAIL: IVec2 = ivec2(80, 46);
}

/// A song with its words folded for sorting and searching.
#[derive(Clone, Debug)]
pub struct SongEntry {
    song: ListedSong,
    /// Pack, title and artist, each ended by a line break.
    words: String,
}

/// Without case, accents or full-width forms.
fn folded(text: &str) -> String {
    text.nfkd()
        .filter(|letter| !is_combining_mark(*letter))
        .flat_map(char::to_lowercase)
        .collect()
}

impl SongEntry {
    /// Prepares `song`. It is worth doing away from the window's thread.
    pub fn new(song: ListedSong) -> Self {
        Self {
            words: folded(&format!("{}\n{}\n{}\n", song.pack, song.title, song.artist)),
            song,
        }
    }

    /// Its pack and the first letter of its title.
    fn shelf(&self) -> (&str, Option<char>) {
        let (pack, title) = self.words.split_once('\n').unwrap_or_default();
        (pack, title.chars().next())
    }
}

/// The songs that the list shows.
#[derive(Default)]
pub struct SongList {
    entries: Vec<SongEntry>,
    matches: Vec<usize>,
    /// By the song's path, oldest first.
    covers: VecDeque<(PathBuf, Cover)>,
}

impl SongList {
    /// Adds `entries`. Call [`Self::search`] next.
    pub fn add(&mut self, entries: Vec<SongEntry>) {
        self.entries.extend(entries);
        self.entries.sort_by(|a, b| a.words.cmp(&b.words));
    }

    /// Removes every song. Call [`Self::search`] next.
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// How many songs are shown.
    pub fn match_count(&self) -> usize {
        self.matches.len()
    }

    /// Shows only the songs whose pack, title or artist hold every word of `query`.
    pub fn search(&mut self, query: &str) {
        let query = folded(query);
        let is_match = |index: &usize| {
            query
                .split_whitespace()
                .all(|word| self.entries[*index].words.contains(word))
        };
        self.matches = (0..self.entries.len()).filter(is_match).collect();
    }

    /// The cover of `song`, if it has been made.
    pub fn cover(&self, song: &ListedSong) -> Option<&Cover> {
        self.covers
            .iter()
            .find(|(path, _)| path.as_os_str() == song.path.as_os_str())
            .map(|(_, cover)| cover)
    }

    /// Keeps the cover of `song`.
    pub fn add_cover(&mut self, song: ListedSong, cover: Cover) {
        self.covers
            .drain(..self.covers.len().saturating_sub(COVERS_KEPT));
        self.covers.push_back((song.path, cover));
    }

    /// How many songs are shown, and how many there are.
    pub fn counts(&self) -> (usize, usize) {
        (self.matches.len(), self.entries.len())
    }

    /// The song in a row.
    pub fn get(&self, row: usize) -> Option<&ListedSong> {
        self.matches
            .get(row)
            .map(|index| &self.entries[*index].song)
    }

    /// The row of the first song that is `wanted`.
    pub fn row_of(&self, wanted: impl Fn(&ListedSong) -> bool) -> Option<usize> {
        self.matches
            .iter()
            .position(|index| wanted(&self.entries[*index].song))
    }

    /// The nearest row `ahead` of `row`, or behind it, in another pack or under another letter.
    pub fn next_shelf(&self, row: usize, ahead: bool) -> usize {
        let count = self.matches.len();
        let shelf = |row: usize| self.entries[self.matches[row]].shelf();
        let mut rows = (1..count).map(|step| if ahead { row + step } else { row + count - step } % count);
        rows.find(|other| shelf(*other) != shelf(row % count))
            .unwrap_or(row)
    }
}
