//! Reads the plain form of TJA: one lane of symbols, in which a comma ends each measure.

use std::sync::Arc;

use super::balloons::BalloonCounts;
use super::cursor::TimeCursor;
use super::line::{TjaLine, TjaLineKind};
use super::looks::ChartLooks;
use super::symbol::{LOST_MEANINGS, REST, ROLL_END, note_of, symbols};
use crate::base::{Micros, Result};
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::model::chart::{Chart, DrumNote, DrumPart, DrumSound, Note, NoteKind};

/// The commands that start a branch, from the easiest to the hardest.
const BRANCHES: [&str; 3] = ["N", "E", "M"];
const ASCII_CHARACTERS: usize = 128;

/// Adds a chart's notes to `builder`, and gives `chart` what a drum needs besides.
pub(crate) fn read(
    body: &[TjaLine],
    balloons: BalloonCounts,
    chart: &mut Chart,
    cursor: &mut TimeCursor,
    builder: &mut SongBuilder,
) -> Result<()> {
    if body.iter().any(|line| branch_of(line).is_some()) {
        builder.omitted.add("all branches but the hardest");
    }
    let mut reader = PlainTjaReader {
        cursor,
        builder,
        balloons,
        looks: ChartLooks::new(),
        drum_notes: Vec::new(),
        open_roll: None,
        first_lines: [None; ASCII_CHARACTERS],
    };
    // A measure can span lines, and a line can hold several measures.
    let mut measure = Vec::new();
    for (line, is_played) in mark_hardest_branches(body) {
        if !is_played {
            if let TjaLineKind::Notes(text) = line.kind {
                reader.balloons.skip(text);
            }
            continue;
        }
        let TjaLineKind::Notes(text) = line.kind else {
            measure.push(line);
            continue;
        };
        for part in text.split_inclusive(',') {
            measure.push(TjaLine {
                number: line.number,
                kind: TjaLineKind::Notes(part),
            });
            if part.ends_with(',') {
                reader.read_measure(&measure)?;
                measure.clear();
            }
        }
    }
    reader.read_measure(&measure)?;
    reader.turn_open_roll_into_tap()?;
    reader.report_symbols();
    reader.finish(chart);
    Ok(())
}

/// The index in [`BRANCHES`] of the branch that `line` starts.
fn branch_of(line: &TjaLine) -> Option<usize> {
    BRANCHES.iter().position(|name| line.is_command(name))
}

/// Each line, and whether it is played: outside any branch, or in the hardest branch of a section that has several.
fn mark_hardest_branches<'a>(body: &[TjaLine<'a>]) -> Vec<(TjaLine<'a>, bool)> {
    let is_boundary =
        |line: &TjaLine| line.is_command("BRANCHSTART") || line.is_command("BRANCHEND");
    let mut marked = Vec::new();
    for section in body.split(is_boundary) {
        let hardest = section.iter().filter_map(branch_of).max();
        let mut is_played = true;
        for line in section {
            if let Some(branch) = branch_of(line) {
                is_played = Some(branch) == hardest;
            } else {
                marked.push((*line, is_played));
            }
        }
    }
    marked
}

struct PlainTjaReader<'a, 'b> {
    cursor: &'a mut TimeCursor,
    builder: &'a mut SongBuilder<'b>,
    balloons: BalloonCounts,
    looks: ChartLooks,
    /// One for each note that has been added.
    drum_notes: Vec<DrumNote>,
    /// The roll or balloon that is waiting for its `8`, and when it started.
    open_roll: Option<(Micros, DrumNote)>,
    /// For each symbol, the line on which it was first used.
    first_lines: [Option<usize>; ASCII_CHARACTERS],
}

/// How far reading has come in a measure, whose symbols divide it evenly.
struct MeasureProgress {
    symbol_count: usize,
    /// From 0 to 1.
    position: f64,
}

impl PlainTjaReader<'_, '_> {
    fn read_measure(&mut self, measure: &[TjaLine]) -> Result<()> {
        let mut progress = MeasureProgress {
            symbol_count: 0,
            position: 0.0,
        };
        for line in measure {
            if let TjaLineKind::Notes(text) = line.kind {
                progress.symbol_count += symbols(text).count();
            }
        }
        for line in measure {
            self.read_line(line, &mut progress)
                .map_err(|error| error.at_line(line.number))?;
        }
        Ok(())
    }

