//! What the song list knows of a song without loading it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use super::song::{Chart, SourceGame};
use crate::base::Micros;

/// How many bars the graph of a chart's density has.
const DENSITY_BARS: usize = 32;
/// Keeps an absurd tempo finite as an `f32`, so that it can be stored as JSON.
const MAX_BPM: f64 = 1e9;

/// A row of the song list: a song, or a file that cannot be played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListedSong {
    /// Its folder if it has one to itself, and otherwise its first file.
    pub path: PathBuf,
    /// Its title.
    pub title: String,
    /// Its artist; may be empty.
    pub artist: String,
    /// The folders that it is in; empty at the top level.
    pub pack: String,
    /// Its audio, if any was found.
    pub audio: Option<PathBuf>,
    /// The picture that it names.
    pub picture: Option<PathBuf>,
    /// Where its preview starts.
    pub preview: Option<Micros>,
    /// The game that the time of its preview was chosen in.
    pub source_game: SourceGame,
    /// Its difficulties, sorted by [`ListedChart::sort_key`].
    pub charts: Vec<ListedChart>,
    /// Why it has no charts.
    pub error: Option<String>,
    /// A line for each thing in or beside its files that is not played, with the file's name and the cause.
    pub skipped: Vec<String>,
}

impl ListedSong {
    /// Whether it is an audio file with no chart file, which is charted when it is played.
    pub fn is_recording(&self) -> bool {
        self.audio.as_ref() == Some(&self.path)
    }
}

/// One difficulty in the song list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListedChart {
    /// The file that it is in.
    #[serde(skip)]
    pub file: PathBuf,
    /// Which chart of that file it is, from 0.
    pub index: usize,
    /// Such as "Hard".
    pub name: String,
    /// The difficulty number that its file states.
    pub level: Option<u32>,
    /// How many lanes it has.
    pub lanes: usize,
    /// How many notes it has, not counting mines.
    pub notes: usize,
    /// When its last note is over.
    pub end: Micros,
    /// Its main tempo.
    pub bpm: Option<f32>,
    /// How many notes start in each equal part of it.
    pub density: [u16; DENSITY_BARS],
    /// See [`Chart::fingerprint`].
    pub fingerprint: Fingerprint,
}

impl ListedChart {
    /// The summary of `chart`, which is number `index` in its file.
    pub fn new(chart: &Chart, index: usize) -> Self {
        let end = chart.end();
        Self {
            file: chart.file.clone(),
            index,
            name: chart.name.clone(),
            level: chart.level,
            lanes: chart.lanes,
            notes: chart.notes_to_hit(),
            end,
            bpm: chart.tempo.main_bpm(end).map(|bpm| bpm.min(MAX_BPM) as f32),
            density: density(chart, end),
            fingerprint: chart.fingerprint(),
        }
    }

    /// What a song's difficulties are sorted by. Most people play four lanes, so those come first.
    pub fn sort_key(&self) -> impl Ord + use<> {
        (self.lanes != 4, self.lanes, self.notes)
    }
}

fn density(chart: &Chart, end: Micros) -> [u16; DENSITY_BARS] {
    let start = chart.song_start();
    // The extra microsecond keeps the last note inside the last bar.
    let length = (end - start).0 + 1;
    let mut bars = [0_u16; DENSITY_BARS];
    for note in &chart.notes {
        let bar = ((note.time - start).0 * DENSITY_BARS as i64 / length) as usize;
        bars[bar] = bars[bar].saturating_add(1);
    }
    bars
}
