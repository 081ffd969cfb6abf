//! Writes any chart as an `.sm` file.

use std::collections::BTreeMap;
use std::path::Path;

use super::row_clock::{ROWS_PER_BEAT, ROWS_PER_MEASURE, RowClock, RowTempo};
use super::steps_types::{STEPS_TYPES, name_suffix};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::chart::limits::{CHART_BYTES, LINES};
use crate::content::formats::chart::moved_name::moved_name;
use crate::content::formats::chart::written::{WrittenChart, decimal};
use crate::content::model::chart::{Chart, Note, NoteKind, Song};

/// The names that StepMania knows. A chart of any other name is an `Edit`.
const DIFFICULTY_NAMES: [&str; 6] = ["Beginner", "Easy", "Medium", "Hard", "Challenge", "Edit"];
/// A note may move by this many seconds to land on a row.
const MAX_MOVE: f64 = 0.002;
/// A smaller move is only rounding.
const ROUNDING: f64 = 5e-5;
/// A faster tempo has closer rows, so these multiples are tried in turn until every note lands on one.
const TEMPO_SCALES: [f64; 6] = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0];
/// The rows from one line of a measure to the next, from quarter notes down to 192nds.
const LINE_SPACINGS: [i64; 9] = [48, 24, 16, 12, 8, 6, 4, 3, 1];

/// The symbols of each row that has any, one for each lane.
type SymbolRows = BTreeMap<i64, Vec<char>>;

pub(crate) fn write_sm(song: &Song, charts: &[Chart], path: &Path) -> Result<WrittenChart> {
    let mut out = WrittenChart::default();
    write_song_tags(&mut out, song, charts, path);
    let clock = choose_clock(&mut out, charts)?;
    write_timing(&mut out, &clock);
    for chart in charts {
        let part = format!("chart '{}'", chart.name);
        write_chart(&mut out, chart, &clock).map_err(|error| error.at_part(&part))?;
        CHART_BYTES.check(out.text.len() as u64)?;
    }
    LINES.check(out.text.lines().count() as u64)?;
    warn_of_losses(&mut out, charts);
    Ok(out)
}

fn write_song_tags(out: &mut WrittenChart, song: &Song, charts: &[Chart], path: &Path) {
    write_tag(out, "TITLE", &song.title);
    write_tag(out, "ARTIST", &song.artist);
    if let Some(first) = charts.first() {
        for (tag, name) in [("MUSIC", &first.audio), ("BACKGROUND", &song.picture)] {
            if let Some(name) = name {
                write_tag(out, tag, &moved_name(name, first, path));
            }
        }
    }
    if let Some(preview) = song.preview {
        write_tag(out, "SAMPLESTART", &decimal(preview.seconds()));
    }
}

fn write_tag(out: &mut WrittenChart, name: &str, value: &str) {
    if !value.is_empty() {
        out.add_line(&format!("#{name}:{};", escape(value)));
    }
}

