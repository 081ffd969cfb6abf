//! Writes a chart of taps and holds as an osu!mania `.osu` file.

use std::path::Path;

use super::moved_name::moved_name;
use super::osu::{FIELD_WIDTH, HOLD, TAP};
use super::written::{WrittenChart, decimal, describe, only_chart};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::model::chart::{Chart, NoteKind, Section, Song};

/// osu! has no wider chart.
const MAX_LANES: usize = 18;
/// What our osu!mania preset assumes for a chart from another game, so the new file is judged as the old one was.
const OVERALL_DIFFICULTY: f64 = 8.0;
const DRAIN_RATE: f64 = 5.0;
/// osu! needs a timing point, so a chart with no tempo gets this one.
const DEFAULT_BPM: f64 = 120.0;
/// A section that starts within this many beats of a bar line starts on it.
const BEAT_TOLERANCE: f64 = 1e-4;
/// A smaller move of a note is only rounding.
const ROUNDING: Micros = Micros(2);

pub(crate) fn write(song: &Song, charts: &[Chart], path: &Path) -> Result<WrittenChart> {
    let chart = only_chart(charts, "an .osu file")?;
    if chart.lanes > MAX_LANES {
        let message = format!("osu! has at most {MAX_LANES} lanes, not {}", chart.lanes);
        return Err(Diagnostic::error(message));
    }
    let mut out = WrittenChart::default();
    out.add_line("osu file format v14");
    write_settings(&mut out, song, chart, path);
    write_events(&mut out, song, chart, path);
    write_timing_points(&mut out, chart);
    write_hit_objects(&mut out, chart)?;
    out.warn_of_archived_audio(charts);
    if chart.level.is_some() {
        out.warn("an .osu file has no place for the level number");
    }
    Ok(out)
}

fn start_section(out: &mut WrittenChart, name: &str) {
    out.add_line("");
    out.add_line(&format!("[{name}]"));
}

fn write_setting(out: &mut WrittenChart, key: &str, value: &str) {
    let on_one_line = value.replace(char::is_control, " ");
    out.add_line(&format!("{key}:{on_one_line}"));
}

fn write_settings(out: &mut WrittenChart, song: &Song, chart: &Chart, path: &Path) {
    let audio = match &chart.audio {
        Some(name) => moved_name(name, chart, path),
        None => "virtual".to_owned(),
    };
    let preview = song.preview.map_or(-1, whole_millis);
    start_section(out, "General");
    // osu! itself puts a space after the colon in this section alone, and some editors expect it.
    write_setting(out, "AudioFilename", &format!(" {audio}"));
    write_setting(out, "PreviewTime", &format!(" {preview}"));
    write_setting(out, "Mode", " 3");

    start_section(out, "Metadata");
    write_setting(out, "Title", &song.title);
    write_setting(out, "Artist", &song.artist);
    write_setting(out, "Creator", "");
    write_setting(out, "Version", &chart.name);

    let drain_rate = chart.drain_rate.unwrap_or(DRAIN_RATE);
    let difficulty = chart.overall_difficulty.unwrap_or(OVERALL_DIFFICULTY);
    start_section(out, "Difficulty");
    write_setting(out, "HPDrainRate", &decimal(drain_rate));
    write_setting(out, "CircleSize", &chart.lanes.to_string());
    write_setting(out, "OverallDifficulty", &decimal(difficulty));
}

fn write_events(out: &mut WrittenChart, song: &Song, chart: &Chart, path: &Path) {
    start_section(out, "Events");
    if let Some(picture) = &song.picture {
        out.add_line(&format!("0,0,{},0,0", quoted_name(picture, chart, path)));
    }
}

fn quoted_name(name: &str, chart: &Chart, path: &Path) -> String {
    let name = moved_name(name, chart, path).replace(char::is_control, " ");
    format!("\"{name}\"")
}

fn write_timing_points(out: &mut WrittenChart, chart: &Chart) {
    start_section(out, "TimingPoints");
    for section in bar_sections(chart) {
        let start = decimal(section.start.millis());
        let beat_length = 60_000.0 / section.bpm;
        let has_bars = section.beats_per_bar > 1.0;
        let meter = if has_bars {
            section.beats_per_bar.ceil()
        } else {
            4.0
        };
        out.add_line(&format!("{start},{beat_length},{meter},0,0,100,1,0"));
    }
}

/// The chart's tempos, without its stops. osu! starts a bar at each timing point, so a tempo that starts inside a bar
/// is stated again at the next bar line.
fn bar_sections(chart: &Chart) -> Vec<Section> {
    let sections = chart.tempo.sections();
    let mut written = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        if section.bpm <= 0.0 {
            continue;
        }
        written.push(*section);
        let end = sections
            .get(index + 1)
            .map_or(chart.end(), |next| next.start);
        let beats_left = (-section.beat).rem_euclid(section.beats_per_bar);
        let is_inside_bar =
            beats_left > BEAT_TOLERANCE && beats_left < section.beats_per_bar - BEAT_TOLERANCE;
        let seconds_left = beats_left * 60.0 / section.bpm;
        if is_inside_bar && seconds_left < (end - section.start - ROUNDING).seconds() {
            let start = section.start + Micros::from_seconds(seconds_left);
            written.push(Section { start, ..*section });
        }
    }
    if written.is_empty() {
        written.push(Section::in_four(chart.start(), DEFAULT_BPM));
    }
    written
}

fn write_hit_objects(out: &mut WrittenChart, chart: &Chart) -> Result<()> {
    start_section(out, "HitObjects");
    let mut largest_move = Micros::ZERO;
    for note in &chart.notes {
        let lane_middle = f64::from(note.lane) + 0.5;
        let x = (lane_middle * FIELD_WIDTH / chart.lanes as f64).floor();
        let time = whole_millis(note.time);
        // A hold that ends where it starts would be read as a tap.
        let end = whole_millis(note.end).max(time + 1);
        match note.kind {
            NoteKind::Tap => out.add_line(&format!("{x},192,{time},{TAP},0,0:0:0:0:")),
            NoteKind::Hold => out.add_line(&format!("{x},192,{time},{HOLD},0,{end}:0:0:0:0:")),
            NoteKind::Roll | NoteKind::Mine => {
                return Err(Diagnostic::error(format!(
                    "an .osu file holds only taps and holds, not {}; an .sm file holds them all",
                    describe(note)
                )));
            }
        }
        for exact in [note.time, note.end] {
            let moved = Micros::from_millis(whole_millis(exact)) - exact;
            largest_move = largest_move.max(moved.abs());
        }
    }
    if largest_move > ROUNDING {
        let millis = largest_move.millis();
        out.warn(&format!(
            "notes move by up to {millis:.2} ms, to fall on whole milliseconds"
        ));
    }
    Ok(())
}

fn whole_millis(time: Micros) -> i64 {
    time.millis().round() as i64
}
