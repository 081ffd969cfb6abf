//! Reads the plain form of TJA: one lane of symbols, in which a comma ends each measure.

use super::cursor::TimeCursor;
use super::line::{TjaLine, TjaLineKind};
use crate::base::{Micros, Result};
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::model::chart::{Note, NoteKind};

/// The commands that start a branch, from the easiest to the hardest.
const BRANCHES: [&str; 3] = ["N", "E", "M"];
/// The symbols that mean no more than a rest, a tap, a roll or a mine.
const SIMPLE_SYMBOLS: &[u8] = b"0158C";
/// The other symbols, with the part of their meaning that is lost.
const LOST_MEANINGS: [(&[u8], &str); 4] = [
    (b"24BEGHI", "the difference between don and ka"),
    (b"346AB", "big notes (they become small)"),
    (b"79D", "balloons (they become rolls)"),
    (b"F", "ad-lib notes"),
];
const ASCII_CHARACTERS: usize = 128;

/// Adds a chart's notes to `builder`.
pub(crate) fn read(
    body: &[TjaLine],
    cursor: &mut TimeCursor,
    builder: &mut SongBuilder,
) -> Result<()> {
    if body.iter().any(|line| branch_of(line).is_some()) {
        builder.omitted.add("all branches but the hardest");
    }
    let mut reader = PlainTjaReader {
        cursor,
        builder,
        roll_start: None,
        first_lines: [None; ASCII_CHARACTERS],
    };
    // A measure can span lines, and a line can hold several measures.
    let mut measure = Vec::new();
    for line in hardest_branches(body) {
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
    Ok(())
}

/// The index in [`BRANCHES`] of the branch that `line` starts.
fn branch_of(line: &TjaLine) -> Option<usize> {
    BRANCHES.iter().position(|name| line.is_command(name))
}

/// The lines that are played: those outside any branch, and the hardest branch of each section that has several.
fn hardest_branches<'a>(body: &[TjaLine<'a>]) -> Vec<TjaLine<'a>> {
    let is_boundary =
        |line: &TjaLine| line.is_command("BRANCHSTART") || line.is_command("BRANCHEND");
    let mut played = Vec::new();
    for section in body.split(is_boundary) {
        let hardest = section.iter().filter_map(branch_of).max();
        let mut is_played = true;
        for line in section {
            if let Some(branch) = branch_of(line) {
                is_played = Some(branch) == hardest;
            } else if is_played {
                played.push(*line);
            }
        }
    }
    played
}

fn symbols(text: &str) -> impl Iterator<Item = u8> {
    let symbols = text.bytes().filter(u8::is_ascii_alphanumeric);
    symbols.map(|symbol| symbol.to_ascii_uppercase())
}

struct PlainTjaReader<'a, 'b> {
    cursor: &'a mut TimeCursor,
    builder: &'a mut SongBuilder<'b>,
    /// The start of the roll that is waiting for its `8`.
    roll_start: Option<Micros>,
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
                self.cursor
                    .run_command(line.number, name, argument, self.builder)?;
            }
            // A measure with no symbols still takes its time.
            TjaLineKind::Notes(text) if progress.symbol_count == 0 && text.ends_with(',') => {
                self.cursor.advance_measure()?;
            }
            TjaLineKind::Notes(text) => {
                let step = 1.0 / progress.symbol_count as f64;
                for symbol in symbols(text) {
                    self.first_lines[usize::from(symbol)].get_or_insert(line.number);
                    self.read_symbol(symbol)?;
                    self.cursor.advance(progress.position, step)?;
                    progress.position += step;
                }
            }
        }
        Ok(())
    }

    fn read_symbol(&mut self, symbol: u8) -> Result<()> {
        match symbol {
            b'1'..=b'4' | b'A' | b'B' | b'E' | b'G' => self.add_short_note(NoteKind::Tap),
            b'C' => self.add_short_note(NoteKind::Mine),
            b'5'..=b'7' | b'9' | b'D' | b'H' | b'I' => self.start_roll(),
            b'8' => self.end_roll(),
            _ => Ok(()),
        }
    }

    fn add_short_note(&mut self, kind: NoteKind) -> Result<()> {
        let time = self.cursor.time()?;
        self.turn_open_roll_into_tap()?;
        self.builder.add_note(Note {
            kind,
            ..Note::tap(time, 0)
        })
    }

    fn start_roll(&mut self) -> Result<()> {
        if self.roll_start.is_none() {
            self.roll_start = Some(self.cursor.time()?);
        }
        Ok(())
    }

    fn end_roll(&mut self) -> Result<()> {
        let Some(time) = self.roll_start.take() else {
            return Ok(());
        };
        self.builder.add_note(Note {
            time,
            // A negative `#DELAY` can put the end before the start.
            end: self.cursor.time()?.max(time),
            lane: 0,
            kind: NoteKind::Roll,
        })
    }

    fn turn_open_roll_into_tap(&mut self) -> Result<()> {
        let Some(time) = self.roll_start.take() else {
            return Ok(());
        };
        self.builder
            .omitted
            .add("rolls with no end (they become taps)");
        self.builder.add_note(Note::tap(time, 0))
    }

    /// Records what was lost of the symbols that the chart used, and warns of those that are unknown.
    fn report_symbols(&mut self) {
        for (symbol, first_line) in (0_u8..).zip(self.first_lines) {
            let Some(line) = first_line else {
                continue;
            };
            let mut is_known = SIMPLE_SYMBOLS.contains(&symbol);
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
