//! Writes TJA: the lane form for taps, and the plain form for a drum or for one lane with rolls or mines.

use std::path::Path;

use super::line::TjaForm;
use super::measure::{Measure, TimedSymbol, WRITABLE_BPM};
use super::symbol::{ROLL_END, symbol_of};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::chart::moved_name::moved_name;
use crate::content::formats::chart::values::DEFAULT_LANES;
use crate::content::formats::chart::written::{WrittenChart, describe};
use crate::content::model::chart::{Chart, DrumNote, DrumSound, Note, NoteKind, Section, Song};

/// Note times are whole microseconds, so a move as small as this is only rounding.
const ROUNDING_SECONDS: f64 = 2e-6;

pub(crate) fn write(song: &Song, charts: &[Chart], path: &Path) -> Result<WrittenChart> {
    let mut out = WrittenChart::default();
    write_header(&mut out, "TITLE", &song.title);
    write_header(&mut out, "SUBTITLE", &song.artist);
    if let Some(preview) = song.preview {
        write_header(&mut out, "DEMOSTART", &preview.seconds().to_string());
    }
    if let Some(picture) = &song.picture
        && let Some(first) = charts.first()
    {
        write_header(&mut out, "PREIMAGE", &moved_name(picture, first, path));
    }
    out.warn_of_archived_audio(charts);
    let mut has_named_audio = false;
    for chart in charts {
        if let Some(audio) = &chart.audio {
            write_header(&mut out, "WAVE", &moved_name(audio, chart, path));
            has_named_audio = true;
        } else if has_named_audio {
            let name = &chart.name;
            out.warn(&format!(
                "chart '{name}' has no audio, and gets that of the chart before"
            ));
        }
        let part = format!("chart '{}'", chart.name);
        let written = write_chart(chart).map_err(|error| error.at_part(&part))?;
        out.text.push_str(&written.text);
        for warning in written.warnings {
            out.warnings.push(warning.at_part(&part));
        }
    }
    Ok(out)
}

/// Writes `KEY:value`, unless the value is empty. The value is kept on its line and out of a comment.
fn write_header(out: &mut WrittenChart, key: &str, value: &str) {
    let mut safe = value.replace(char::is_control, " ");
    while safe.contains("//") {
        safe = safe.replace("//", "/ /");
    }
    if safe != value {
        out.warn(&format!(
            "{key} cannot hold a line break or '//', so it is '{safe}'"
        ));
    }
    if !safe.is_empty() {
        out.add_line(&format!("{key}:{safe}"));
    }
}

fn write_chart(chart: &Chart) -> Result<WrittenChart> {
    let has_only_taps = chart.notes.iter().all(|note| note.kind == NoteKind::Tap);
    let form = if has_only_taps && chart.drum.is_none() {
        TjaForm::Lanes
    } else {
        TjaForm::Plain
    };
    let symbols = symbols(chart)?;
    let first = Measure::first(chart);
    // Negating 0 would be written as "-0".
    let offset = 0.0 - first.start;
    let level = chart.level.map(|level| level.to_string());

    let mut out = WrittenChart::default();
    out.add_line(&format!("BPM:{}", first.bpm));
    out.add_line(&format!("OFFSET:{offset}"));
    write_header(&mut out, "COURSE", &chart.name);
    out.add_line(&format!("LEVEL:{}", level.unwrap_or_default()));
    write_header(&mut out, "BALLOON", &balloon_list(chart));
    out.add_line("#START");
    write_measures(&mut out, chart, form, first, &symbols)?;
    out.add_line("#END");
    out.add_line("");
    warn_of_losses(&mut out, chart, form);
    Ok(out)
}

/// How many strikes pop each balloon, with commas between.
fn balloon_list(chart: &Chart) -> String {
    let mut counts = Vec::new();
    for note in chart.drum.iter().flat_map(|drum| &drum.notes) {
        if let DrumNote::Balloon(strikes) = note {
            counts.push(strikes.to_string());
        }
    }
    counts.join(",")
}

fn fields_per_line(chart: &Chart, form: TjaForm) -> usize {
    match form {
        TjaForm::Plain => 1,
        TjaForm::Lanes => chart.lanes,
    }
}

