//! Lists every song under a folder. What was learnt of each file is kept, so only changed files are read again.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::audio::AudioFiles;
use crate::base::{Diagnostic, Micros};
use crate::content::formats::chart::{self, Folder, stem};
use crate::content::formats::{Files, beside, text};
use crate::content::library::write_atomically;
use crate::content::model::chart::{ListedChart, ListedSong, SourceGame};

/// An index is dropped if it was made by another version, which may read charts differently. The number after the
/// slash goes up with each change to the readers.
const INDEX_VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/3");

/// What one chart file holds, short of its notes.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Summary {
    stamp: Option<u64>,
    title: Option<String>,
    artist: String,
    preview: Option<Micros>,
    picture: Option<String>,
    /// Each with the name that it gives its audio.
    charts: Vec<(ListedChart, Option<String>)>,
    source_game: SourceGame,
    /// Why the file cannot be read at all.
    error: Option<String>,
    /// What reading it skipped. If there are no charts, the first says why.
    warnings: Vec<String>,
}

/// What the last scan learnt of each file. It can always be made again, so a damaged one is just dropped.
#[derive(Default, Serialize, Deserialize)]
pub struct SongIndex {
    version: String,
    files: FxHashMap<String, Summary>,
    #[serde(skip)]
    changed: bool,
}

impl SongIndex {
    /// The index kept at `path`, or an empty one.
    pub fn load(path: &Path) -> Self {
        let kept = std::fs::read(path)
            .ok()
            .and_then(|bytes| serde_json::from_slice::<Self>(&bytes).ok());
        kept.filter(|index| index.version == INDEX_VERSION)
            .unwrap_or_default()
    }

    /// Keeps it at `path`, if a scan has changed it. Where that fails, the next start is only slower.
    pub fn store(&mut self, path: &Path) {
        self.version = INDEX_VERSION.to_owned();
        if std::mem::take(&mut self.changed) {
            let _ = serde_json::to_vec(self).map(|json| write_atomically(path, &json));
        }
    }
}

/// Gives `found` the songs of each folder or archive under `root`, until it returns false.
pub fn scan(
    files: &dyn Files,
    root: &Path,
    index: &mut SongIndex,
    found: &mut dyn FnMut(Vec<ListedSong>) -> bool,
) {
    let mut known = std::mem::take(&mut index.files);
    let finished = chart::walk(files, root, &mut |folder| {
        let songs = match folder {
            Ok(folder) => {
                let charts = folder.charts();
                let summaries = charts.iter().map(|&path| {
                    let (key, stamp) = (
                        path.to_string_lossy().into_owned(),
                        folder.files.stamp(path),
                    );
                    let kept = known.remove(&key).filter(|kept| kept.stamp == stamp);
                    index.changed |= kept.is_none() && stamp.is_some();
                    let summary = kept.unwrap_or_else(|| Summary {
                        stamp,
                        ..summarise(folder.files, path)
                    });
                    index.files.extend(stamp.map(|_| (key, summary.clone())));
                    (path, summary)
                });
                group(&folder, root, summaries.collect())
            }
            Err(error) => vec![broken(&error.file, root, without_file(&error))],
        };
        found(songs)
    });
    match finished {
        true => index.changed |= !known.is_empty(),
        false => index.files.extend(known),
    }
}

fn without_file(error: &Diagnostic) -> String {
    Diagnostic {
        file: PathBuf::new(),
        ..error.clone()
    }
    .to_string()
}

fn summarise(files: &dyn Files, path: &Path) -> Summary {
    let song = match chart::read_file(files, path) {
        Ok(song) => song,
        Err(error) => {
            return Summary {
                error: Some(without_file(&error)),
                ..Summary::default()
            };
        }
    };
    let charts = song.charts.iter().enumerate();
    Summary {
        charts: charts
            .map(|(index, chart)| (ListedChart::new(chart, index), chart.audio.clone()))
            .collect(),
        source_game: song
            .charts
            .first()
            .map(|chart| chart.source_game)
            .unwrap_or_default(),
        warnings: song.diagnostics.iter().map(without_file).collect(),
        title: song.is_titled.then_some(song.title),
        artist: song.artist,
        preview: song.preview,
        picture: song.picture,
        ..Summary::default()
    }
}