    fn read_line(&mut self, line: &TjaLine, progress: &mut MeasureProgress) -> Result<()> {
        match line.kind {
            TjaLineKind::Header { .. } => {}
            TjaLineKind::Command { name, argument } => {
                self.looks
                    .run_command(line.number, name, argument, self.cursor, self.builder);
                self.cursor
                    .run_command(line.number, name, argument, self.builder)?;
            }
            // A measure with no symbols still takes its time.
            TjaLineKind::Notes(text) if progress.symbol_count == 0 && text.ends_with(',') => {
                self.looks.record(self.cursor, true);
                self.cursor.advance_measure()?;
            }
            TjaLineKind::Notes(text) => {
                let step = 1.0 / progress.symbol_count as f64;
                for symbol in symbols(text) {
                    self.first_lines[usize::from(symbol)].get_or_insert(line.number);
                    self.looks.record(self.cursor, progress.position == 0.0);
                    self.read_symbol(symbol)?;
                    self.cursor.advance(progress.position, step)?;
                    progress.position += step;
                }
            }
        }
        Ok(())
    }

    fn read_symbol(&mut self, symbol: u8) -> Result<()> {
        match note_of(symbol) {
            Some(note @ (DrumNote::Small(_) | DrumNote::Big(_))) => {
                self.add_short_note(NoteKind::Tap, note)
            }
            Some(DrumNote::Mine) => self.add_short_note(NoteKind::Mine, DrumNote::Mine),
            Some(roll) => self.start_roll(roll),
            None if symbol == ROLL_END => self.end_roll(),
            None => Ok(()),
        }
    }

    fn add_note(&mut self, note: Note, drum_note: DrumNote) -> Result<()> {
        self.drum_notes.push(drum_note);
        self.builder.add_note(note)
    }

    fn add_short_note(&mut self, kind: NoteKind, drum_note: DrumNote) -> Result<()> {
        let note = Note {
            kind,
            ..Note::tap(self.cursor.time()?, 0)
        };
        self.turn_open_roll_into_tap()?;
        self.add_note(note, drum_note)
    }

    fn start_roll(&mut self, mut roll: DrumNote) -> Result<()> {
        if self.open_roll.is_some() {
            return Ok(());
        }
        if let DrumNote::Balloon(strikes) = &mut roll {
            *strikes = self.balloons.take();
        }
        self.open_roll = Some((self.cursor.time()?, roll));
        Ok(())
    }

    fn end_roll(&mut self) -> Result<()> {
        let Some((time, roll)) = self.open_roll.take() else {
            return Ok(());
        };
        let note = Note {
            time,
            // A negative `#DELAY` can put the end before the start.
            end: self.cursor.time()?.max(time),
            lane: 0,
            kind: NoteKind::Roll,
        };
        self.add_note(note, roll)
    }

    fn turn_open_roll_into_tap(&mut self) -> Result<()> {
        let Some((time, _)) = self.open_roll.take() else {
            return Ok(());
        };
        self.builder
            .omitted
            .add("rolls with no end (they become taps)");
        self.add_note(Note::tap(time, 0), DrumNote::Small(DrumSound::Don))
    }

    /// Gives `chart` its drum part and its scrolling.
    fn finish(self, chart: &mut Chart) {
        let end = self.builder.notes_end().unwrap_or_default();
        let (usual_bpm, scroll) = self.looks.scroll_map(self.cursor, end);
        chart.scroll = Arc::new(scroll);
        chart.drum = Some(Arc::new(DrumPart {
            notes: self.builder.in_note_order(self.drum_notes),
            bar_lines: self.looks.bar_lines,
            go_go: self.looks.go_go,
            usual_bpm,
        }));
    }

    /// Records what was lost of the symbols that the chart used, and warns of those that are unknown.
    fn report_symbols(&mut self) {
        for (symbol, first_line) in (0_u8..).zip(self.first_lines) {
            let Some(line) = first_line else {
                continue;
            };
            let mut is_known = matches!(symbol, REST | ROLL_END) || note_of(symbol).is_some();
            for (symbols, meaning) in LOST_MEANINGS {
                if symbols.contains(&symbol) {
                    self.builder.omitted.add(meaning);
                    is_known = true;
                }
            }
            if !is_known {
                let message = format!("'{}' is no note; it is read as a rest", char::from(symbol));
                self.builder.warn(line, message);
            }
        }
    }
}