fn write_measures(
    out: &mut WrittenChart,
    chart: &Chart,
    form: TjaForm,
    first: Measure,
    mut symbols: &[TimedSymbol],
) -> Result<()> {
    let mut max_error = 0.0_f64;
    let mut unchanged = first;
    loop {
        let measure = unchanged.fitted_to(chart);
        if measure.bpm != unchanged.bpm {
            out.add_line(&format!("#BPMCHANGE {}", measure.bpm));
        }
        if measure.beats != unchanged.beats {
            out.add_line(&format!("#MEASURE {}/4", measure.beats));
        }

        let count = symbols.partition_point(|symbol| measure.reaches(symbol));
        let (inside, later) = symbols.split_at(count);
        let mut fields = Vec::new();
        for lane in 0..fields_per_line(chart, form) {
            let field = measure.field(inside, lane as u8)?;
            max_error = max_error.max(field.max_error);
            fields.push(field.text);
        }
        let mut line = fields.join(",");
        if form == TjaForm::Plain {
            line.push(',');
        }
        out.add_line(&line);

        if later.is_empty() {
            break;
        }
        symbols = later;
        unchanged = Measure {
            start: measure.end(),
            ..measure
        };
    }
    if max_error > ROUNDING_SECONDS {
        let millis = max_error * 1e3;
        out.warn(&format!(
            "notes moved by up to {millis:.3} ms, to fall on the divisions of a measure"
        ));
    }
    Ok(())
}

fn warn_of_losses(out: &mut WrittenChart, chart: &Chart, form: TjaForm) {
    if chart.lanes != fields_per_line(chart, form).max(DEFAULT_LANES) {
        let lanes = chart.lanes;
        out.warn(&format!(
            "it will be read with {DEFAULT_LANES} lanes, not {lanes}"
        ));
    }
    let is_unwritable =
        |section: &Section| section.bpm > 0.0 && !WRITABLE_BPM.contains(&section.bpm);
    if chart.tempo.sections().iter().any(is_unwritable) {
        out.warn(&format!(
            "left out: tempos below {} or above {} (the notes keep their times)",
            WRITABLE_BPM.start(),
            WRITABLE_BPM.end()
        ));
    }
    if chart.overall_difficulty.is_some() {
        out.warn("TJA has no place for OverallDifficulty");
    }
    if chart.drain_rate.is_some() {
        out.warn("TJA has no place for HPDrainRate");
    }
}

/// The symbols for a chart's notes, in order of time.
fn symbols(chart: &Chart) -> Result<Vec<TimedSymbol>> {
    let has_one_lane = chart.notes.iter().all(|note| note.lane == 0);
    let mut symbols: Vec<TimedSymbol> = Vec::new();
    for (index, note) in chart.notes.iter().enumerate() {
        let is_inside_roll = symbols
            .last()
            .is_some_and(|last| last.seconds > note.time.seconds());
        let symbol = |time: Micros, character| TimedSymbol {
            seconds: time.seconds(),
            lane: note.lane,
            character,
        };
        let plain = match note.kind {
            NoteKind::Hold => return Err(cannot_hold(note, "it has no holds")),
            NoteKind::Roll | NoteKind::Mine if !has_one_lane => {
                return Err(cannot_hold(note, "with several lanes it has only taps"));
            }
            _ if is_inside_roll => return Err(cannot_hold(note, "it is inside a roll")),
            NoteKind::Tap => DrumNote::Small(DrumSound::Don),
            NoteKind::Mine => DrumNote::Mine,
            NoteKind::Roll => DrumNote::Roll,
        };
        let drum_note = chart.drum.as_ref().map_or(plain, |drum| drum.notes[index]);
        symbols.push(symbol(note.time, symbol_of(drum_note)));
        if note.kind == NoteKind::Roll {
            symbols.push(symbol(note.end, ROLL_END));
        }
    }
    Ok(symbols)
}

fn cannot_hold(note: &Note, reason: &str) -> Diagnostic {
    Diagnostic::error(format!("TJA cannot hold {}: {reason}", describe(note)))
}