/// The folders between `root` and `path`, as the list shows them.
fn pack(path: &Path, root: &Path) -> String {
    let above = path
        .parent()
        .and_then(|above| above.strip_prefix(root).ok())
        .unwrap_or(Path::new(""));
    above
        .iter()
        .map(text::file_name)
        .collect::<Vec<_>>()
        .join(" / ")
}

fn file_name(path: &Path) -> String {
    text::file_name(path.file_name().unwrap_or_default()).into_owned()
}

fn broken(path: &Path, root: &Path, cause: String) -> ListedSong {
    let title = file_name(path);
    ListedSong {
        title,
        pack: pack(path, root),
        path: path.to_owned(),
        error: Some(cause),
        ..ListedSong::default()
    }
}

/// Charts that share their audio are the difficulties of one song. Those with none go by their title.
fn group(folder: &Folder, root: &Path, summaries: Vec<(&Path, Summary)>) -> Vec<ListedSong> {
    let audio_files = AudioFiles::among(folder.path, folder.paths);
    let mut songs = Vec::<ListedSong>::new();
    let mut unreadable = Vec::new();
    let mut for_other_games = Vec::new();
    let mut places = FxHashMap::default();
    for (
        path,
        Summary {
            title,
            artist,
            preview,
            picture,
            charts,
            source_game,
            error,
            mut warnings,
            ..
        },
    ) in summaries
    {
        if let Some(cause) = error {
            unreadable.push(broken(path, root, cause));
        } else if charts.is_empty() {
            let cause = warnings.drain(..).next().unwrap_or_default();
            let rows = if chart::is_unread_archive(path) {
                &mut unreadable
            } else {
                &mut for_other_games
            };
            rows.push(broken(path, root, cause));
        }
        for (chart, named) in charts {
            let audio = audio_files
                .find(folder.files, path, named.as_deref())
                .map(|audio| audio.path);
            let key = audio
                .clone()
                .ok_or_else(|| title.clone().unwrap_or_else(|| stem(path)));
            let place = *places.entry(key).or_insert_with(|| {
                songs.push(ListedSong {
                    path: path.to_owned(),
                    pack: pack(path, root),
                    audio,
                    ..Default::default()
                });
                songs.len() - 1
            });
            let song = &mut songs[place];
            if let Some(title) = title.as_ref().filter(|_| song.title.is_empty()) {
                song.title = title.clone();
                song.artist = artist.clone();
                song.preview = preview;
                song.source_game = source_game;
            }
            song.skipped.extend(
                warnings
                    .drain(..)
                    .map(|warning| format!("{}: {warning}", file_name(path))),
            );
            song.picture = song
                .picture
                .take()
                .or_else(|| Some(beside(path, picture.as_ref()?)));
            song.charts.push(ListedChart {
                file: path.to_owned(),
                ..chart
            });
        }
    }
    let has_own_folder = songs.len() == 1 && folder.path != root;
    for song in &mut songs {
        song.charts.sort_by_key(ListedChart::order);
        if has_own_folder {
            (song.path, song.pack) = (folder.path.to_owned(), pack(folder.path, root));
        }
        if song.title.is_empty() {
            song.title = stem(
                song.audio
                    .as_ref()
                    .filter(|_| song.charts.len() > 1 && !has_own_folder)
                    .unwrap_or(&song.path),
            );
        }
    }
    if has_own_folder {
        songs[0]
            .skipped
            .extend(for_other_games.iter().map(named_cause));
    } else if folder.path == root {
        songs.extend(for_other_games);
    } else {
        songs.extend(as_one_row(for_other_games));
    }
    songs.extend(unreadable);
    songs
}

fn named_cause(row: &ListedSong) -> String {
    format!(
        "{}: {}",
        row.title,
        row.error.as_deref().unwrap_or_default()
    )
}

/// Many games have a file for each difficulty, and a song gets one row however many there are.
fn as_one_row(rows: Vec<ListedSong>) -> Option<ListedSong> {
    let mut rows = rows.into_iter();
    let mut first = rows.next()?;
    first.skipped = rows.map(|row| named_cause(&row)).collect();
    if !first.skipped.is_empty() {
        first.title = format!("{} and {} more", first.title, first.skipped.len());
    }
    Some(first)
}
