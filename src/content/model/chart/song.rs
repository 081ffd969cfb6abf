//! A song and its charts, as they are read from files.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::drum::DrumPart;
use super::keysounds::Keysounds;
use super::note::{Note, NoteKind};
use super::omitted::Omitted;
use super::scroll::ScrollMap;
use super::tempo::TempoMap;
use crate::base::{Diagnostic, Micros};

/// The game that a chart was made for. Games differ in where they take an MP3 to start.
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

/// The tempo that a chart's author wants a song list to show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DisplayTempo {
    /// From the first number of beats per minute to the second. They are equal for a steady tempo.
    Range(f32, f32),
    /// It is meant as a surprise.
    Secret,
}

/// A song's title and artist in one script. Each is empty if the file does not give it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SongNames {
    /// The title.
    pub title: String,
    /// The artist.
    pub artist: String,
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
    /// Whether it is made for two dance pads or two players.
    pub is_double: bool,
    /// The tempo to show for it, if its file states one.
    pub display_tempo: Option<DisplayTempo>,
    /// Sorted by time, and then by lane.
    pub notes: Vec<Note>,
    /// Where its beats fall. The notes have their own times and do not depend on it.
    pub tempo: Arc<TempoMap>,
    /// How its notes move on screen. Judging does not depend on it.
    pub scroll: Arc<ScrollMap>,
    /// How it is played on a drum, if it is a Taiko chart. Its notes are then all in lane 0.
    pub drum: Option<Arc<DrumPart>>,
    /// The file that it is in. For a file in an archive, this is like `pack.zip/song/song.sm`.
    pub file: PathBuf,
    /// Its audio, as the file names it.
    pub audio: Option<String>,
    /// The picture to show behind it, as the file names it.
    pub background: Option<String>,
    /// The sounds of its notes and of its background, if it names any.
    pub keysounds: Option<Arc<Keysounds>>,
    /// osu!'s `OverallDifficulty`, which sets the hit windows of the osu!mania preset.
    pub overall_difficulty: Option<f64>,
    /// osu!'s `HPDrainRate`, which sets the changes of life in the osu!mania preset.
    pub drain_rate: Option<f64>,
    /// The game that it was made for.
    pub source_game: SourceGame,
    /// What the file says about this chart that is not kept.
    pub omitted: Omitted,
}

impl Chart {
    /// When its first note is due.
    pub fn start(&self) -> Micros {
        self.notes.first().map_or(Micros::ZERO, |note| note.time)
    }

    /// When the audio starts, or the first note if that is earlier.
    pub fn song_start(&self) -> Micros {
        self.start().min(Micros::ZERO)
    }

    /// When the last of its notes is over.
    pub fn end(&self) -> Micros {
        let ends = self.notes.iter().map(|note| note.end);
        ends.max().unwrap_or_default()
    }

    /// How many notes it has, not counting mines.
    pub fn notes_to_hit(&self) -> usize {
        let to_hit = self.notes.iter().filter(|note| note.kind != NoteKind::Mine);
        to_hit.count()
    }

    /// Moves its notes and beats later by `shift`.
    pub fn shift(&mut self, shift: Micros) {
        for note in &mut self.notes {
            note.time += shift;
            note.end += shift;
        }
        Arc::make_mut(&mut self.tempo).shift(shift);
        Arc::make_mut(&mut self.scroll).shift(shift);
        if let Some(keysounds) = &mut self.keysounds {
            Arc::make_mut(keysounds).shift(shift);
        }
        if let Some(drum) = &mut self.drum {
            Arc::make_mut(drum).shift(shift);
        }
    }
}

/// What one chart file, song folder or archive holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Song {
    /// Its title, or its file's name if it has none.
    pub title: String,
    /// Whether the file itself states the title.
    pub is_titled: bool,
    /// Its artist; may be empty.
    pub artist: String,
    /// Its names in Latin letters, if the file gives them beside [`Self::title`] and [`Self::artist`].
    pub romanised: SongNames,
    /// Its names in their own script, if the file gives them beside those.
    pub original: SongNames,
    /// Where its preview starts.
    pub preview: Option<Micros>,
    /// Its picture, as the file names it.
    pub picture: Option<String>,
    /// Its charts, in the file's order.
    pub charts: Vec<Chart>,
    /// Each guess that was made in reading it.
    pub guesses: Vec<String>,
    /// The mistakes that did not stop it from being read.
    pub diagnostics: Vec<Diagnostic>,
    /// What the file says about the whole song that is not kept.
    pub omitted: Omitted,
}

impl Song {
    /// Records a guess, unless it has been made before.
    pub fn add_guess(&mut self, guess: String) {
        if !self.guesses.contains(&guess) {
            self.guesses.push(guess);
        }
    }

    /// Adds the charts of another file of the same song. The first file that states a title names the song.
    pub fn merge(&mut self, other: Self) {
        if other.is_titled && !other.charts.is_empty() {
            self.merge_title(&other);
        }
        // A picture's name is relative to the folder of the first chart.
        if self.charts.is_empty() {
            self.picture = other.picture;
        } else if other.picture.is_some() && other.picture != self.picture {
            self.omitted.add("the pictures of all files but the first");
        }
        for name in other.omitted.names() {
            self.omitted.add(name);
        }
        for guess in other.guesses {
            self.add_guess(guess);
        }
        self.charts.extend(other.charts);
        self.diagnostics.extend(other.diagnostics);
    }

    fn merge_title(&mut self, other: &Self) {
        if !self.is_titled {
            self.is_titled = true;
            self.title = other.title.clone();
            self.artist = other.artist.clone();
            self.romanised = other.romanised.clone();
            self.original = other.original.clone();
            self.preview = other.preview;
        }
        if self.title != other.title || self.artist != other.artist || self.preview != other.preview
        {
            self.omitted
                .add("the titles, artists and previews of all files but the first");
        }
    }
}
