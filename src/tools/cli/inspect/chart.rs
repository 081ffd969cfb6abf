//! What `inspect` prints for a chart, as text and as JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::base::printable;
use crate::content::formats::Files;
use crate::content::library::songs;
use crate::content::model::chart::{Note, NoteKind, Song};
use crate::tools::cli::output::counted;

/// The kinds of note, in the order in which they are counted.
const NOTE_KINDS: [NoteKind; 4] = [
    NoteKind::Tap,
    NoteKind::Hold,
    NoteKind::Roll,
    NoteKind::Mine,
];

/// A song's charts and their audio. Serialised, it is the output of `--json`.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "chart")]
pub(crate) struct SongDescription<'a> {
    title: &'a str,
    artist: &'a str,
    charts: Vec<ChartDescription<'a>>,
    guesses: Vec<String>,
}

#[derive(Serialize)]
struct ChartDescription<'a> {
    name: &'a str,
    level: Option<u32>,
    lanes: usize,
    bpm: Option<f64>,
    audio: Option<String>,
    /// The time on the chart at which the audio starts.
    audio_start: f64,
    #[serde(serialize_with = "serialize_notes")]
    notes: &'a [Note],
}

impl<'a> SongDescription<'a> {
    /// Looks for each chart's audio, and adds the guesses made about it to the song's own.
    pub(crate) fn new(files: &dyn Files, song: &'a Song) -> Self {
        let audio = songs::find_all_audio(files, &song.charts);
        let audio_starts = songs::audio_starts(files, &song.charts, &audio);
        let mut guesses = song.guesses.clone();
        for found in audio.iter().flatten() {
            if let Some(guess) = &found.guess
                && !guesses.contains(guess)
            {
                guesses.push(guess.clone());
            }
        }
        let mut charts = Vec::new();
        for (index, chart) in song.charts.iter().enumerate() {
            let found = audio[index].as_ref();
            charts.push(ChartDescription {
                name: &chart.name,
                level: chart.level,
                lanes: chart.lanes,
                bpm: chart.tempo.main_bpm(chart.end()),
                audio: found.map(|found| found.path.display().to_string()),
                audio_start: audio_starts[index].seconds(),
                notes: &chart.notes,
            });
        }
        Self {
            title: &song.title,
            artist: &song.artist,
            charts,
            guesses,
        }
    }

    /// Writes it for people to read.
    pub(crate) fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", printable(self.title))?;
        if !self.artist.is_empty() {
            write!(out, ", by {}", printable(self.artist))?;
        }
        writeln!(out)?;
        for (index, chart) in self.charts.iter().enumerate() {
            chart.write_summary_line(index, out)?;
            chart.write_audio_line(out)?;
        }
        for guess in &self.guesses {
            writeln!(out, "guess: {}", printable(guess))?;
        }
        Ok(())
    }
}

impl ChartDescription<'_> {
    fn write_summary_line(&self, index: usize, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "chart {index}: {}", printable(self.name))?;
        if let Some(level) = self.level {
            write!(out, ", level {level}")?;
        }
        write!(out, ", {} lanes", self.lanes)?;
        for kind in NOTE_KINDS {
            let count = self.notes.iter().filter(|note| note.kind == kind).count();
            if count > 0 {
                write!(out, ", {}", counted(count, kind.name()))?;
            }
        }
        if let Some(first) = self.notes.first()
            && let Some(end) = self.notes.iter().map(|note| note.end).max()
        {
            let start = first.time.seconds();
            write!(out, ", from {start:.3} s to {:.3} s", end.seconds())?;
        }
        if let Some(bpm) = self.bpm {
            write!(out, ", {bpm:.0} bpm")?;
        }
        writeln!(out)
    }

    fn write_audio_line(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.audio {
            Some(file) => write!(out, "  audio: {}", printable(file))?,
            None => write!(out, "  audio: none, so it plays to a click")?,
        }
        if self.audio_start != 0.0 {
            let millis = self.audio_start * 1e3;
            write!(
                out,
                ", starting at {millis:+.1} ms as in the chart's own game"
            )?;
        }
        writeln!(out)
    }
}

/// Each note is `[time, lane, kind, end]`, with a null end unless it is long.
fn serialize_notes<S: Serializer>(notes: &[Note], serializer: S) -> Result<S::Ok, S::Error> {
    let rows = notes.iter().map(|note| {
        let end = note.kind.is_long().then_some(note.end.seconds());
        (note.time.seconds(), note.lane, note.kind, end)
    });
    serializer.collect_seq(rows)
}
