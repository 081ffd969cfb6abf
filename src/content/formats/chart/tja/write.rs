//! Writes TJA: the lane form for taps, and the plain form for one lane with rolls or mines.

use std::path::{self, Path};

use path_clean::PathClean;

use super::DEFAULT_BPM;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::beside;
use crate::content::formats::chart::reading::USUAL_LANES;
use crate::content::formats::chart::{WrittenChart, is_archive};
use crate::content::model::chart::{Chart, NoteKind, Section, Song};

/// How far a note may move to fall on a symbol.
const TOLERANCE_SECONDS: f64 = 0.0005;
/// The finest division of a measure that is tried before one symbol for each millisecond.
const FINEST_MUSICAL_DIVISION: usize = 192;
/// Tempos outside this range are effects, and would make measures too many or too long.
const SANE_BPM: std::ops::RangeInclusive<f64> = 20.0..=1000.0;

#[derive(Clone, Copy)]
struct Symbol {
    seconds: f64,
    lane: usize,
    character: u8,
}

#[derive(Clone, Copy)]
struct Measure {
    start: f64,
    bpm: f64,
    beats: f64,
}

pub fn write(song: &Song, charts: &[Chart], path: &Path) -> Result<WrittenChart> {
    let mut out = WrittenChart::default();
    header(&mut out, "TITLE", &song.title);
    header(&mut out, "SUBTITLE", &song.artist);
    header(
        &mut out,
        "DEMOSTART",
        &song
            .preview
            .map(|start| start.seconds().to_string())
            .unwrap_or_default(),
    );
    header(
        &mut out,
        "PREIMAGE",
        &charts
            .first()
            .map(|chart| seen_from(path, chart, &song.picture))
            .unwrap_or_default(),
    );
    if charts
        .iter()
        .any(|chart| chart.audio.is_some() && chart.file.ancestors().any(is_archive))
    {
        out.warnings.push(Diagnostic::warning(
            "the audio stays in its archive; unpack it beside this file",
        ));
    }
    for chart in charts {
        let part = format!("chart '{}'", chart.name);
        header(&mut out, "WAVE", &seen_from(path, chart, &chart.audio));
        let before = out.warnings.len();
        write_chart(&mut out, chart).map_err(|error| error.at_part(&part))?;
        out.warnings[before..]
            .iter_mut()
            .for_each(|warning| *warning = warning.clone().at_part(&part));
    }
    Ok(out)
}

/// What the file at `out` must call the one that `chart` calls `name`. No path leads into an archive.
fn seen_from(out: &Path, chart: &Chart, name: &Option<String>) -> String {
    let Some(name) = name else {
        return String::new();
    };
    let whole = |path: &Path| Some(path::absolute(path).ok()?.clean());
    let moved = || pathdiff::diff_paths(whole(&beside(&chart.file, name))?, whole(out)?.parent()?);
    let moved = moved().filter(|_| !chart.file.ancestors().any(is_archive));
    moved.map_or_else(
        || name.clone(),
        |path| path.to_string_lossy().replace('\\', "/"),
    )
}

/// Keeps a value on its line and out of a comment.
fn header(out: &mut WrittenChart, key: &str, value: &str) {
    let safe = value
        .replace(char::is_control, " ")
        .replace("//", "/ /")
        .replace("//", "/ /");
    if safe != value {
        out.warnings.push(Diagnostic::warning(format!(
            "{key} cannot hold a line break or '//', so it is '{safe}'"
        )));
    }
    if !safe.is_empty() {
        out.text += &format!("{key}:{safe}\n");
    }
}

fn write_chart(out: &mut WrittenChart, chart: &Chart) -> Result<()> {
    let is_plain = chart.notes.iter().any(|note| note.kind != NoteKind::Tap);
    let symbols = symbols(chart, is_plain)?;
    let mut measure = first_measure(chart);
    out.text += &format!("BPM:{}\nOFFSET:{}\n", measure.bpm, 0.0 - measure.start);
    header(out, "COURSE", &chart.name);
    out.text += &format!(
        "LEVEL:{}\n#START\n",
        chart
            .level
            .map(|level| level.to_string())
            .unwrap_or_default()
    );

    let (mut rest, mut moved) = (symbols.as_slice(), 0.0_f64);
    let fields = if is_plain { 1 } else { chart.lanes };
    loop {
        let next = measure.following_tempo(chart);
        if next.bpm != measure.bpm {
            out.text += &format!("#BPMCHANGE {}\n", next.bpm);
        }
        if next.beats != measure.beats {
            out.text += &format!("#MEASURE {}/4\n", next.beats);
        }
        measure = next;
        let end = measure.start + measure.seconds();
        let inside;
        (inside, rest) =
            rest.split_at(rest.partition_point(|symbol| symbol.seconds < end - TOLERANCE_SECONDS));
        let line: Result<Vec<_>> = (0..fields)
            .map(|lane| measure.field(inside, lane, &mut moved))
            .collect();
        out.text += &(line?.join(",") + if is_plain { ",\n" } else { "\n" });
        measure.start = end;
        if rest.is_empty() {
            break;
        }
    }
    out.text += "#END\n\n";

    if moved > 2e-6 {
        let cause = format!(
            "notes moved by up to {:.3} ms, to fall on the divisions of a measure",
            moved * 1e3
        );
        out.warnings.push(Diagnostic::warning(cause));
    }
    if chart.lanes != fields.max(USUAL_LANES) {
        let cause = format!(
            "it will be read with {USUAL_LANES} lanes, not {}",
            chart.lanes
        );
        out.warnings.push(Diagnostic::warning(cause));
    }
    let is_effect = |section: &Section| section.bpm > 0.0 && !SANE_BPM.contains(&section.bpm);
    if chart.tempo.sections().iter().any(is_effect) {
        let (slowest, fastest) = SANE_BPM.into_inner();
        let cause = format!(
            "left out: tempos below {slowest} or above {fastest} (the notes keep their times)"
        );
        out.warnings.push(Diagnostic::warning(cause));
    }
    if chart.overall_difficulty.is_some() {
        out.warnings.push(Diagnostic::warning(
            "TJA has no place for OverallDifficulty",
        ));
    }
    Ok(())
}

