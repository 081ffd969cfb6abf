//! Reads and writes TJA, in its plain form and in the form with a field for each lane.

mod balloons;
mod cursor;
mod lanes;
mod line;
mod looks;
mod measure;
mod plain;
mod symbol;
mod write;

use std::sync::Arc;

use super::builder::SongBuilder;
use super::values::{DEFAULT_LANES, excerpt, label, preview_start, try_number};
use crate::base::{Diagnostic, Result};
use crate::content::model::chart::{Chart, Song};
use balloons::BalloonCounts;
use cursor::{DEFAULT_BPM, TimeCursor};
use line::{TjaForm, TjaLine, TjaLineKind};
pub(crate) use write::write;

/// The names that a number in `COURSE:` stands for.
const COURSES: [&str; 7] = ["Easy", "Normal", "Hard", "Oni", "Edit", "Tower", "Dan"];

/// Whether a text has a `#START` line.
pub(crate) fn recognise(text: &str) -> bool {
    line::lines(text).any(|line| line.is_command("START"))
}

pub(crate) fn read(text: &str, builder: &mut SongBuilder) -> Result<()> {
    if !recognise(text) {
        let message = "there is no #START line, so there are no notes";
        return Err(Diagnostic::error(message));
    }
    if text.contains("//") {
        builder.song.omitted.add("comments");
    }
    let mut headers = TjaHeaders {
        bpm: Ok(DEFAULT_BPM),
        offset: 0.0,
        balloons: BalloonCounts::default(),
        chart: Chart::default(),
    };
    let mut lines = line::lines(text).peekable();
    while let Some(line) = lines.next() {
        match line.kind {
            TjaLineKind::Header { key, value } => headers.read(line.number, key, value, builder),
            TjaLineKind::Command { argument, .. } if line.is_command("START") => {
                let mut body = Vec::new();
                while let Some(inner) = lines.next_if(|next| !ends_chart(next)) {
                    body.push(inner);
                }
                read_chart(line.number, argument, &body, &headers, builder)
                    .map_err(|error| error.at_line(line.number))?;
            }
            TjaLineKind::Command { .. } if line.is_command("END") => {}
            TjaLineKind::Command { name, .. } => {
                builder.song.omitted.add(&format!("#{}", excerpt(name)));
            }
            TjaLineKind::Notes("") => {}
            TjaLineKind::Notes(_) => builder.song.omitted.add("text outside #START and #END"),
        }
    }
    Ok(())
}

fn ends_chart(line: &TjaLine) -> bool {
    line.is_command("END") || line.is_command("START")
}

/// The headers that apply to the next chart.
struct TjaHeaders {
    /// An error here costs the charts that follow, since no note can be placed without a tempo.
    bpm: Result<f64>,
    offset: f64,
    balloons: BalloonCounts,
    chart: Chart,
}

impl TjaHeaders {
    fn read(&mut self, line: usize, key: &str, value: &str, builder: &mut SongBuilder) {
        let name = key.to_ascii_uppercase();
        read_other_name(&name, value, &mut builder.song);
        match name.as_str() {
            "LEVEL" => self.chart.level = try_number(value).map(|level| level as u32),
            "BALLOON" => self.balloons.set_all(value),
            "BALLOONMAS" => self.balloons.set_hardest(value),
            _ if value.is_empty() => {}
            "TITLE" if builder.song.title.is_empty() => builder.song.title = label(value),
            "SUBTITLE" => builder.song.artist = subtitle(value),
            "DEMOSTART" => builder.song.preview = preview_start(value, 1.0),
            "PREIMAGE" => builder.song.picture = Some(label(value)),
            "WAVE" => self.chart.audio = Some(label(value)),
            "OFFSET" => match builder.lenient_number(line, value, "OFFSET") {
                Ok(offset) => self.offset = offset,
                Err(error) => builder.warn_skipped(line, &error),
            },
            "BPM" => self.bpm = read_bpm(line, value, builder).map_err(|error| error.at_line(line)),
            "COURSE" => self.chart.name = course_name(value),
            _ => builder.song.omitted.add(&excerpt(key)),
        }
    }
}

