//! Groups the chart files of one folder into the rows of the song list.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::audio::AudioFiles;
use super::index::{ChartFileSummary, IndexedChart};
use crate::content::formats::chart::{self, SongFolder, stem};
use crate::content::formats::{Files, beside, text};
use crate::content::library::built_in;
use crate::content::model::chart::{ListedChart, ListedSong, sort_charts};

/// Charts that share their audio are the difficulties of one song. Those with no audio go by their title.
#[derive(PartialEq, Eq, Hash)]
enum SongKey {
    Audio(PathBuf),
    Title(String),
}

pub(crate) struct SongGrouper<'a> {
    folder: &'a SongFolder<'a>,
    /// The top of the song library.
    root: &'a Path,
    audio_files: AudioFiles,
    songs: Vec<ListedSong>,
    song_indices: FxHashMap<SongKey, usize>,
    unreadable: Vec<ListedSong>,
    for_other_games: Vec<ListedSong>,
}

impl<'a> SongGrouper<'a> {
    pub(crate) fn new(folder: &'a SongFolder<'a>, root: &'a Path) -> Self {
        Self {
            folder,
            root,
            audio_files: AudioFiles::new(folder.path, &folder.paths),
            songs: Vec::new(),
            song_indices: FxHashMap::default(),
            unreadable: Vec::new(),
            for_other_games: Vec::new(),
        }
    }

    pub(crate) fn add_file(&mut self, path: &Path, summary: ChartFileSummary) {
        if let Some(error) = summary.error {
            self.unreadable.push(error_row(path, self.root, error));
        } else if summary.charts.is_empty() {
            let cause = summary.warnings.first().cloned().unwrap_or_default();
            let row = error_row(path, self.root, cause);
            if chart::is_unsupported_archive(path) {
                self.unreadable.push(row);
            } else {
                self.for_other_games.push(row);
            }
        } else {
            self.add_charts(path, &summary);
        }
    }

    fn add_charts(&mut self, path: &Path, summary: &ChartFileSummary) {
        for (index, chart) in summary.charts.iter().enumerate() {
            let song = self.song_for(chart, path, summary);
            song.charts.push(ListedChart {
                file: path.to_owned(),
                ..chart.listed.clone()
            });
            if song.title.is_empty()
                && let Some(title) = &summary.title
            {
                song.title = title.clone();
                song.artist = summary.artist.clone();
                song.romanised = summary.romanised.clone();
                song.original = summary.original.clone();
                song.preview = summary.preview;
                song.source_game = summary.source_game;
            }
            if song.picture.is_none()
                && let Some(picture) = &summary.picture
            {
                song.picture = Some(beside(path, picture));
            }
            // A file's warnings are shown once, with the song of its first chart.
            if index == 0 {
                for warning in &summary.warnings {
                    song.skipped.push(format!("{}: {warning}", file_name(path)));
                }
            }
        }
    }

    /// The song that `chart` belongs to. It is added if this is its first chart.
    fn song_for(
        &mut self,
        chart: &IndexedChart,
        path: &Path,
        summary: &ChartFileSummary,
    ) -> &mut ListedSong {
        let audio = self
            .audio_files
            .find(self.folder.files, path, chart.audio.as_deref());
        let audio = audio.map(|audio| audio.path);
        let key = match (&audio, &summary.title) {
            (Some(audio), _) => SongKey::Audio(audio.clone()),
            (None, Some(title)) => SongKey::Title(title.clone()),
            (None, None) => SongKey::Title(stem(path)),
        };
        let index = *self.song_indices.entry(key).or_insert(self.songs.len());
        if index == self.songs.len() {
            self.songs.push(ListedSong {
                path: path.to_owned(),
                pack: pack_name(path, self.root),
                is_built_in: built_in().is_file(path),
                audio,
                ..ListedSong::default()
            });
        }
        &mut self.songs[index]
    }

    /// The folder's songs, and then the rows for what cannot be played.
    pub(crate) fn finish(self) -> Vec<ListedSong> {
        let is_root = self.folder.path == self.root;
        let is_one_song = self.songs.len() == 1 && !is_root;
        let mut rows = self.songs;
        for song in &mut rows {
            sort_charts(&mut song.charts);
            if is_one_song {
                song.path = self.folder.path.to_owned();
                song.pack = pack_name(self.folder.path, self.root);
            }
            if song.title.is_empty() {
                song.title = match &song.audio {
                    Some(audio) if song.charts.len() > 1 && !is_one_song => stem(audio),
                    _ => stem(&song.path),
                };
            }
        }

        if is_one_song {
            rows[0]
                .skipped
                .extend(self.for_other_games.iter().map(name_and_error));
        } else if is_root {
            rows.extend(self.for_other_games);
        } else if let Some(row) = merge_rows(&self.for_other_games) {
            rows.push(row);
        }
        rows.extend(self.unreadable);
        rows
    }
}

/// The row for a file that cannot be played.
pub(crate) fn error_row(path: &Path, root: &Path, error: String) -> ListedSong {
    ListedSong {
        path: path.to_owned(),
        title: file_name(path),
        pack: pack_name(path, root),
        error: Some(error),
        ..ListedSong::default()
    }
}

/// Many games have a file for each difficulty. A song gets one row, however many files it has.
fn merge_rows(rows: &[ListedSong]) -> Option<ListedSong> {
    let (first, others) = rows.split_first()?;
    let mut merged = first.clone();
    if !others.is_empty() {
        merged.title = format!("{} and {} more", first.title, others.len());
        merged.skipped = others.iter().map(name_and_error).collect();
    }
    Some(merged)
}

fn name_and_error(row: &ListedSong) -> String {
    let error = row.error.as_deref().unwrap_or_default();
    format!("{}: {error}", row.title)
}

/// The folders between `root` and `path`, as the list shows them: `Pack / Volume 1`.
pub(super) fn pack_name(path: &Path, root: &Path) -> String {
    let parent = path.parent().unwrap_or(root);
    let below_root = parent.strip_prefix(root).unwrap_or(Path::new(""));
    let names: Vec<_> = below_root.iter().map(text::file_name).collect();
    names.join(ListedSong::PACK_SEPARATOR)
}

fn file_name(path: &Path) -> String {
    text::file_name(path.file_name().unwrap_or_default()).into_owned()
}
