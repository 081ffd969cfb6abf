//! Finds the charts that scores of version 1 belong to.
//!
//! Those scores name their chart only by a hash of its exact note times. A chart that has been resynced since
//! has another hash, so the search tries to undo the resync until it gets the old one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use regex_lite::{Captures, Regex};
use serde::Deserialize;

use crate::base::Micros;
use crate::content::formats::{self, Files, MemoryFiles};
use crate::content::model::chart::{Fingerprint, ListedChart};

/// The largest resync that is undone by moving the notes.
const MAX_SHIFT_MILLIS: i64 = 1000;
/// The largest resync that is undone by reading the file with another offset, which is far slower.
const MAX_OFFSET_CHANGE_MILLIS: i32 = 100;
/// Matches the offset tag of a StepMania or TJA file, and then its value.
const OFFSET_PATTERN: &str = r"(?i)(OFFSET[ \t]*:\s*)([-+]?[0-9]*\.?[0-9]+)";
/// Editors write offsets with one of these numbers of decimals.
const OFFSET_DECIMALS: [usize; 2] = [3, 6];

/// Collects what all searches find, from any thread.
pub(crate) struct OldScoreFindings {
    sender: Sender<Fingerprint>,
    receiver: Receiver<Fingerprint>,
    searched_files: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl OldScoreFindings {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self {
            sender,
            receiver,
            searched_files: Arc::default(),
        }
    }

    /// A search for the exact hashes in `wanted`. Each comes with the path of one of its replays.
    pub(crate) fn new_search(&self, wanted: BTreeMap<u64, Option<PathBuf>>) -> OldScoreSearch {
        OldScoreSearch {
            wanted,
            chart_files: BTreeSet::new(),
            found: self.sender.clone(),
            searched_files: Arc::clone(&self.searched_files),
        }
    }

    /// The charts that have been found since the last call. Each fingerprint is as it was before any resync.
    pub(crate) fn take(&self) -> Vec<Fingerprint> {
        self.receiver.try_iter().collect()
    }
}

/// One search among some charts.
pub(crate) struct OldScoreSearch {
    /// The exact hashes that have scores but no chart. Each has a replay, which says what file was played.
    wanted: BTreeMap<u64, Option<PathBuf>>,
    chart_files: BTreeSet<PathBuf>,
    found: Sender<Fingerprint>,
    /// The slow part of the search is done only once for each file while the game runs.
    searched_files: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl OldScoreSearch {
    pub(crate) fn is_done(&self) -> bool {
        self.wanted.is_empty()
    }

    /// Adds charts to search among. Those that have not been resynced are found at once.
    pub(crate) fn add_charts(&mut self, charts: &[ListedChart]) {
        if self.is_done() {
            return;
        }
        for chart in charts {
            self.report_if_wanted(chart.fingerprint);
            self.chart_files.insert(chart.file.clone());
        }
    }

    /// The slow part of the search.
    pub(crate) fn find_resynced_charts(&mut self, files: &dyn Files) {
        for (file, hashes) in self.likely_files(files) {
            if !self.mark_as_searched(&file) {
                continue;
            }
            self.try_shifts(files, &file);
            if hashes.iter().any(|hash| self.wanted.contains_key(hash)) {
                self.try_offsets(files, &file);
            }
        }
    }

    /// Returns whether the file is new to all searches.
    fn mark_as_searched(&self, file: &Path) -> bool {
        let mut searched = self
            .searched_files
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        searched.insert(file.to_owned())
    }

    /// The files that have the name of one that was played, each with the hashes of those plays.
    fn likely_files(&self, files: &dyn Files) -> BTreeMap<PathBuf, Vec<u64>> {
        let mut likely: BTreeMap<PathBuf, Vec<u64>> = BTreeMap::new();
        for (hash, replay) in &self.wanted {
            let Some(played) = replay
                .as_ref()
                .and_then(|replay| played_file(files, replay))
            else {
                continue;
            };
            for file in &self.chart_files {
                if have_same_names(file, &played) {
                    likely.entry(file.clone()).or_default().push(*hash);
                }
            }
        }
        likely
    }

    fn report_if_wanted(&mut self, fingerprint: Fingerprint) {
        let was_wanted = self.wanted.remove(&fingerprint.exact_hash).is_some();
        if was_wanted {
            // Nobody is listening if the game is closing.
            let _ = self.found.send(fingerprint);
        }
    }

    /// Moves all notes by whole milliseconds.
    fn try_shifts(&mut self, files: &dyn Files, file: &Path) {
        let Ok(song) = formats::chart::read(files, file) else {
            return;
        };
        for chart in &song.charts {
            for millis in -MAX_SHIFT_MILLIS..=MAX_SHIFT_MILLIS {
                let shift = Micros::from_millis(millis);
                if self.wanted.contains_key(&chart.exact_hash(shift)) {
                    self.report_if_wanted(chart.shifted_fingerprint(shift));
                }
            }
        }
    }

    /// Reads the file with other values of `OFFSET`. At some tempos, such as 128, notes fall halfway between two
    /// microseconds, and only the old offset rounds them all as they were rounded before.
    fn try_offsets(&mut self, files: &dyn Files, file: &Path) {
        let Ok(bytes) = formats::chart::read_through_archives(files, file) else {
            return;
        };
        let text = String::from_utf8_lossy(&bytes);
        let offset_tag = Regex::new(OFFSET_PATTERN).expect("the pattern is valid");
        if !offset_tag.is_match(&text) {
            return;
        }
        for millis in -MAX_OFFSET_CHANGE_MILLIS..=MAX_OFFSET_CHANGE_MILLIS {
            for decimals in OFFSET_DECIMALS {
                let changed = offset_tag.replace_all(&text, |tag: &Captures| {
                    let seconds = tag[2].parse().unwrap_or(0.0) + f64::from(millis) / 1e3;
                    format!("{}{seconds:.decimals$}", &tag[1])
                });
                self.try_text(file, &changed);
            }
        }
    }

    fn try_text(&mut self, file: &Path, text: &str) {
        let files = MemoryFiles::default().with(file, text);
        let Ok(song) = formats::chart::read(&files, file) else {
            return;
        };
        for chart in &song.charts {
            if self.wanted.contains_key(&chart.exact_hash(Micros::ZERO)) {
                self.report_if_wanted(chart.fingerprint());
            }
        }
    }
}

/// The chart file that a saved replay names. The rest of the replay is not needed.
fn played_file(files: &dyn Files, replay: &Path) -> Option<PathBuf> {
    #[derive(Deserialize)]
    struct SavedReplay {
        data: ReplayedChart,
    }
    #[derive(Deserialize)]
    struct ReplayedChart {
        file: PathBuf,
    }
    let bytes = files.read(replay).ok()?;
    let saved: SavedReplay = serde_json::from_slice(&bytes).ok()?;
    Some(saved.data.file)
}

/// Whether two paths have the same file name and, if both name a folder, the same folder name.
fn have_same_names(a: &Path, b: &Path) -> bool {
    let folders_agree = match (folder_name(a), folder_name(b)) {
        (Some(a_folder), Some(b_folder)) => a_folder == b_folder,
        _ => true,
    };
    a.file_name() == b.file_name() && folders_agree
}

fn folder_name(path: &Path) -> Option<&std::ffi::OsStr> {
    path.parent()?.file_name()
}
