//! What the song select screen is told in each frame.

use crate::content::model::chart::{LibrarySettings, Modifiers, Rating, ScoreRecord};
use crate::game::ui::rhythm::difficulties::PresetScores;
use crate::game::ui::rhythm::song_list::SongEntry;

/// What the song select screen needs to know each frame.
#[derive(Clone, Copy)]
pub(crate) struct SongSelectView<'a> {
    /// The scores.
    pub scores: PresetScores<'a>,
    /// The order, the filters and the favourites.
    pub library: &'a LibrarySettings,
    /// The rate and the mirror that songs are played with.
    pub modifiers: Modifiers,
    /// The ratings of the selected song's charts at that rate. It is empty at the normal rate, and until they are known.
    pub ratings_at_rate: &'a [Rating],
    /// The runs through the selected chart, oldest first. They are known only while a dialog is open.
    pub runs: &'a [ScoreRecord],
    /// Where the player's own songs go.
    pub folder: &'a str,
    /// Whether more songs may still be found.
    pub is_scanning: bool,
    /// Seconds since 1970.
    pub today: u64,
}

impl SongSelectView<'_> {
    /// Whether the player has marked a song as a favourite.
    pub(super) fn is_favourite(self, entry: &SongEntry) -> bool {
        self.library.favourites.contains(&entry.favourite_name)
    }
}
