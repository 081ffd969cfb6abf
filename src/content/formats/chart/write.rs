//! Writes a song in another format, and warns of everything that is lost on the way.

use std::path::Path;
use std::slice;

use super::format::ChartFormat;
use super::written::WrittenChart;
use crate::base::{Diagnostic, Result};
use crate::content::formats::extension;
use crate::content::model::chart::{Chart, DrumNote, DrumSound, Omitted, Song};

/// The song, or `only` one of its charts, in the format that the extension of `out` names.
/// Notes that the format cannot hold are an error.
pub fn write(song: &Song, out: &Path, only: Option<usize>) -> Result<WrittenChart> {
    let written = write_charts(song, out, only).map_err(|error| error.in_file(out))?;
    let mut warnings = losses(song, only, extension(out) == "tja");
    warnings.extend(written.warnings);
    let warnings = warnings.into_iter().map(|warning| warning.in_file(out));
    Ok(WrittenChart {
        text: written.text,
        warnings: warnings.collect(),
    })
}

/// The chart that `--chart` names.
pub(crate) fn nth_chart(song: &Song, index: usize) -> Result<&Chart> {
    let last = song.charts.len().saturating_sub(1);
    song.charts.get(index).ok_or_else(|| {
        Diagnostic::error(format!("there is no chart {index}; they are 0 to {last}"))
    })
}

fn write_charts(song: &Song, out: &Path, only: Option<usize>) -> Result<WrittenChart> {
    let charts = match only {
        Some(index) => slice::from_ref(nth_chart(song, index)?),
        None => &song.charts,
    };
    let Some(write) = ChartFormat::from_path(out).and_then(|format| format.write) else {
        let writable = ChartFormat::list_extensions(|format| format.write.is_some());
        let message = format!("a chart is written as one of {writable}");
        return Err(Diagnostic::error(message));
    };
    write(song, charts, out)
}

/// What the new file lacks: all that was not read, the charts that were not chosen, and what only a drum has.
fn losses(song: &Song, only: Option<usize>, keeps_drum: bool) -> Vec<Diagnostic> {
    let mut other_charts = Vec::new();
    let mut chart_warnings = Vec::new();
    for (index, chart) in song.charts.iter().enumerate() {
        let name = format!("chart '{}'", chart.name);
        let mut omitted = chart.omitted.clone();
        if !keeps_drum {
            add_drum_losses(chart, &mut omitted);
        }
        if only.is_some_and(|chosen| chosen != index) {
            other_charts.push(name);
        } else if !omitted.names().is_empty() {
            chart_warnings.push(left_out(omitted.names()).at_part(name));
        }
    }

    let mut warnings = song.diagnostics.clone();
    for names in [&other_charts, song.omitted.names()] {
        if !names.is_empty() {
            warnings.push(left_out(names));
        }
    }
    warnings.extend(chart_warnings);
    warnings
}

fn add_drum_losses(chart: &Chart, omitted: &mut Omitted) {
    for note in chart.drum.iter().flat_map(|drum| &drum.notes) {
        if note.sound() == Some(DrumSound::Ka) {
            omitted.add("the difference between don and ka");
        }
        if note.is_big() {
            omitted.add("big notes (they become small)");
        }
        if matches!(note, DrumNote::Balloon(_)) {
            omitted.add("balloons (they become rolls)");
        }
    }
}

fn left_out(names: &[String]) -> Diagnostic {
    Diagnostic::warning(format!("left out: {}", names.join(", ")))
}
