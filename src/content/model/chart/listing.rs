//! What the song list knows of a song without loading it.

use std::fmt::{self, Display};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::fingerprint::Fingerprint;
use super::song::{Chart, DisplayTempo, SongNames, SourceGame};
use crate::base::Micros;

/// How many bars the graph of a chart's density has.
const DENSITY_BARS: usize = 32;
/// Keeps an absurd tempo finite as an `f32`, so that it can be stored as JSON.
const MAX_BPM: f64 = 1e9;

/// A row of the song list: a song, or a file that cannot be played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListedSong {
    /// Its folder if it has one to itself, and otherwise its first file.
    pub path: PathBuf,
    /// Its title.
    pub title: String,
    /// Its artist; may be empty.
    pub artist: String,
    /// Its names in Latin letters, where they are not the ones above.
    pub romanised: SongNames,
    /// Its names in their own script, where they are not the ones above.
    pub original: SongNames,
    /// The folders that it is in; empty at the top level.
    pub pack: String,
    /// Whether it comes with the program.
    pub is_built_in: bool,
    /// Its audio, if any was found.
    pub audio: Option<PathBuf>,
    /// The picture that it names.
    pub picture: Option<PathBuf>,
    /// Where its preview starts.
    pub preview: Option<Micros>,
    /// The game that the time of its preview was chosen in.
    pub source_game: SourceGame,
    /// Its difficulties, in the order of [`sort_charts`].
    pub charts: Vec<ListedChart>,
    /// Why it has no charts.
    pub error: Option<String>,
    /// A line for each thing in or beside its files that is not played, with the file's name and the cause.
    pub skipped: Vec<String>,
}

impl ListedSong {
    /// What stands between the folders in [`Self::pack`].
    pub(crate) const PACK_SEPARATOR: &str = " / ";

    /// A number that tells it from all other songs, and stays the same while its files are not moved.
    pub(crate) fn id(&self) -> u64 {
        let audio = self.audio.as_ref().unwrap_or(&self.path);
        let audio_hash = xxh3_64(audio.as_os_str().as_encoded_bytes());
        xxh3_64_with_seed(self.path.as_os_str().as_encoded_bytes(), audio_hash)
    }

    /// Whether it is an audio file with no chart file, which is charted when it is played.
    pub(crate) fn is_recording(&self) -> bool {
        self.audio.as_ref() == Some(&self.path)
    }

    /// Whether it has a chart, or can be given one.
    pub(crate) fn is_playable(&self) -> bool {
        !self.charts.is_empty() || self.is_recording()
    }

    /// Its title in `script`, or else the one that it has.
    pub(crate) fn title_in(&self, script: TitleScript) -> &str {
        or_if_empty(&self.names_in(script).title, &self.title)
    }

    /// Its artist in `script`, or else the one that it has.
    pub(crate) fn artist_in(&self, script: TitleScript) -> &str {
        or_if_empty(&self.names_in(script).artist, &self.artist)
    }

    fn names_in(&self, script: TitleScript) -> &SongNames {
        match script {
            TitleScript::Romanised => &self.romanised,
            TitleScript::Original => &self.original,
        }
    }
}

fn or_if_empty<'a>(name: &'a str, other: &'a str) -> &'a str {
    if name.is_empty() { other } else { name }
}

/// Which form of a song's names is shown, if it has two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TitleScript {
    /// In Latin letters.
    #[default]
    Romanised,
    /// As their authors write them.
    Original,
}

impl TitleScript {
    /// The form that this is not.
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Romanised => Self::Original,
            Self::Original => Self::Romanised,
        }
    }
}

/// What a chart is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum KeyMode {
    /// This many lanes, for one player on one pad.
    Keys(usize),
    /// This many lanes, for two pads or two players.
    Double(usize),
}

impl KeyMode {
    /// The mode that most people play.
    pub(crate) const FOUR_KEYS: Self = Self::Keys(4);

