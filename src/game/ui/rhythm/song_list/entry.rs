//! A song, prepared for sorting and searching.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::content::model::chart::{ListedSong, TitleScript};

/// All songs of the library, in no order. It is shared between threads, and never changed.
pub(crate) type SongSet = Arc<[Arc<SongEntry>]>;

/// A song of the list.
#[derive(Debug)]
pub(crate) struct SongEntry {
    /// See [`ListedSong::id`].
    pub id: u64,
    /// What the scan found.
    pub song: ListedSong,
    /// What it is saved as if it is a favourite. It stays the same when the song is moved to another pack.
    pub favourite_name: String,
    /// A line for each of its names, after [`normalise`]. The first four are those that it is sorted by.
    search_text: String,
}

impl SongEntry {
    /// Prepares `song`.
    pub(crate) fn new(song: ListedSong) -> Self {
        let names = [
            song.title_in(TitleScript::Romanised),
            song.artist_in(TitleScript::Romanised),
            song.title_in(TitleScript::Original),
            song.artist_in(TitleScript::Original),
            &song.title,
            &song.artist,
            &song.pack,
        ];
        let file_name = song.path.file_name().unwrap_or_default();
        Self {
            id: song.id(),
            favourite_name: format!("{}/{}", file_name.display(), song.title),
            search_text: normalise(&names.join("\n")),
            song,
        }
    }

    /// Whether `word`, which has been through [`normalise`], is in its pack or in any form of its names.
    pub(super) fn has_word(&self, word: &str) -> bool {
        self.search_text.contains(word)
    }

    /// Its title and its artist in `script`, in the form that they are sorted in.
    pub(super) fn sort_names(&self, script: TitleScript) -> (&str, &str) {
        let lines_before = match script {
            TitleScript::Romanised => 0,
            TitleScript::Original => 2,
        };
        let mut lines = self.search_text.lines().skip(lines_before);
        let title = lines.next().unwrap_or_default();
        let artist = lines.next().unwrap_or_default();
        (title, artist)
    }
}

/// `text` in lower case, without accents or full-width forms.
pub(super) fn normalise(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd()
        .filter(|letter| !is_combining_mark(*letter))
        .flat_map(char::to_lowercase)
        .collect()
}
