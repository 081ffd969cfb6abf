//! Finds the recordings in the song library that no chart uses. They are listed by name, without being read.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::group::pack_name;
use crate::content::formats::chart::{SongFolder, is_recording, stem};
use crate::content::formats::extension;
use crate::content::model::chart::ListedSong;

/// Charts of these formats have only their music beside them. Others may have a file for every hit sound.
const FORMATS_WITHOUT_SAMPLES: [&str; 5] = ["sm", "ssc", "tja", "txt", "csv"];

/// Collects recordings during a scan. A chart may use audio in any folder, so they are known only at its end.
#[derive(Default)]
pub(super) struct UnchartedRecordings {
    found: Vec<PathBuf>,
    /// The [`song_key`] of each chart file, and of the audio of each.
    used: FxHashSet<PathBuf>,
    /// The folders whose recordings, at any depth, are taken for hit sounds.
    sample_folders: Vec<PathBuf>,
}

impl UnchartedRecordings {
    /// Takes note of a `folder` under `root`, which has these `charts` and `songs`.
    pub(super) fn add_folder(
        &mut self,
        folder: &SongFolder,
        root: &Path,
        charts: &[&Path],
        songs: &[ListedSong],
    ) {
        let audio = songs.iter().filter_map(|song| song.audio.as_deref());
        self.used.extend(audio.map(song_key));
        self.used.extend(charts.iter().copied().map(song_key));

        let has_samples = |path: &&Path| !FORMATS_WITHOUT_SAMPLES.contains(&&*extension(path));
        if folder.path != root && charts.iter().any(has_samples) {
            self.sample_folders.push(folder.path.to_owned());
        }
        for path in &folder.paths {
            let is_preview = !charts.is_empty() && stem(path).to_lowercase().contains("preview");
            if is_recording(path) && !is_preview {
                self.found.push(path.clone());
            }
        }
    }

    /// A row for each recording. One that is there in several formats gets one row.
    pub(super) fn into_rows(mut self, root: &Path) -> Vec<ListedSong> {
        let sample_folders: FxHashSet<&Path> =
            self.sample_folders.iter().map(PathBuf::as_path).collect();
        let mut rows = Vec::new();
        for path in self.found {
            let is_sample = path.ancestors().any(|above| sample_folders.contains(above));
            if is_sample {
                continue;
            }
            let is_new = self.used.insert(song_key(&path));
            if is_new {
                rows.push(ListedSong {
                    title: stem(&path),
                    pack: pack_name(&path, root),
                    audio: Some(path.clone()),
                    path,
                    ..ListedSong::default()
                });
            }
        }
        rows
    }
}

/// A path without its extension and its letter case, which is the same for all files of one song.
fn song_key(path: &Path) -> PathBuf {
    let cleaned = path_clean::clean(path.with_extension(""));
    cleaned.to_string_lossy().to_lowercase().into()
}