    /// What modes are listed by. Four keys come first, and doubles last.
    pub(crate) fn sort_key(self) -> impl Ord {
        (self != Self::FOUR_KEYS, self)
    }
}

impl Display for KeyMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keys(1) => write!(f, "1 key"),
            Self::Keys(lanes) => write!(f, "{lanes} keys"),
            Self::Double(lanes) => write!(f, "Double, {lanes} keys"),
        }
    }
}

/// How hard a chart is, in hundredths of osu!'s stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rating(pub u32);

impl Rating {
    /// How many hundredths make a star.
    pub(crate) const STAR: u32 = 100;

    /// It as a number of stars.
    pub(crate) fn stars(self) -> f64 {
        f64::from(self.0) / f64::from(Self::STAR)
    }
}

/// Such as `3.05`.
impl Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}", self.stars())
    }
}

/// One difficulty in the song list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListedChart {
    /// The file that it is in.
    pub file: PathBuf,
    /// Which chart of that file it is, from 0.
    pub index: usize,
    /// Such as "Hard".
    pub name: String,
    /// The difficulty number that its file states.
    pub level: Option<u32>,
    /// How many lanes it has.
    pub lanes: usize,
    /// Whether it is for two pads or two players.
    pub is_double: bool,
    /// How hard it is at the normal rate.
    pub rating: Rating,
    /// How many notes it has, not counting mines.
    pub notes: usize,
    /// When its last note is over.
    pub end: Micros,
    /// Its main tempo.
    pub bpm: Option<f32>,
    /// The tempo to show in place of that, if its file states one.
    pub display_tempo: Option<DisplayTempo>,
    /// How many notes start in each equal part of it.
    pub density: [u16; DENSITY_BARS],
    /// See [`Chart::fingerprint`].
    pub fingerprint: Fingerprint,
}

impl ListedChart {
    /// The summary of `chart`, which is number `index` in its file. It is not rated yet, since that is slow.
    pub(crate) fn new(chart: &Chart, index: usize) -> Self {
        let end = chart.end();
        Self {
            file: chart.file.clone(),
            index,
            name: chart.name.clone(),
            level: chart.level,
            lanes: chart.lanes,
            is_double: chart.is_double,
            rating: Rating::default(),
            display_tempo: chart.display_tempo,
            notes: chart.notes_to_hit(),
            end,
            bpm: chart.tempo.main_bpm(end).map(|bpm| bpm.min(MAX_BPM) as f32),
            density: density(chart, end),
            fingerprint: chart.fingerprint(),
        }
    }

    /// What it is played on.
    pub(crate) fn mode(&self) -> KeyMode {
        if self.is_double {
            KeyMode::Double(self.lanes)
        } else {
            KeyMode::Keys(self.lanes)
        }
    }

    /// The tempo that it is sorted and filtered by: the highest that is shown for it, or else its main one.
    pub(crate) fn listed_bpm(&self) -> Option<u32> {
        let bpm = match self.display_tempo {
            Some(DisplayTempo::Range(_, highest)) => highest,
            Some(DisplayTempo::Secret) | None => self.bpm?,
        };
        Some(bpm.round() as u32)
    }

    /// How many whole seconds it lasts.
    pub(crate) fn seconds(&self) -> u32 {
        self.end.seconds() as u32
    }
}

/// Sorts a song's charts by mode, and those of each mode from easy to hard.
/// The author's levels decide if every chart of the mode has one, and otherwise the ratings do.
pub(crate) fn sort_charts(charts: &mut [ListedChart]) {
    charts.sort_by_key(|chart| (chart.mode().sort_key(), chart.rating, chart.notes));
    for same_mode in charts.chunk_by_mut(|a, b| a.mode() == b.mode()) {
        if same_mode.iter().all(|chart| chart.level.is_some()) {
            same_mode.sort_by_key(|chart| chart.level);
        }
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
