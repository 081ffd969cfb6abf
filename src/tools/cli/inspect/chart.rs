//! `tilebeat inspect` on a chart.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use serde::{Serialize, Serializer};

use crate::base::printable;
use crate::content::formats::{Files, chart};
use crate::content::library::songs;
use crate::content::model::chart::{Note, NoteKind, Song};
use crate::tools::cli::output;

#[derive(Serialize)]
struct SongFacts<'a> {
    kind: &'static str,
    title: &'a str,
    artist: &'a str,
    charts: Vec<ChartFacts<'a>>,
    guesses: &'a [String],
}

#[derive(Serialize)]
struct ChartFacts<'a> {
    name: &'a str,
    level: Option<u32>,
    lanes: usize,
    bpm: Option<f64>,
    audio: Option<String>,
    /// The time on the chart at which the audio starts.
    audio_start: f64,
    #[serde(serialize_with = "as_rows")]
    notes: &'a [Note],
}

fn as_rows<S: Serializer>(notes: &[Note], serializer: S) -> Result<S::Ok, S::Error> {
    let end = |note: &Note| note.kind.is_long().then(|| note.end.seconds());
    serializer.collect_seq(
        notes
            .iter()
            .map(|note| (note.time.seconds(), note.lane, note.kind, end(note))),
    )
}

/// Says what the chart file, song folder or archive at `path` holds.
pub fn run(files: &dyn Files, path: &Path, json: bool) -> anyhow::Result<ExitCode> {
    let mut song: Song = chart::read(files, path)?;
    song.diagnostics.iter().for_each(output::report);
    let audio = songs::find_all_audio(files, &song.charts);
    for guess in audio
        .iter()
        .flatten()
        .filter_map(|found| found.guess.as_ref())
    {
        if !song.guesses.contains(guess) {
            song.guesses.push(guess.clone());
        }
    }
    let starts = songs::audio_starts(files, &song.charts, &audio);
    let charts = song
        .charts
        .iter()
        .zip(&audio)
        .zip(starts)
        .map(|((chart, audio), start)| ChartFacts {
            name: &chart.name,
            level: chart.level,
            lanes: chart.lanes,
            bpm: chart.tempo.main_bpm(chart.end()),
            audio: audio.as_ref().map(|found| found.path.display().to_string()),
            audio_start: start.seconds(),
            notes: &chart.notes,
        });
    let Song {
        title,
        artist,
        guesses,
        ..
    } = &song;
    let facts = SongFacts {
        kind: "chart",
        title,
        artist,
        charts: charts.collect(),
        guesses,
    };
    if json {
        output::print_json(&facts)
    } else {
        output::print(|out| describe(&facts, out))
    }?;
    Ok(ExitCode::SUCCESS)
}

fn describe(song: &SongFacts, out: &mut dyn Write) -> io::Result<()> {
    let by = if song.artist.is_empty() { "" } else { ", by " };
    writeln!(
        out,
        "{}{by}{}",
        printable(song.title),
        printable(song.artist)
    )?;
    for (index, chart) in song.charts.iter().enumerate() {
        write!(out, "chart {index}: {}", printable(chart.name))?;
        chart
            .level
            .map_or(Ok(()), |level| write!(out, ", level {level}"))?;
        write!(out, ", {} lanes", chart.lanes)?;
        for kind in [
            NoteKind::Tap,
            NoteKind::Hold,
            NoteKind::Roll,
            NoteKind::Mine,
        ] {
            match chart.notes.iter().filter(|note| note.kind == kind).count() {
                0 => {}
                count => write!(
                    out,
                    ", {count} {}{}",
                    kind.name(),
                    if count == 1 { "" } else { "s" }
                )?,
            }
        }
        if let (Some(first), Some(end)) = (
            chart.notes.first(),
            chart.notes.iter().map(|note| note.end).max(),
        ) {
            write!(
                out,
                ", from {:.3} s to {:.3} s",
                first.time.seconds(),
                end.seconds()
            )?;
        }
        chart
            .bpm
            .map_or(Ok(()), |bpm| write!(out, ", {bpm:.0} bpm"))?;
        write!(
            out,
            "\n  audio: {}",
            printable(
                chart
                    .audio
                    .as_deref()
                    .unwrap_or("none, so it plays to a click")
            )
        )?;
        if chart.audio_start != 0.0 {
            write!(
                out,
                ", starting at {:+.1} ms as in the chart's own game",
                chart.audio_start * 1e3
            )?;
        }
        writeln!(out)?;
    }
    song.guesses
        .iter()
        .try_for_each(|guess| writeln!(out, "guess: {}", printable(guess)))
}
