//! The rows of the song list, with the open folder and the selected row. One folder is open at a time.

use std::mem;

use super::{ArrangedSongs, ListFolder, SongItem};
use crate::game::ui::toolkit::{List, stepped_index};

/// How many rows are left above a row that the selection jumps to.
const ROWS_ABOVE_JUMP: usize = 3;

/// What a row shows, by its number in the [`ArrangedSongs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BrowserRow {
    Folder(usize),
    Item(usize),
}

/// The state of the song list.
#[derive(Default)]
pub(crate) struct SongBrowser {
    /// What is listed.
    pub songs: ArrangedSongs,
    /// The selected row and the scrolling.
    pub list: List,
    /// The number of the open folder.
    pub open: Option<usize>,
}

impl SongBrowser {
    /// How many rows there are.
    pub(crate) fn row_count(&self) -> usize {
        if !self.songs.is_folded {
            return self.songs.item_count();
        }
        let open_items = self.open.map(|open| self.songs.folders[open].items.len());
        self.songs.folders.len() + open_items.unwrap_or(0)
    }

    /// What a row shows.
    pub(crate) fn row(&self, row: usize) -> Option<BrowserRow> {
        if row >= self.row_count() {
            return None;
        }
        if !self.songs.is_folded {
            return Some(BrowserRow::Item(row));
        }
        let Some(open) = self.open.filter(|&open| open < row) else {
            return Some(BrowserRow::Folder(row));
        };
        let items = &self.songs.folders[open].items;
        let place_in_folder = row - open - 1;
        if place_in_folder < items.len() {
            Some(BrowserRow::Item(items.start + place_in_folder))
        } else {
            Some(BrowserRow::Folder(row - items.len()))
        }
    }

    /// The song in a row, if it has one.
    pub(crate) fn item_in(&self, row: usize) -> Option<SongItem<'_>> {
        match self.row(row)? {
            BrowserRow::Item(item) => Some(self.songs.item(item)),
            BrowserRow::Folder(_) => None,
        }
    }

    /// What the selected row shows.
    pub(crate) fn selected(&self) -> Option<BrowserRow> {
        self.row(self.list.selected)
    }

    /// The selected song, if the selected row is not a folder.
    pub(crate) fn selected_item(&self) -> Option<SongItem<'_>> {
        self.item_in(self.list.selected)
    }

    /// The number of the folder that is selected, or that the selected song is in.
    fn current_folder(&self) -> Option<usize> {
        match self.selected()? {
            BrowserRow::Folder(folder) => Some(folder),
            BrowserRow::Item(item) => Some(self.songs.folder_of(item)),
        }
    }

    /// Opens a folder, or closes it if it is open. It is then the selected row.
    pub(crate) fn toggle_folder(&mut self, folder: usize) {
        if self.open == Some(folder) {
            self.open = None;
            self.list.select(folder, self.list.rows_above_selection());
        } else {
            self.open = Some(folder);
            // Its songs must come into view.
            let rows_above = self.list.rows_above_selection().min(ROWS_ABOVE_JUMP);
            self.list.select(folder, rows_above);
        }
    }

    /// Selects the first song of the folder that is `steps` further on, around the ends.
    pub(crate) fn step_folder(&mut self, steps: i32) {
        if let Some(folder) = self.current_folder() {
            let next = stepped_index(folder, steps, self.songs.folders.len());
            self.select_item(self.songs.folders[next].items.start, ROWS_ABOVE_JUMP);
        }
    }

    /// Selects another song that can be played, from any folder. `random` decides which.
    pub(crate) fn select_at_random(&mut self, random: usize) {
        let count = self.songs.item_count();
        let selected_id = self.selected_item().map(|item| item.entry.id);
        let mut items = (0..count).map(|offset| (random % count + offset) % count);
        let found = items.find(|&item| {
            let entry = self.songs.item(item).entry;
            entry.song.is_playable() && Some(entry.id) != selected_id
        });
        if let Some(item) = found {
            self.select_item(item, ROWS_ABOVE_JUMP);
        }
    }

    /// Selects the song that has this `id`, or else the first song.
    pub(crate) fn select_song(&mut self, id: Option<u64>) {
        let item = id.and_then(|id| self.songs.items_of(id).first());
        if self.songs.item_count() > 0 {
            self.select_item(item.copied().unwrap_or(0), ROWS_ABOVE_JUMP);
        }
    }

    fn select_item(&mut self, item: usize, rows_above: usize) {
        let mut row = item;
        if self.songs.is_folded {
            let folder = self.songs.folder_of(item);
            self.open = Some(folder);
            row = folder + 1 + item - self.songs.folders[folder].items.start;
        }
        self.list.select(row, rows_above);
    }

    /// Lists `songs`, and returns what was listed before. The selection stays on its song, and on that song's
    /// number `chart`, as far as they are still listed. It also keeps its place on the screen.
    pub(crate) fn replace(&mut self, songs: ArrangedSongs, chart: usize) -> ArrangedSongs {
        let selected = self.selected();
        let current_folder = self.current_folder();
        let rows_above = self.list.rows_above_selection();
        let old = mem::replace(&mut self.songs, songs);
        let old_open = self.open.take();
        let same_folder = |old_folder: Option<usize>| self.find_folder(&old.folders[old_folder?]);
        let folder = same_folder(current_folder);
        self.open = same_folder(old_open);

        let item = match selected {
            Some(BrowserRow::Item(item)) => self.find_item(old.item(item).entry.id, chart, folder),
            Some(BrowserRow::Folder(_)) | None => None,
        };
        match (item, selected, folder) {
            (Some(item), _, _) => self.select_item(item, rows_above),
            (None, Some(BrowserRow::Folder(_)), Some(folder)) => {
                self.select_folder(folder, rows_above);
            }
            // The song has left its folder, so the one that has moved up is selected.
            (None, Some(BrowserRow::Item(item)), Some(folder)) => {
                let place = item - old.folders[old.folder_of(item)].items.start;
                let items = &self.songs.folders[folder].items;
                self.select_item((items.start + place).min(items.end - 1), rows_above);
            }
            _ => self.select_song(None),
        }
        old
    }

    /// The folder on screen that has the name of `wanted`.
    fn find_folder(&self, wanted: &ListFolder) -> Option<usize> {
        if !self.songs.is_folded {
            return None;
        }
        let mut folders = self.songs.folders.iter();
        folders.position(|folder| folder.name == wanted.name)
    }

    /// An item of a song, if possible one with its number `chart`, and then one in `folder`.
    fn find_item(&self, id: u64, chart: usize, folder: Option<usize>) -> Option<usize> {
        let items = self.songs.items_of(id).iter().copied();
        items.max_by_key(|&item| {
            let has_chart = self.songs.item(item).chart_indices.contains(&chart);
            (has_chart, Some(self.songs.folder_of(item)) == folder)
        })
    }

    fn select_folder(&mut self, folder: usize, rows_above: usize) {
        let items_above = match self.open {
            Some(open) if open < folder => self.songs.folders[open].items.len(),
            _ => 0,
        };
        self.list.select(folder + items_above, rows_above);
    }
}