fn escape(value: &str) -> String {
    let mut escaped = String::new();
    for character in value.replace(char::is_control, " ").chars() {
        let starts_comment = character == '/' && escaped.ends_with('/');
        if starts_comment || ":;#\\".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// The slowest multiple of the charts' tempo that has a row for every note.
fn choose_clock(out: &mut WrittenChart, charts: &[Chart]) -> Result<RowClock> {
    for scale in TEMPO_SCALES {
        let clock = RowClock::new(charts, scale);
        let mut largest_move: f64 = 0.0;
        for note in charts.iter().flat_map(|chart| &chart.notes) {
            for time in [note.time, note.end] {
                largest_move = largest_move.max(clock.nearest_row(time.seconds()).1);
            }
        }
        if largest_move > MAX_MOVE {
            continue;
        }
        if scale > 1.0 {
            out.warn(&format!(
                "the tempo is written {scale} times as fast, so that every note falls on a row"
            ));
        }
        if largest_move > ROUNDING {
            let millis = largest_move * 1000.0;
            out.warn(&format!("notes move by up to {millis:.2} ms"));
        }
        return Ok(clock);
    }
    Err(Diagnostic::error(
        "an .sm file has one timing, and these notes do not fit it; if the charts differ in theirs, choose one with --chart",
    ))
}

fn write_timing(out: &mut WrittenChart, clock: &RowClock) {
    write_tag(out, "OFFSET", &decimal(-clock.start()));
    let mut changes = clock.tempos.clone();
    changes.dedup_by_key(|tempo| tempo.bpm);
    write_entries(out, "BPMS", &changes, |tempo| tempo.bpm);
    write_entries(out, "STOPS", &clock.tempos, |tempo| tempo.stop);
    write_entries(out, "DELAYS", &clock.tempos, |tempo| tempo.delay);
}

/// Writes a list of `beat=value`, without the values that are 0.
fn write_entries(
    out: &mut WrittenChart,
    name: &str,
    tempos: &[RowTempo],
    value: fn(&RowTempo) -> f64,
) {
    let mut entries = Vec::new();
    for tempo in tempos.iter().filter(|tempo| value(tempo) > 0.0) {
        let beat = tempo.row as f64 / ROWS_PER_BEAT as f64;
        entries.push(format!("{}={}", decimal(beat), decimal(value(tempo))));
    }
    if !entries.is_empty() {
        out.add_line(&format!("#{name}:{};", entries.join(",\n")));
    }
}

fn write_chart(out: &mut WrittenChart, chart: &Chart, clock: &RowClock) -> Result<()> {
    let lanes = chart.lanes;
    let (steps_type, name) = split_off_type(chart)?;
    let is_this_one = |known: &&str| known.eq_ignore_ascii_case(name);
    let (difficulty, description) = match DIFFICULTY_NAMES.into_iter().find(is_this_one) {
        Some(known) => (known, String::new()),
        None => ("Edit", escape(name.trim_start_matches("Edit "))),
    };
    let meter = chart.level.unwrap_or(1).to_string();
    out.add_line("");
    out.add_line("#NOTES:");
    // The last field holds the radar values, which StepMania works out for itself.
    for field in [steps_type, description.as_str(), difficulty, &meter, ""] {
        out.add_line(&format!("     {field}:"));
    }

    let rows = symbol_rows(chart, clock)?;
    let last_row = rows.keys().next_back().copied().unwrap_or_default();
    // Each measure takes at least four lines and its comma.
    LINES.check((last_row / ROWS_PER_MEASURE * 5) as u64)?;
    for measure in 0..=last_row / ROWS_PER_MEASURE {
        if measure > 0 {
            out.add_line(",");
        }
        write_measure(out, &rows, measure * ROWS_PER_MEASURE, lanes);
    }
    out.add_line(";");
    Ok(())
}

/// A chart's type, and its name without the word that reading adds for that type: `Hard` for `Hard double`.
fn split_off_type(chart: &Chart) -> Result<(&'static str, &str)> {
    let lanes = chart.lanes;
    let mut types = STEPS_TYPES.iter().filter(|(_, count)| *count == lanes);
    if let Some((name, last_word)) = chart.name.rsplit_once(' ') {
        for (steps_type, _) in types.clone() {
            if name_suffix(steps_type) == last_word {
                return Ok((steps_type, name));
            }
        }
    }
    let Some((steps_type, _)) = types.next() else {
        let message = format!("StepMania has no type of chart with {lanes} lanes");
        return Err(Diagnostic::error(message));
    };
    Ok((steps_type, &chart.name))
}

fn symbol_rows(chart: &Chart, clock: &RowClock) -> Result<SymbolRows> {
    let row_of = |time: Micros| clock.nearest_row(time.seconds()).0;
    let mut rows = SymbolRows::new();
    let mut last_used = vec![-1; chart.lanes];
    for note in &chart.notes {
        let lane = usize::from(note.lane);
        let head = row_of(note.time);
        if head <= last_used[lane] {
            return Err(overlap(note));
        }
        let mut put = |row: i64, symbol: char| {
            rows.entry(row).or_insert_with(|| vec!['0'; chart.lanes])[lane] = symbol;
            last_used[lane] = row;
        };
        put(head, head_symbol(note.kind));
        if note.kind.is_long() {
            put(row_of(note.end).max(head + 1), '3');
        }
    }
    Ok(rows)
}

fn head_symbol(kind: NoteKind) -> char {
    match kind {
        NoteKind::Tap => '1',
        NoteKind::Hold => '2',
        NoteKind::Roll => '4',
        NoteKind::Mine => 'M',
    }
}

fn overlap(note: &Note) -> Diagnostic {
    Diagnostic::error(format!(
        "the {} at {:.3} s overlaps another note in lane {}, which an .sm file cannot hold",
        note.kind.name(),
        note.time.seconds(),
        note.lane
    ))
}

/// Writes the measure that starts at row `start`, in as few lines as its notes allow.
fn write_measure(out: &mut WrittenChart, rows: &SymbolRows, start: i64, lanes: usize) {
    let measure = start..start + ROWS_PER_MEASURE;
    let fits = |spacing: &i64| {
        rows.range(measure.clone())
            .all(|(row, _)| row % spacing == 0)
    };
    let spacing = LINE_SPACINGS.into_iter().find(fits).unwrap_or(1);
    for row in measure.step_by(spacing as usize) {
        match rows.get(&row) {
            Some(symbols) => out.add_line(&String::from_iter(symbols)),
            None => out.add_line(&"0".repeat(lanes)),
        }
    }
}

fn warn_of_losses(out: &mut WrittenChart, charts: &[Chart]) {
    let Some(first) = charts.first() else {
        return;
    };
    out.warn_of_archived_audio(&charts[..1]);
    let mut lost = Vec::new();
    if charts.iter().any(|chart| chart.audio != first.audio) {
        lost.push("the audio of all charts but the first");
    }
    if charts.iter().any(|chart| chart.tempo != first.tempo) {
        lost.push("the tempos of all charts but the first (the notes keep their times)");
    }
    let mut bar_lengths = first.tempo.sections().iter().map(|part| part.beats_per_bar);
    if bar_lengths.any(|beats| beats != 4.0 && beats != 1.0) {
        lost.push("bars that do not have four beats (the notes keep their times)");
    }
    let is_from_osu = |chart: &Chart| chart.overall_difficulty.or(chart.drain_rate).is_some();
    if charts.iter().any(is_from_osu) {
        lost.push("OverallDifficulty and HPDrainRate");
    }
    if !lost.is_empty() {
        out.warn(&format!("left out: {}", lost.join(", ")));
    }
}
