//! Scans the song library in the background, and hands over what it has found as it goes.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use rustc_hash::{FxHashMap, FxHashSet};

use super::old_score_search::OldScoreSearch;
use super::{old_scores, retired};
use crate::content::library::saves::SaveDir;
use crate::content::library::songs::{self, SongIndex};
use crate::content::model::chart::ListedSong;
use crate::game::app::{Job, Services};
use crate::game::ui::rhythm::song_list::{SongEntry, SongSet};

/// The folder that holds the song library.
pub(crate) const SONG_FOLDER: &str = "charts";
/// A scan hands over the songs when it has found this many new ones.
const MIN_BATCH: usize = 64;
/// The whole list is sorted again each time, so a long one waits until one song in this many is new.
const BATCH_DIVISOR: usize = 16;

/// Holds the newest set of songs until it is taken.
type SongSlot = Mutex<Option<SongSet>>;

/// A scan that is running. It ends early if it is dropped.
pub(super) struct SongScan {
    job: Job<OldScoreSearch>,
    found: Arc<SongSlot>,
}

impl SongScan {
    /// Looks for what has changed since the `known` songs were found.
    pub(super) fn start(known: SongSet, services: &Services) -> Self {
        let found = Arc::default();
        let slot = Arc::downgrade(&found);
        let files = services.files.for_one_pass();
        let index_path = services.saves.path(SaveDir::Data, "cache/songs");
        let list_path = last_list_path(services);
        let mut search = old_scores::new_search(services);
        let scores = services.rhythm.scores.snapshot();
        let job = services.jobs.start(move || {
            let mut index = match &index_path {
                Some(path) => SongIndex::load(path),
                None => SongIndex::default(),
            };
            let mut progress = ScanProgress::new(&known, slot);
            songs::scan(
                &files,
                Path::new(SONG_FOLDER),
                &mut index,
                &mut |mut songs| {
                    for song in &mut songs {
                        search.add_charts(&song.charts);
                        retired::leave_out(&mut song.charts, &scores);
                    }
                    progress.add(songs)
                },
            );
            progress.finish(list_path.as_deref());
            if let Some(path) = &index_path {
                index.store(path);
            }
            Ok(search)
        });
        Self { job, found }
    }

    pub(super) fn is_finished(&self) -> bool {
        !self.job.is_pending()
    }

    /// All songs, if they have changed since the last call. Call it once a frame.
    pub(super) fn update(&mut self, services: &mut Services) -> Option<SongSet> {
        if let Some(search) = services.take_result(&mut self.job) {
            old_scores::finish_in_background(search, services);
        }
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        found.take()
    }
}

/// Reads the songs that the last scan found, in an earlier run or in this one.
pub(super) fn start_reading_last_list(services: &Services) -> Job<SongSet> {
    let path = last_list_path(services);
    services.jobs.start(move || {
        let songs = path.map(|path| songs::load_last_list(&path));
        let entries = songs.into_iter().flatten().map(SongEntry::new);
        Ok(entries.map(Arc::new).collect())
    })
}

fn last_list_path(services: &Services) -> Option<PathBuf> {
    let path = services.saves.path(SaveDir::Data, "cache/song-list")?;
    Some(path.with_extension("bin"))
}

/// The songs during a scan. One that was known before stays listed until the scan has ended without finding it.
struct ScanProgress {
    /// By id.
    songs: FxHashMap<u64, Arc<SongEntry>>,
    seen: FxHashSet<u64>,
    /// It is gone once nobody waits for the scan.
    slot: Weak<SongSlot>,
    /// How many songs have come, gone or changed since the last report.
    unreported: usize,
    has_changed: bool,
}

impl ScanProgress {
    fn new(known: &[Arc<SongEntry>], slot: Weak<SongSlot>) -> Self {
        let by_id = known.iter().map(|entry| (entry.id, Arc::clone(entry)));
        Self {
            songs: by_id.collect(),
            seen: FxHashSet::default(),
            slot,
            unreported: 0,
            has_changed: false,
        }
    }

    fn add(&mut self, songs: Vec<ListedSong>) -> ControlFlow<()> {
        for song in songs {
            let id = song.id();
            self.seen.insert(id);
            if self.songs.get(&id).is_none_or(|known| known.song != song) {
                self.songs.insert(id, Arc::new(SongEntry::new(song)));
                self.unreported += 1;
            }
        }
        if self.unreported >= MIN_BATCH.max(self.songs.len() / BATCH_DIVISOR) {
            self.report();
        }
        if self.is_cancelled() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn is_cancelled(&self) -> bool {
        self.slot.strong_count() == 0
    }

    fn report(&mut self) {
        if self.unreported == 0 {
            return;
        }
        self.unreported = 0;
        self.has_changed = true;
        if let Some(slot) = self.slot.upgrade() {
            let songs = self.songs.values().cloned().collect();
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(songs);
        }
    }

    /// Forgets the songs that are gone, and saves the others at `list_path` for the next start.
    fn finish(mut self, list_path: Option<&Path>) {
        if !self.is_cancelled() && self.seen.len() < self.songs.len() {
            self.unreported += self.songs.len() - self.seen.len();
            self.songs.retain(|id, _| self.seen.contains(id));
        }
        self.report();
        if self.has_changed
            && let Some(path) = list_path
        {
            songs::store_last_list(path, self.songs.values().map(|entry| &entry.song));
        }
    }
}