/// Only the song list uses these headers. They are not written again, so they also count as omitted.
fn read_other_name(key: &str, value: &str, song: &mut Song) {
    match key {
        "TITLEEN" => song.romanised.title = label(value),
        "SUBTITLEEN" => song.romanised.artist = subtitle(value),
        "TITLEJA" => song.original.title = label(value),
        "SUBTITLEJA" => song.original.artist = subtitle(value),
        _ => {}
    }
}

/// Takes off the prefixes that say on which screens other games show a subtitle.
fn subtitle(value: &str) -> String {
    label(value.trim_start_matches("--").trim_start_matches("++"))
}

fn read_bpm(line: usize, value: &str, builder: &mut SongBuilder) -> Result<f64> {
    let bpm = builder.lenient_number(line, value, "BPM")?;
    if bpm <= 0.0 {
        let message = format!("BPM must be above 0, not {}", excerpt(value));
        return Err(Diagnostic::error(message));
    }
    Ok(bpm)
}

fn course_name(value: &str) -> String {
    match value.parse::<usize>() {
        Ok(index) if index < COURSES.len() => COURSES[index].to_owned(),
        _ => label(value),
    }
}

/// Reads the `body` between a `#START` and its `#END`. `player` is what follows the `#START`, such as `P1`.
fn read_chart(
    start_line: usize,
    player: &str,
    body: &[TjaLine],
    headers: &TjaHeaders,
    builder: &mut SongBuilder,
) -> Result<()> {
    let mut chart = headers.chart.clone();
    chart.name = label(&format!("{} {player}", chart.name));
    chart.is_double = !player.is_empty();
    match read_notes(body, headers, &mut chart, builder) {
        Ok(()) => builder.end_chart(chart),
        Err(error) => builder.skip_chart(&chart.name, error.at_line(start_line)),
    }
}

/// Adds the notes in `body` to `builder`, and gives `chart` its lanes and tempo.
fn read_notes(
    body: &[TjaLine],
    headers: &TjaHeaders,
    chart: &mut Chart,
    builder: &mut SongBuilder,
) -> Result<()> {
    let bpm = headers.bpm.clone()?;
    let mut cursor = TimeCursor::new(-headers.offset, bpm);
    match detect_form(body, builder) {
        TjaForm::Plain => {
            let guess =
                "plain TJA for a drum, with every note in lane 0, as its lines end in commas";
            builder.song.add_guess(guess.to_owned());
            plain::read(body, headers.balloons.clone(), chart, &mut cursor, builder)?;
            chart.lanes = DEFAULT_LANES;
        }
        TjaForm::Lanes => {
            let guess = "TJA with a field for each lane, as its lines do not all end in commas";
            builder.song.add_guess(guess.to_owned());
            chart.lanes = lanes::read(body, &mut cursor, builder)?;
        }
    }
    chart.tempo = Arc::new(cursor.tempo);
    for line in body {
        if let TjaLineKind::Header { key, .. } = line.kind {
            builder.omitted.add(&excerpt(key));
        }
    }
    Ok(())
}

/// A chart is plain if it has commas, and each line that has one ends in one. One that is nearly so gets a warning.
fn detect_form(body: &[TjaLine], builder: &mut SongBuilder) -> TjaForm {
    let mut plain_lines = 0;
    let mut lane_lines = Vec::new();
    for line in body {
        match line.kind {
            TjaLineKind::Notes(text) if text.ends_with(',') => plain_lines += 1,
            TjaLineKind::Notes(text) if text.contains(',') => lane_lines.push(line.number),
            _ => {}
        }
    }
    if plain_lines > 0 && lane_lines.is_empty() {
        return TjaForm::Plain;
    }
    if plain_lines > 2 * lane_lines.len() {
        let message = "most lines end in a comma and this one does not, so the chart is read with a field for each lane";
        builder.warn(lane_lines[0], message);
    }
    TjaForm::Lanes
}
