//! What the song list knows of a song without loading it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Chart, Fingerprint, SourceGame};
use crate::base::Micros;

/// A song in the list, or a file that was meant as one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListedSong {
    /// Its own folder, else its first file.
    pub path: PathBuf,
    /// Its title.
    pub title: String,
    /// Its artist; may be empty.
    pub artist: String,
    /// The folders that it is in; empty at the top.
    pub pack: String,
    /// Its audio, if any was found.
    pub audio: Option<PathBuf>,
    /// The picture that it names.
    pub picture: Option<PathBuf>,
    /// Where its preview starts.
    pub preview: Option<Micros>,
    /// The game that its preview was timed in.
    pub source_game: SourceGame,
    /// Its difficulties, in [order](ListedChart::order).
    pub charts: Vec<ListedChart>,
    /// Why it has no charts.
    pub error: Option<String>,
    /// What in its files, or beside them, is not played, each with the file's name and the cause.
    pub skipped: Vec<String>,
}

/// One difficulty in the list.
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
    /// How many notes it has, mines aside.
    pub notes: usize,
    /// When its last note is over.
    pub end: Micros,
    /// Its main tempo.
    pub bpm: Option<f32>,
    /// How many notes start in each equal part of it.
    pub density: [u16; 32],
    /// See [`Chart::fingerprint`].
    pub fingerprint: Fingerprint,
}

impl ListedChart {
    /// The facts of `chart`, which is number `index` in its file.
    pub fn new(chart: &Chart, index: usize) -> Self {
        let (start, end) = (chart.start().min(Micros::ZERO), chart.end());
        let mut density = [0_u16; 32];
        for note in &chart.notes {
            let part = &mut density[((note.time - start).0 * 32 / ((end - start).0 + 1)) as usize];
            *part = part.saturating_add(1);
        }
        Self {
            file: chart.file.clone(),
            index,
            name: chart.name.clone(),
            level: chart.level,
            lanes: chart.lanes,
            notes: chart.notes_to_hit(),
            end,
            density,
            bpm: chart.tempo.main_bpm(end).map(|bpm| bpm.min(1e9) as f32),
            fingerprint: chart.fingerprint(),
        }
    }

    /// What a song's difficulties are sorted by. Four lanes are what most people play, so they come first.
    pub fn order(&self) -> impl Ord + use<> {
        (self.lanes != 4, self.lanes, self.notes)
    }
}
