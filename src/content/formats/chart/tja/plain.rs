//! The plain form: one stream of symbols, whose measures end at commas.

use super::Line;
use super::cursor::Cursor;
use crate::base::{Micros, Result};
use crate::content::formats::chart::reading::{Reading, USUAL_LANES};
use crate::content::model::chart::{Note, NoteKind};

/// From the easiest to the hardest, which is the one that we play.
const BRANCHES: [&str; 3] = ["N", "E", "M"];
/// Symbols, and what they say that is not kept.
const MEANINGS: [(&[u8], &str); 4] = [
    (b"24BEGHI", "the difference between don and ka"),
    (b"346AB", "big notes (they become small)"),
    (b"79D", "balloons (they become rolls)"),
    (b"F", "ad-lib notes"),
];

#[derive(Clone, Copy)]
enum Token<'a> {
    Command(&'a str, &'a str),
    Symbols(&'a str),
    EndOfMeasure,
}

/// Reads a block's notes, and gives its number of lanes.
pub fn read(block: &[(usize, Line)], cursor: &mut Cursor, reading: &mut Reading) -> Result<usize> {
    if block
        .iter()
        .any(|(_, line)| BRANCHES.iter().any(|name| line.is(name)))
    {
        reading.omitted.add("all branches but the hardest");
    }
    let mut stream = Stream {
        cursor,
        reading,
        open_roll: None,
        first_lines: [None; 128],
    };
    let mut measure = Vec::new();
    for (number, line) in hardest_branches(block) {
        match line {
            Line::Header(..) => {}
            Line::Command(..) if BRANCHES.iter().any(|name| line.is(name)) => {}
            Line::Command(word, argument) => measure.push((number, Token::Command(word, argument))),
            Line::Notes(text) => {
                for piece in text.split_inclusive(',') {
                    measure.push((number, Token::Symbols(piece)));
                    if piece.ends_with(',') {
                        measure.push((number, Token::EndOfMeasure));
                        stream.read_measure(&measure)?;
                        measure.clear();
                    }
                }
            }
        }
    }
    stream.read_measure(&measure)?;
    stream.abandon_roll()?;
    stream.report_symbols();
    Ok(USUAL_LANES)
}

fn hardest_branches<'a>(block: &[(usize, Line<'a>)]) -> impl Iterator<Item = (usize, Line<'a>)> {
    let branch = |line: Line| BRANCHES.iter().position(|name| line.is(name));
    block
        .split(|(_, line)| line.is("BRANCHSTART") || line.is("BRANCHEND"))
        .flat_map(move |section| {
            let hardest = section.iter().filter_map(|(_, line)| branch(*line)).max();
            let mut current = hardest;
            section.iter().copied().filter(move |(_, line)| {
                current = branch(*line).or(current);
                current == hardest
            })
        })
}

fn symbols(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(u8::is_ascii_alphanumeric)
}

struct Stream<'a, 'b> {
    cursor: &'a mut Cursor,
    reading: &'a mut Reading<'b>,
    open_roll: Option<Micros>,
    /// By symbol, the line on which it was first met.
    first_lines: [Option<usize>; 128],
}

impl Stream<'_, '_> {
    fn read_measure(&mut self, measure: &[(usize, Token)]) -> Result<()> {
        let count = |token: Token| {
            if let Token::Symbols(text) = token {
                symbols(text).count()
            } else {
                0
            }
        };
        let length: usize = measure.iter().map(|(_, token)| count(*token)).sum();
        let (share, mut passed) = (1.0 / length as f64, 0.0);
        for &(number, token) in measure {
            match token {
                Token::Command(word, argument) => {
                    self.cursor.obey(number, word, argument, self.reading)
                }
                Token::Symbols(text) => symbols(text).try_for_each(|symbol| {
                    let symbol = symbol.to_ascii_uppercase();
                    self.first_lines[usize::from(symbol)].get_or_insert(number);
                    self.read_symbol(symbol)?;
                    passed += share;
                    self.cursor.advance(passed - share, share)
                }),
                Token::EndOfMeasure if length == 0 => self.cursor.advance(0.0, 1.0),
                Token::EndOfMeasure => Ok(()),
            }
            .map_err(|error| error.at_line(number))?;
        }
        Ok(())
    }

    fn read_symbol(&mut self, symbol: u8) -> Result<()> {
        let now = || self.cursor.time_ahead(0.0);
        match (symbol, self.open_roll) {
            (b'1'..=b'4' | b'A' | b'B' | b'E' | b'G' | b'C', _) => {
                let kind = if symbol == b'C' {
                    NoteKind::Mine
                } else {
                    NoteKind::Tap
                };
                let note = Note {
                    kind,
                    ..Note::tap(now()?, 0)
                };
                self.abandon_roll()?;
                self.reading.add(note)?;
            }
            (b'5'..=b'7' | b'9' | b'D' | b'H' | b'I', None) => self.open_roll = Some(now()?),
            (b'8', Some(time)) => {
                self.reading.add(Note {
                    time,
                    end: now()?.max(time),
                    lane: 0,
                    kind: NoteKind::Roll,
                })?;
                self.open_roll = None;
            }
            _ => {}
        }
        Ok(())
    }

    /// A roll that is never closed is a tap.
    fn abandon_roll(&mut self) -> Result<()> {
        let Some(time) = self.open_roll.take() else {
            return Ok(());
        };
        self.reading
            .omitted
            .add("rolls with no end (they become taps)");
        self.reading.add(Note::tap(time, 0))
    }

    /// Says what the chart's symbols meant beyond a tap, a roll or a mine.
    fn report_symbols(&mut self) {
        for (symbol, line) in (0_u8..=127).zip(self.first_lines) {
            let Some(line) = line else { continue };
            let mut is_known = b"0158C".contains(&symbol);
            for (_, meaning) in MEANINGS
                .iter()
                .filter(|(symbols, _)| symbols.contains(&symbol))
            {
                self.reading.omitted.add(meaning);
                is_known = true;
            }
            if !is_known {
                self.reading.warn(
                    line,
                    format_args!("'{}' is no note; it is read as a rest", char::from(symbol)),
                );
            }
        }
    }
}
