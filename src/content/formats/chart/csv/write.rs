//! Writes a seconds CSV.

use std::path::Path;

use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::chart::values::{DEFAULT_LANES, stem};
use crate::content::formats::chart::written::{WrittenChart, describe, only_chart};
use crate::content::model::chart::{Chart, NoteKind, Song};

pub(crate) fn write(song: &Song, charts: &[Chart], _: &Path) -> Result<WrittenChart> {
    let chart = only_chart(charts, "a CSV")?;
    if let Some(note) = chart.notes.iter().find(|note| note.kind != NoteKind::Tap) {
        let message = format!("a CSV holds only taps, not {}", describe(note));
        return Err(Diagnostic::error(message));
    }
    let Some(last_lane) = chart.notes.iter().map(|note| note.lane).max() else {
        return Err(Diagnostic::error("a CSV cannot hold a chart with no notes"));
    };

    let mut rows = vec![Vec::new(); usize::from(last_lane) + 1];
    for note in &chart.notes {
        rows[usize::from(note.lane)].push(format_time(note.time));
    }
    let mut written = WrittenChart::default();
    for cells in &rows {
        written.add_line(&cells.join(","));
    }
    let losses = losses(song, chart, rows.len());
    if !losses.is_empty() {
        written.warn(&format!("a CSV has no place for {}", losses.join(", ")));
    }
    Ok(written)
}

/// Seconds with one to six decimals. The decimal point keeps the file from being taken for a grid or a level.
fn format_time(time: Micros) -> String {
    let mut text = format!("{:.6}", time.seconds());
    while text.ends_with('0') && !text.ends_with(".0") {
        text.pop();
    }
    text
}

/// What the chart has that a CSV of this many `rows` cannot hold.
fn losses(song: &Song, chart: &Chart, rows: usize) -> Vec<&'static str> {
    let audio = "the audio's name (give the audio the name of the CSV)";
    let candidates = [
        ("the title", song.is_titled),
        ("the artist", !song.artist.is_empty()),
        ("the picture's name", song.picture.is_some()),
        ("the start of the preview", song.preview.is_some()),
        ("the chart's name", chart.name != stem(&chart.file)),
        ("the chart's level", chart.level.is_some()),
        ("OverallDifficulty", chart.overall_difficulty.is_some()),
        ("HPDrainRate", chart.drain_rate.is_some()),
        ("the tempo", !chart.tempo.sections().is_empty()),
        (audio, chart.audio.is_some()),
        (
            "the number of lanes",
            chart.lanes != rows.max(DEFAULT_LANES),
        ),
    ];
    let mut losses = Vec::new();
    for (name, is_lost) in candidates {
        if is_lost {
            losses.push(name);
        }
    }
    losses
}
