//! The result of a query: the songs in order, and the folders that they are in.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::packs::PackSizes;
use super::query::Placement;
use super::{SongEntry, SongQuery, SongSet};
use crate::content::model::chart::{Arrangement, KeyMode, ListedChart, SongOrder};

/// A list with no more items than this is quicker to use without folders.
const MAX_UNFOLDED_ITEMS: usize = 16;

/// A run of items that can be folded away.
pub(crate) struct ListFolder {
    /// Its name on screen.
    pub name: String,
    /// The numbers of its items.
    pub items: Range<usize>,
}

/// A song in one place of the list. Some orders list a song several times, each with other charts.
#[derive(Clone, Copy)]
pub(crate) struct SongItem<'a> {
    /// The song.
    pub entry: &'a Arc<SongEntry>,
    /// The indices of the charts that it is listed for.
    pub chart_indices: &'a [usize],
}

impl<'a> SongItem<'a> {
    /// The charts that it is listed for.
    pub(crate) fn charts(self) -> impl DoubleEndedIterator<Item = &'a ListedChart> {
        let charts = &self.entry.song.charts;
        self.chart_indices.iter().map(|&index| &charts[index])
    }
}

struct StoredItem {
    song: usize,
    charts: Vec<usize>,
}

/// The songs that a query lets through, in its order.
#[derive(Default)]
pub(crate) struct ArrangedSongs {
    songs: SongSet,
    items: Vec<StoredItem>,
    /// The numbers of all items, sorted by the id of their song.
    items_by_id: Vec<usize>,
    /// Every item is in one of them.
    pub folders: Vec<ListFolder>,
    /// Whether the folders are shown. If not, all items are.
    pub is_folded: bool,
    /// How many different songs are listed.
    pub song_count: usize,
    /// The modes of all charts, listed or not.
    pub modes: Vec<KeyMode>,
    /// The order and the filters that it was made with.
    pub arrangement: Arrangement,
}

impl ArrangedSongs {
    /// Filters and sorts `songs`.
    pub(crate) fn new(songs: SongSet, query: &SongQuery) -> Self {
        let arrangement = query.settings.arrangement;
        let packs = PackSizes::new(&songs);
        let mut placed = Vec::new();
        let mut song_count = 0;
        for (index, entry) in songs.iter().enumerate() {
            if let Some(charts) = query.listed_charts(entry) {
                query.place(entry, index, &charts, &packs, &mut placed);
                song_count += 1;
            }
        }
        let is_folded = !query.is_search() && placed.len() > MAX_UNFOLDED_ITEMS;
        if is_folded && arrangement.order == SongOrder::Pack {
            let is_favourite = |place: &&Placement| query.is_favourite(&songs[place.song]);
            let favourites = placed.iter().filter(is_favourite);
            let favourites: Vec<_> = favourites.map(Placement::as_favourite).collect();
            placed.extend(favourites);
        }
        placed.sort_unstable();

        let folders = folders_of(&placed);
        let mut items = Vec::with_capacity(placed.len());
        for Placement { song, charts, .. } in placed {
            items.push(StoredItem { song, charts });
        }
        let mut items_by_id: Vec<usize> = (0..items.len()).collect();
        items_by_id.sort_by_cached_key(|&item| songs[items[item].song].id);
        Self {
            modes: modes_of(&songs),
            songs,
            items,
            items_by_id,
            folders,
            is_folded,
            song_count,
            arrangement,
        }
    }

    /// How many songs there are, listed or not.
    pub(crate) fn total_count(&self) -> usize {
        self.songs.len()
    }

    /// How many items there are in all folders.
    pub(crate) fn item_count(&self) -> usize {
        self.items.len()
    }

    /// The item with this number.
    pub(crate) fn item(&self, number: usize) -> SongItem<'_> {
        let item = &self.items[number];
        SongItem {
            entry: &self.songs[item.song],
            chart_indices: &item.charts,
        }
    }

    /// The numbers of the items of the song that has this `id`, from the top.
    pub(super) fn items_of(&self, id: u64) -> &[usize] {
        let id_of = |item: usize| self.item(item).entry.id;
        let start = self.items_by_id.partition_point(|&item| id_of(item) < id);
        let end = self.items_by_id.partition_point(|&item| id_of(item) <= id);
        &self.items_by_id[start..end]
    }

    /// The number of the folder that an item is in.
    pub(super) fn folder_of(&self, item: usize) -> usize {
        self.folders
            .partition_point(|folder| folder.items.end <= item)
    }
}

fn folders_of(placed: &[Placement]) -> Vec<ListFolder> {
    let mut folders = Vec::new();
    let mut start = 0;
    for same_folder in placed.chunk_by(|a, b| a.folder == b.folder) {
        let end = start + same_folder.len();
        folders.push(ListFolder {
            name: same_folder[0].folder.to_string(),
            items: start..end,
        });
        start = end;
    }
    folders
}

fn modes_of(songs: &[Arc<SongEntry>]) -> Vec<KeyMode> {
    let charts = songs.iter().flat_map(|entry| &entry.song.charts);
    let modes: BTreeSet<KeyMode> = charts.map(ListedChart::mode).collect();
    let mut modes: Vec<KeyMode> = modes.into_iter().collect();
    modes.sort_by_key(|mode| mode.sort_key());
    modes
}
