//! Songs, their charts and notes, and what is kept of a play.

mod fingerprint;
mod listing;
mod omitted;
mod play;
mod preferences;
mod tempo;

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Diagnostic, Micros};
pub use fingerprint::{Fingerprint, Pattern};
pub use listing::{ListedChart, ListedSong};
pub use omitted::Omitted;
pub use play::{Preset, Replay, ScoreRecord, Scores, Stroke};
pub use preferences::Preferences;
pub use tempo::{BeatLine, Section, TempoMap};

/// The most lanes that can be played. Wider charts can still be inspected and converted.
pub const MAX_LANES: usize = 10;

/// What a note asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NoteKind {
    /// Press once.
    Tap,
    /// Press, and keep the key down to its end.
    Hold,
    /// Press again and again to its end.
    Roll,
    /// Keep off the key.
    Mine,
}

impl NoteKind {
    /// Whether it lasts.
    pub fn is_long(self) -> bool {
        matches!(self, Self::Hold | Self::Roll)
    }

    /// Its name in messages.
    pub fn name(self) -> &'static str {
        ["tap", "hold", "roll", "mine"][self as usize]
    }
}

/// One note. Times count from the audio's first sample and may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// When it is due.
    pub time: Micros,
    /// When it ends; `time` for a tap or a mine.
    pub end: Micros,
    /// Its lane, from 0 at the left.
    pub lane: u8,
    /// What it asks for.
    pub kind: NoteKind,
}

impl Note {
    /// A tap.
    pub fn tap(time: Micros, lane: u8) -> Self {
        Self {
            time,
            end: time,
            lane,
            kind: NoteKind::Tap,
        }
    }
}

/// The game that a chart was timed in. Games differ in where they take an MP3 to start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SourceGame {
    /// This game, or any other that starts at the first sample that was encoded.
    #[default]
    Tilebeat,
    /// StepMania and the games made from it.
    StepMania,
    /// osu!.
    Osu,
}

/// One difficulty of a song.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    /// Such as "Hard".
    pub name: String,
    /// The difficulty number that its file states.
    pub level: Option<u32>,
    /// How many lanes it has.
    pub lanes: usize,
    /// By time, and then by lane.
    pub notes: Vec<Note>,
    /// Where its beats fall. It moves no note.
    pub tempo: Arc<TempoMap>,
    /// The file that it is in. For a file in an archive, the path goes on through the archive's name.
    pub file: PathBuf,
    /// Its audio, as the file names it.
    pub audio: Option<String>,
    /// osu!'s `OverallDifficulty`, which sets that preset's windows.
    pub overall_difficulty: Option<f64>,
    /// osu!'s `HPDrainRate`, which sets that preset's life.
    pub drain_rate: Option<f64>,
    /// The game whose way of playing the audio its times follow.
    pub source_game: SourceGame,
    /// What its part of the file holds besides.
    pub omitted: Omitted,
}

impl Chart {
    /// When its first note is due.
    pub fn start(&self) -> Micros {
        self.notes.first().map_or(Micros::ZERO, |note| note.time)
    }

    /// When the last of its notes is over.
    pub fn end(&self) -> Micros {
        self.notes
            .iter()
            .map(|note| note.end)
            .max()
            .unwrap_or_default()
    }

    /// How many notes it has, mines aside.
    pub fn notes_to_hit(&self) -> usize {
        self.notes
            .iter()
            .filter(|note| note.kind != NoteKind::Mine)
            .count()
    }

    /// Moves its notes and beats later `by` a span.
    pub fn shift(&mut self, by: Micros) {
        for note in &mut self.notes {
            note.time += by;
            note.end += by;
        }
        Arc::make_mut(&mut self.tempo).shift(by);
    }
}

/// What one chart file, song folder or archive holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Song {
    /// Its title, else its file's name.
    pub title: String,
    /// Whether the file itself states the title.
    pub is_titled: bool,
    /// Its artist; may be empty.
    pub artist: String,
    /// Where its preview starts.
    pub preview: Option<Micros>,
    /// Its picture, as the file names it.
    pub picture: Option<String>,
    /// In file order.
    pub charts: Vec<Chart>,
    /// Each guess made in reading it.
    pub guesses: Vec<String>,
    /// What was wrong with it, short of making it unreadable.
    pub diagnostics: Vec<Diagnostic>,
    /// What the file holds besides, for all of its charts.
    pub omitted: Omitted,
}

impl Song {
    /// Adds the charts of another file of the same song. The first file that states a title names the song.
    pub fn absorb(&mut self, other: Self) {
        if other.is_titled && !other.charts.is_empty() {
            if !self.is_titled {
                self.is_titled = true;
                self.title = other.title;
                self.artist = other.artist;
                self.preview = other.preview;
            } else if self.title != other.title
                || self.artist != other.artist
                || self.preview != other.preview
            {
                self.omitted
                    .add("the titles, artists and previews of all files but the first");
            }
        }
        // A picture's name counts from the folder of the first chart.
        if self.charts.is_empty() {
            self.picture = other.picture;
        } else if other.picture.is_some() && other.picture != self.picture {
            self.omitted.add("the pictures of all files but the first");
        }
        for name in other.omitted.names() {
            self.omitted.add(name);
        }
        self.charts.extend(other.charts);
        self.diagnostics.extend(other.diagnostics);
        for guess in other.guesses {
            if !self.guesses.contains(&guess) {
                self.guesses.push(guess);
            }
        }
    }
}
