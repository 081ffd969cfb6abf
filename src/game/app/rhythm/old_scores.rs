//! Finds the charts that scores of version 1 belong to.
//!
//! Those scores name their chart only by a hash of its exact note times. A chart that has been resynced since
//! has another hash, so the search tries to undo the resync until it gets the old one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use regex_lite::{Captures, Regex};
use serde::Deserialize;

use super::kept::RhythmSaves;
use crate::base::Micros;
use crate::content::formats::{self, Files, MemoryFiles};
use crate::content::model::chart::{Fingerprint, ListedChart};
use crate::game::app::Services;

/// The largest resync that is undone by moving the notes.
const MAX_SHIFT_MILLIS: i64 = 1000;
/// The largest that is undone by reading the file with another offset, which is far slower.
const MAX_OFFSET_CHANGE_MILLIS: i32 = 100;

/// What the searches of one run share.
pub struct Findings {
    sender: Sender<Fingerprint>,
    receiver: Receiver<Fingerprint>,
    /// Files that need not be searched again.
    searched: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl Findings {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self {
            sender,
            receiver,
            searched: Arc::default(),
        }
    }

    /// The fingerprints that have been found since the last call, each as it was when its chart was played.
    pub fn take(&self) -> Vec<Fingerprint> {
        self.receiver.try_iter().collect()
    }
}

/// One search among some charts.
pub struct Search {
    /// The exact hashes that have scores and no chart yet.
    wanted: BTreeSet<u64>,
    /// Each wanted hash with one of its replays, which says what file was played.
    replays: Vec<(u64, PathBuf)>,
    chart_files: BTreeSet<PathBuf>,
    found: Sender<Fingerprint>,
    searched: Arc<Mutex<BTreeSet<PathBuf>>>,
}

/// Searches among `charts` in the background.
pub fn search_among(charts: &[ListedChart], services: &Services) {
    let mut search = Search::new(services);
    search.add(charts);
    search.finish_in_background(services);
}

impl Search {
    pub fn new(services: &Services) -> Self {
        let RhythmSaves {
            scores, findings, ..
        } = &services.rhythm;
        let mut wanted = BTreeSet::new();
        let mut replays = Vec::new();
        for (hash, plays) in scores.unclaimed() {
            wanted.insert(*hash);
            let path = plays
                .last()
                .and_then(|play| RhythmSaves::replay_path(&services.saves, &play.replay));
            replays.extend(path.map(|path| (*hash, path)));
        }
        let found = findings.sender.clone();
        Self {
            wanted,
            replays,
            chart_files: BTreeSet::new(),
            found,
            searched: Arc::clone(&findings.searched),
        }
    }

    /// Adds charts to search among. Those that have not been resynced are found at once.
    pub fn add<'a>(&mut self, charts: impl IntoIterator<Item = &'a ListedChart>) {
        if self.wanted.is_empty() {
            return;
        }
        for chart in charts {
            self.offer(chart.fingerprint);
            self.chart_files.insert(chart.file.clone());
        }
    }

    /// Looks for the charts that have been resynced.
    pub fn finish_in_background(mut self, services: &Services) {
        if self.wanted.is_empty() {
            return;
        }
        let files = services.files.clone();
        services.jobs.start(move || {
            for (file, hashes) in self.likely_files(&*files) {
                let is_new = self
                    .searched
                    .lock()
                    .is_ok_and(|mut searched| searched.insert(file.clone()));
                if !is_new {
                    continue;
                }
                self.try_shifts(&*files, &file);
                if hashes.iter().any(|hash| self.wanted.contains(hash)) {
                    self.try_offsets(&*files, &file);
                }
            }
            Ok(())
        });
    }

    /// The files that are named as one that was played, each with the hashes of those plays.
    fn likely_files(&self, files: &dyn Files) -> BTreeMap<PathBuf, Vec<u64>> {
        let mut likely = BTreeMap::<PathBuf, Vec<u64>>::new();
        for (hash, replay) in self
            .replays
            .iter()
            .filter(|(hash, _)| self.wanted.contains(hash))
        {
            let Some(played) = played_file(files, replay) else {
                continue;
            };
            for file in self
                .chart_files
                .iter()
                .filter(|file| have_same_names(file, &played))
            {
                likely.entry(file.clone()).or_default().push(*hash);
            }
        }
        likely
    }

    fn offer(&mut self, fingerprint: Fingerprint) {
        if self.wanted.remove(&fingerprint.exact_hash) {
            let _ = self.found.send(fingerprint);
        }
    }

    /// Moves all notes by whole milliseconds.
    fn try_shifts(&mut self, files: &dyn Files, file: &Path) {
        let Ok(song) = formats::chart::read(files, file) else {
            return;
        };
        for chart in &song.charts {
            for shift in (-MAX_SHIFT_MILLIS..=MAX_SHIFT_MILLIS).map(Micros::from_millis) {
                if self.wanted.contains(&chart.exact_hash(shift)) {
                    self.offer(chart.shifted_fingerprint(shift));
                }
            }
        }
    }

    /// Reads the file with other values of `OFFSET`. At some tempos, such as 128, notes fall halfway between two
    /// microseconds, and only the old offset rounds them all as it did.
    fn try_offsets(&mut self, files: &dyn Files, file: &Path) {
        let Ok(bytes) = files.read(file) else { return };
        let text = String::from_utf8_lossy(&bytes);
        let offset_tag =
            Regex::new(r"(?i)(OFFSET[ \t]*:\s*)([-+]?[0-9]*\.?[0-9]+)").expect("a valid pattern");
        if !offset_tag.is_match(&text) {
            return;
        }
        for millis in -MAX_OFFSET_CHANGE_MILLIS..=MAX_OFFSET_CHANGE_MILLIS {
            // Editors write offsets with three decimals or with six.
            for decimals in [3, 6] {
                let changed = offset_tag.replace_all(&text, |tag: &Captures| {
                    let seconds = tag[2].parse().unwrap_or(0.0) + f64::from(millis) / 1e3;
                    format!("{}{seconds:.decimals$}", &tag[1])
                });
                let Ok(song) = formats::chart::read(
                    &MemoryFiles::default().with(file, changed.as_bytes()),
                    file,
                ) else {
                    return;
                };
                for chart in &song.charts {
                    if self.wanted.contains(&chart.exact_hash(Micros::ZERO)) {
                        self.offer(chart.fingerprint());
                    }
                }
            }
        }
    }
}

/// The chart file that a saved replay names.
fn played_file(files: &dyn Files, replay: &Path) -> Option<PathBuf> {
    #[derive(Deserialize)]
    struct SavedReplay {
        data: Played,
    }
    #[derive(Deserialize)]
    struct Played {
        file: PathBuf,
    }
    let saved: SavedReplay = serde_json::from_slice(&files.read(replay).ok()?).ok()?;
    Some(saved.data.file)
}

/// Whether two paths agree in their file's name and, if both give one, in its folder's name.
fn have_same_names(a: &Path, b: &Path) -> bool {
    let folder_name = |path| Path::parent(path).and_then(Path::file_name);
    a.file_name() == b.file_name()
        && folder_name(a)
            .zip(folder_name(b))
            .is_none_or(|(a, b)| a == b)
}
