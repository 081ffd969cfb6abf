//! Writes a line of times for each lane.

use std::path::Path;

use crate::base::{Diagnostic, Result};
use crate::content::formats::chart::WrittenChart;
use crate::content::formats::chart::reading::{USUAL_LANES, stem};
use crate::content::model::chart::{Chart, NoteKind, Song};

pub fn write(song: &Song, charts: &[Chart], _: &Path) -> Result<WrittenChart> {
    let [chart] = charts else {
        let count = charts.len();
        return Err(Diagnostic::error(format!(
            "a CSV holds one chart, not {count}; choose one with --chart N"
        )));
    };
    if let Some(note) = chart.notes.iter().find(|note| note.kind != NoteKind::Tap) {
        let (kind, time, lane) = (note.kind.name(), note.time.seconds(), note.lane);
        return Err(Diagnostic::error(format!(
            "a CSV holds only taps, not the {kind} at {time} s in lane {lane}"
        )));
    }
    let Some(last_lane) = chart.notes.iter().map(|note| usize::from(note.lane)).max() else {
        return Err(Diagnostic::error("a CSV cannot hold a chart with no notes"));
    };
    let mut lanes = vec![Vec::new(); last_lane + 1];
    for note in &chart.notes {
        // Always with a decimal point, so that the file is never taken for a grid or a level.
        let digits = format!("{:.6}", note.time.seconds());
        let kept = digits.trim_end_matches('0').len().max(digits.len() - 5);
        lanes[usize::from(note.lane)].push(digits[..kept].to_owned());
    }
    let text = lanes.iter().map(|times| times.join(",") + "\n").collect();

    let parts = [
        (song.is_titled, "the title"),
        (!song.artist.is_empty(), "the artist"),
        (song.picture.is_some(), "the picture's name"),
        (song.preview.is_some(), "the start of the preview"),
        (chart.name != stem(&chart.file), "the chart's name"),
        (chart.level.is_some(), "the chart's level"),
        (chart.overall_difficulty.is_some(), "OverallDifficulty"),
        (!chart.tempo.sections().is_empty(), "the tempo"),
        (
            chart.audio.is_some(),
            "the audio's name (give the audio the name of the CSV)",
        ),
        (
            chart.lanes != lanes.len().max(USUAL_LANES),
            "the number of lanes",
        ),
    ];
    let dropped: Vec<_> = parts
        .iter()
        .filter(|(present, _)| *present)
        .map(|(_, part)| *part)
        .collect();
    let warning = Diagnostic::warning(format!("a CSV has no place for {}", dropped.join(", ")));
    Ok(WrittenChart {
        text,
        warnings: Vec::from_iter((!dropped.is_empty()).then_some(warning)),
    })
}