fn symbols(chart: &Chart, is_plain: bool) -> Result<Vec<Symbol>> {
    let is_one_lane = chart.notes.iter().all(|note| note.lane == 0);
    let mut symbols: Vec<Symbol> = Vec::new();
    for note in &chart.notes {
        let at = |time: Micros, character| Symbol {
            seconds: time.seconds(),
            lane: note.lane.into(),
            character,
        };
        let refuse = |why: &str| {
            let (kind, time, lane) = (note.kind.name(), note.time.seconds(), note.lane);
            Err(Diagnostic::error(format!(
                "TJA cannot hold the {kind} at {time} s in lane {lane}: {why}"
            )))
        };
        match note.kind {
            NoteKind::Hold => return refuse("it has no holds"),
            NoteKind::Roll | NoteKind::Mine if !is_one_lane => {
                return refuse("with several lanes it has only taps");
            }
            _ if is_plain
                && symbols
                    .last()
                    .is_some_and(|last| last.seconds > note.time.seconds()) =>
            {
                return refuse("it is inside a roll");
            }
            NoteKind::Tap => symbols.push(at(note.time, b'1')),
            NoteKind::Mine => symbols.push(at(note.time, b'C')),
            NoteKind::Roll => symbols.extend([at(note.time, b'5'), at(note.end, b'8')]),
        }
    }
    Ok(symbols)
}

/// A measure on the chart's own bar lines, no later than its first note.
fn first_measure(chart: &Chart) -> Measure {
    let first_note = chart.start();
    let sections = chart.tempo.sections();
    let near = sections
        .first()
        .filter(|first| (first.start - first_note).abs() < Micros::from_seconds(600.0));
    let (start, bpm) = near.map_or((first_note, DEFAULT_BPM), |section| {
        (section.start, section.bpm)
    });
    let bpm = if SANE_BPM.contains(&bpm) {
        bpm
    } else {
        DEFAULT_BPM
    };
    let measure = Measure {
        start: start.seconds(),
        bpm,
        beats: 4.0,
    };
    let measures_back = ((start - first_note).seconds() / measure.seconds())
        .ceil()
        .max(0.0);
    Measure {
        start: measure.start - measures_back * measure.seconds(),
        ..measure
    }
}

impl Measure {
    fn seconds(self) -> f64 {
        60.0 * self.beats / self.bpm
    }

    /// This measure with the chart's tempo at its start, cut short where that tempo ends.
    fn following_tempo(self, chart: &Chart) -> Self {
        let sections = chart
            .tempo
            .sections_from(Micros::from_seconds(self.start + TOLERANCE_SECONDS));
        let Some(section) = sections.first() else {
            return self;
        };
        let bpm = if SANE_BPM.contains(&section.bpm) {
            section.bpm
        } else {
            self.bpm
        };
        let beats = if section.beats_per_bar > 1.0 {
            section.beats_per_bar.min(16.0)
        } else {
            4.0
        };
        let whole = Self { bpm, beats, ..self };
        let beats_left = sections
            .get(1)
            .map(|next| ((next.start.seconds() - self.start) * bpm / 60.0 * 1e5).round());
        Self {
            beats: beats_left.map_or(whole.beats, |left| whole.beats.min(left / 1e5)),
            ..whole
        }
    }

    /// The shortest field that has a place for each of the lane's symbols.
    fn field(self, symbols: &[Symbol], lane: usize, moved: &mut f64) -> Result<String> {
        let symbols: Vec<_> = symbols
            .iter()
            .filter(|symbol| symbol.lane == lane)
            .collect();
        let place = |symbol: &Symbol, length: usize| {
            let step = self.seconds() / length as f64;
            let index = (((symbol.seconds - self.start) / step).round() as usize).min(length - 1);
            (
                index,
                (self.start + index as f64 * step - symbol.seconds).abs(),
            )
        };
        let fits = |length: &usize| {
            symbols
                .iter()
                .all(|symbol| place(symbol, *length).1 <= TOLERANCE_SECONDS)
        };
        let finest = (self.seconds() / (2.0 * TOLERANCE_SECONDS)).ceil() as usize;
        let mut field = vec![b'0'; (1..=FINEST_MUSICAL_DIVISION).find(fits).unwrap_or(finest)];
        for symbol in &symbols {
            let (index, error) = place(symbol, field.len());
            if std::mem::replace(&mut field[index], symbol.character) != b'0' {
                let time = symbol.seconds;
                return Err(Diagnostic::error(format!(
                    "TJA cannot hold two notes at {time} s in lane {lane}"
                )));
            }
            *moved = moved.max(error);
        }
        Ok(field.into_iter().map(char::from).collect())
    }
}
