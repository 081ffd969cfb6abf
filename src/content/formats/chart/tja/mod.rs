//! TJA, in its plain form and in the form with a field for each lane.

mod cursor;
mod lanes;
mod plain;
mod write;

use std::sync::Arc;

use super::reading::{Reading, excerpt, label, lines, preview, try_number};
use crate::base::{Diagnostic, Result};
use crate::content::model::chart::Chart;
use cursor::Cursor;
pub use write::write;

const DEFAULT_BPM: f64 = 120.0;
const COURSES: [&str; 7] = ["Easy", "Normal", "Hard", "Oni", "Edit", "Tower", "Dan"];

/// A line, trimmed and without its comment.
#[derive(Clone, Copy)]
enum Line<'a> {
    Header(&'a str, &'a str),
    /// What follows the `#`: a word and its argument.
    Command(&'a str, &'a str),
    Notes(&'a str),
}

impl<'a> Line<'a> {
    fn parse(raw: &'a str) -> Option<Self> {
        let (text, comment) = raw
            .split_once("//")
            .map_or((raw, false), |(text, _)| (text, true));
        let text = text.trim();
        if let Some(command) = text.strip_prefix('#') {
            let (word, argument) =
                command.split_at(command.bytes().take_while(u8::is_ascii_alphabetic).count());
            return Some(Self::Command(word, argument.trim_start_matches(':').trim()));
        }
        match text.split_once(':') {
            Some((key, value)) => Some(Self::Header(key.trim(), value.trim())),
            None => (!(comment && text.is_empty())).then_some(Self::Notes(text)),
        }
    }

    fn is(self, command: &str) -> bool {
        matches!(self, Self::Command(word, _) if word.eq_ignore_ascii_case(command))
    }
}

/// The headers in force.
struct Headers {
    /// With no usable tempo, no note can be placed.
    bpm: Result<f64>,
    offset: f64,
    chart: Chart,
}

pub fn recognise(text: &str) -> bool {
    lines(text)
        .filter_map(|(_, raw)| Line::parse(raw))
        .any(|line| line.is("START"))
}

pub fn read(text: &str, reading: &mut Reading) -> Result<()> {
    if !recognise(text) {
        return Err(Diagnostic::error(
            "there is no #START line, so there are no notes",
        ));
    }
    if text.contains("//") {
        reading.song.omitted.add("comments");
    }
    let mut headers = Headers {
        bpm: Ok(DEFAULT_BPM),
        offset: 0.0,
        chart: Chart::default(),
    };
    let mut rest = lines(text)
        .filter_map(|(number, raw)| Some((number, Line::parse(raw)?)))
        .peekable();
    while let Some((number, line)) = rest.next() {
        match line {
            Line::Header(key, value) => headers.read(number, key, value, reading),
            Line::Command(_, player) if line.is("START") => {
                let inside = || rest.next_if(|(_, line)| !line.is("END") && !line.is("START"));
                let block: Vec<_> = std::iter::from_fn(inside).collect();
                let mut chart = headers.chart.clone();
                chart.name = label(&format!("{} {player}", chart.name));
                let ended = match read_block(&block, &headers, &mut chart, reading) {
                    Ok(()) => reading.end_chart(chart),
                    Err(cause) => reading.skip_chart(&chart.name, cause.at_line(number)),
                };
                ended.map_err(|error| error.at_line(number))?;
            }
            Line::Command(..) if line.is("END") => {}
            Line::Command(word, _) => reading.song.omitted.add(&format!("#{}", excerpt(word))),
            Line::Notes("") => {}
            Line::Notes(_) => reading.song.omitted.add("text outside #START and #END"),
        }
    }
    Ok(())
}

impl Headers {
    fn read(&mut self, line: usize, key: &str, value: &str, reading: &mut Reading) {
        match key.to_ascii_uppercase().as_str() {
            "LEVEL" => self.chart.level = try_number(value).map(|level| level as u32),
            _ if value.is_empty() => {}
            "TITLE" if reading.song.title.is_empty() => reading.song.title = label(value),
            "SUBTITLE" => {
                reading.song.artist = label(value.trim_start_matches("--").trim_start_matches("++"))
            }
            "DEMOSTART" => reading.song.preview = preview(value, 1.0),
            "PREIMAGE" => reading.song.picture = Some(label(value)),
            "WAVE" => self.chart.audio = Some(label(value)),
            "OFFSET" => match reading.loose_number(line, value, "OFFSET") {
                Ok(offset) => self.offset = offset,
                Err(cause) => reading.skip(line, &cause),
            },
            "BPM" => self.bpm = tempo(line, value, reading).map_err(|error| error.at_line(line)),
            "COURSE" => {
                let numbered = value
                    .parse()
                    .ok()
                    .and_then(|index: usize| COURSES.get(index).copied());
                self.chart.name = label(numbered.unwrap_or(value));
            }
            _ => reading.song.omitted.add(&excerpt(key)),
        }
    }
}

fn tempo(line: usize, value: &str, reading: &mut Reading) -> Result<f64> {
    let bpm = reading.loose_number(line, value, "BPM")?;
    if bpm <= 0.0 {
        return Err(Diagnostic::error(format!(
            "BPM must be above 0, not {}",
            excerpt(value)
        )));
    }
    Ok(bpm)
}

/// Reads the notes between a `#START` and its `#END`, and gives `chart` its lanes and tempo.
fn read_block(
    block: &[(usize, Line)],
    headers: &Headers,
    chart: &mut Chart,
    reading: &mut Reading,
) -> Result<()> {
    let mut cursor = Cursor::new(-headers.offset, headers.bpm.clone()?);
    chart.lanes = if is_plain(block, reading) {
        reading.guess("plain TJA with every note in lane 0, as its lines end in commas");
        plain::read(block, &mut cursor, reading)?
    } else {
        reading.guess("TJA with a field for each lane, as its lines do not all end in commas");
        lanes::read(block, &mut cursor, reading)?
    };
    chart.tempo = Arc::new(cursor.tempo);
    for (_, line) in block {
        if let Line::Header(key, _) = line {
            reading.omitted.add(&excerpt(key));
        }
    }
    Ok(())
}

/// Whether a block is in the plain form. It warns of one that would be, but for a stray line.
fn is_plain(block: &[(usize, Line)], reading: &mut Reading) -> bool {
    let mut plain_lines = 0;
    let mut lane_lines = Vec::new();
    for &(number, line) in block {
        match line {
            Line::Notes(text) if text.ends_with(',') => plain_lines += 1,
            Line::Notes(text) if text.contains(',') => lane_lines.push(number),
            _ => {}
        }
    }
    let Some(&first) = lane_lines.first() else {
        return plain_lines > 0;
    };
    if plain_lines > 2 * lane_lines.len() {
        let cause = "most lines end in a comma and this one does not, so the chart is read with a field for each lane";
        reading.warn(first, cause);
    }
    false
}
