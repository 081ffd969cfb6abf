//! Keeps the song list in step with the files, the search and the player's settings.
//!
//! A frame only compares what is listed with what is wanted. Scanning, sorting and even freeing are done by jobs.

use std::mem;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::song_scan::{SONG_FOLDER, SongScan, start_reading_last_list};
use crate::content::library::Watch;
use crate::content::model::chart::{Arrangement, Preset, Rate};
use crate::game::app::{Job, Jobs, Services};
use crate::game::ui::rhythm::difficulties::PresetScores;
use crate::game::ui::rhythm::song_list::{ArrangedSongs, SongEntry, SongQuery, SongSet};

/// The settings that a list was asked for with.
#[derive(Clone, Copy, PartialEq)]
struct ListSettings {
    arrangement: Arrangement,
    preset: Preset,
    rate: Rate,
}

impl ListSettings {
    fn new(services: &Services) -> Self {
        let scores = services.rhythm.preset_scores();
        Self {
            arrangement: services.rhythm.library.arrangement,
            preset: scores.preset,
            rate: scores.rate,
        }
    }
}

/// All songs, and the work on them that is under way.
pub(super) struct SongLibrary {
    songs: SongSet,
    /// The recordings that have been charted, by id. They take the place of what the scan found.
    charted: FxHashMap<u64, Arc<SongEntry>>,
    watch: Watch,
    last_list: Job<SongSet>,
    scan: Option<SongScan>,
    arranging: Job<ArrangedSongs>,
    /// What the latest list was asked for with. None if songs, scores or favourites have changed since.
    asked: Option<ListSettings>,
    asked_query: String,
    is_searching: bool,
    jobs: Jobs,
}

impl SongLibrary {
    pub(super) fn open(services: &Services) -> Self {
        Self {
            songs: SongSet::default(),
            charted: FxHashMap::default(),
            watch: services.watch_tree(Path::new(SONG_FOLDER)),
            last_list: start_reading_last_list(services),
            scan: None,
            arranging: Job::default(),
            asked: None,
            asked_query: String::new(),
            is_searching: false,
            jobs: services.jobs.clone(),
        }
    }

    /// Whether more songs may still be listed.
    pub(super) fn is_scanning(&self) -> bool {
        self.last_list.is_pending() || self.scan.is_some()
    }

    /// Whether the list for `query` is still on its way. It may have been typed since the last update.
    pub(super) fn is_searching(&self, query: &str) -> bool {
        self.is_searching || self.asked_query != query
    }

    /// Has the list made again, since a score or a favourite has changed.
    pub(super) fn mark_stale(&mut self) {
        self.asked = None;
    }

    /// Lists a recording with its charts from now on.
    pub(super) fn add_charted(&mut self, entry: Arc<SongEntry>) {
        self.charted.insert(entry.id, entry);
        self.mark_stale();
    }

    /// Whether the recording with this `id` has been charted.
    pub(super) fn is_charted(&self, id: u64) -> bool {
        self.charted.contains_key(&id)
    }

    /// A new list of the songs that match `query`, if one is ready. Call it once a frame.
    pub(super) fn update(&mut self, query: &str, services: &mut Services) -> Option<ArrangedSongs> {
        self.update_scan(services);
        let earlier = self.arranging.take();
        let settings = ListSettings::new(services);
        self.is_searching |= self.asked_query != query;
        let is_stale = self.asked != Some(settings) || self.asked_query != query;
        if is_stale && !self.arranging.is_pending() {
            self.asked = Some(settings);
            query.clone_into(&mut self.asked_query);
            self.start_arranging(settings, services);
        }
        let result = earlier.or_else(|| self.arranging.take())?;
        self.is_searching &= self.arranging.is_pending();
        match result {
            Ok(arranged) => Some(arranged),
            Err(error) => {
                services.show_diagnostic(error);
                None
            }
        }
    }

    fn update_scan(&mut self, services: &mut Services) {
        if let Some(last_list) = self.last_list.take() {
            self.set_songs(last_list.unwrap_or_default());
            self.scan = Some(SongScan::start(Arc::clone(&self.songs), services));
        }
        if let Some(mut scan) = self.scan.take() {
            if let Some(songs) = scan.update(services) {
                self.set_songs(songs);
            }
            if !scan.is_finished() {
                self.scan = Some(scan);
            }
        }
        if !self.is_scanning() && self.watch.changed() {
            self.charted.clear();
            self.mark_stale();
            self.scan = Some(SongScan::start(Arc::clone(&self.songs), services));
        }
    }

    fn set_songs(&mut self, songs: SongSet) {
        self.jobs.discard(mem::replace(&mut self.songs, songs));
        self.mark_stale();
    }

    fn start_arranging(&mut self, settings: ListSettings, services: &Services) {
        let songs = Arc::clone(&self.songs);
        let charted = self.charted.clone();
        let text = self.asked_query.clone();
        let library = services.rhythm.library.snapshot();
        let scores = services.rhythm.scores.snapshot();
        self.arranging = self.jobs.start(move || {
            let scores = PresetScores {
                scores: &scores,
                preset: settings.preset,
                rate: settings.rate,
            };
            let latest =
                |entry: &Arc<SongEntry>| Arc::clone(charted.get(&entry.id).unwrap_or(entry));
            let songs = songs.iter().map(latest).collect();
            Ok(ArrangedSongs::new(
                songs,
                &SongQuery::new(&text, &library, scores),
            ))
        });
    }

    /// Frees a list that is no longer shown.
    pub(super) fn discard(&self, list: ArrangedSongs) {
        self.jobs.discard(list);
    }
}

impl Drop for SongLibrary {
    fn drop(&mut self) {
        self.set_songs(SongSet::default());
    }
}
