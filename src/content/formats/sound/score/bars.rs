//! The notes of one part in one section: `| c4 - e4+g4 . | x.o.X... | % |`.

use std::ops::Range;

use super::words::quoted;
use crate::base::{Diagnostic, Result, limits};
use crate::content::model::sound::Note;

const ACCENT: f32 = 1.3;
const SOFT: f32 = 0.55;
/// C0 to B8.
const PITCHES: Range<i32> = 12..120;

/// A note as it is written, with times in bars from its line's start.
#[derive(Clone, Copy)]
pub(super) struct Written {
    pub start: f64,
    pub end: f64,
    pub pitch: u8,
    pub strength: f32,
}

/// Is told how many more notes or steps are about to be kept, and may refuse.
pub(super) type Budget<'a> = dyn FnMut(usize) -> Result<()> + 'a;

#[derive(Default)]
pub(super) struct Line {
    /// In order of their start.
    pub notes: Vec<Written>,
    pub bars: usize,
    /// The notes that a `-` would lengthen.
    sounding: Range<usize>,
    /// What a `%` would play again.
    last_bar: Vec<Step>,
}

enum Step {
    Rest,
    Hold,
    Notes {
        pitches: Vec<u8>,
        strength: f32,
    },
    /// Steps that share the time of one.
    Group(Vec<Step>),
}

impl Line {
    /// Adds the bars in `text`.
    pub(super) fn read(&mut self, text: &str, budget: &mut Budget) -> Result<()> {
        let before = self.bars;
        let text = text.strip_prefix('|').unwrap_or(text);
        for bar in text
            .strip_suffix('|')
            .unwrap_or(text)
            .split('|')
            .map(str::trim)
        {
            let number = self.bars - before + 1;
            self.read_bar(bar, budget).map_err(|diagnostic| {
                Diagnostic::error(format!("bar {number}: {}", diagnostic.message))
            })?;
        }
        Ok(())
    }

    fn read_bar(&mut self, bar: &str, budget: &mut Budget) -> Result<()> {
        let steps = match bar {
            "" => return Err(Diagnostic::error("it is empty; write '.' for a silent bar")),
            "%" if self.bars == 0 => {
                return Err(Diagnostic::error("'%' has no bar before it to repeat"));
            }
            "%" => std::mem::take(&mut self.last_bar),
            _ => Parser { rest: bar, size: 0 }.steps(0)?,
        };
        self.place(&steps, self.bars as f64, 1.0, budget)?;
        self.last_bar = steps;
        self.bars += 1;
        Ok(())
    }

    /// Shares `length` evenly among `steps`.
    fn place(&mut self, steps: &[Step], from: f64, length: f64, budget: &mut Budget) -> Result<()> {
        let each = length / steps.len() as f64;
        for (index, step) in steps.iter().enumerate() {
            let (start, end) = (from + each * index as f64, from + each * (index + 1) as f64);
            budget(if let Step::Notes { pitches, .. } = step {
                pitches.len()
            } else {
                1
            })?;
            match step {
                Step::Rest => self.sounding = 0..0,
                Step::Hold => self.notes[self.sounding.clone()]
                    .iter_mut()
                    .for_each(|note| note.end = end),
                Step::Notes { pitches, strength } => {
                    self.sounding = self.notes.len()..self.notes.len() + pitches.len();
                    self.notes.extend(pitches.iter().map(|&pitch| Written {
                        start,
                        end,
                        pitch,
                        strength: *strength,
                    }));
                }
                Step::Group(steps) => self.place(steps, start, each, budget)?,
            }
        }
        Ok(())
    }
}

struct Parser<'a> {
    rest: &'a str,
    /// Steps so far in this bar.
    size: u64,
}

impl Parser<'_> {
    const STEPS: limits::Limit = limits::Limit {
        max: 1024,
        what: "steps in one bar",
    };
    const CHORD: limits::Limit = limits::Limit {
        max: 16,
        what: "notes in one chord",
    };

    /// The steps up to the end of the bar or, inside a group, up to its `]`.
    fn steps(&mut self, depth: u64) -> Result<Vec<Step>> {
        limits::NESTING.check(depth)?;
        let mut steps = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            let mut characters = self.rest.chars();
            let first = characters.next();
            if first.is_none_or(|c| "[].-xXo".contains(c)) {
                self.rest = characters.as_str();
            }
            let hit = |strength| Step::Notes {
                pitches: vec![Note::MIDDLE_C],
                strength,
            };
            steps.push(match (first, depth) {
                (None, 0) => return Ok(steps),
                (None, _) => return Err(Diagnostic::error("a '[' is never closed")),
                (Some(']'), 0) => return Err(Diagnostic::error("a ']' has no '['")),
                (Some(']'), _) if steps.is_empty() => {
                    return Err(Diagnostic::error("'[]' holds no notes"));
                }
                (Some(']'), _) => return Ok(steps),
                (Some('['), _) => Step::Group(self.steps(depth + 1)?),
                (Some('.'), _) => Step::Rest,
                (Some('-'), _) => Step::Hold,
                (Some('x'), _) => hit(1.0),
                (Some('X'), _) => hit(ACCENT),
                (Some('o'), _) => hit(SOFT),
                _ => self.chord()?,
            });
            self.size += 1;
            Self::STEPS.check(self.size)?;
        }
    }

    /// `c4`, or `c4+e4+g4`, with `!` or `?` after it for loud or soft.
    fn chord(&mut self) -> Result<Step> {
        let end = self
            .rest
            .find(|c: char| c.is_whitespace() || "[].-".contains(c))
            .unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(end);
        self.rest = rest;
        let (names, strength) = match (word.strip_suffix('!'), word.strip_suffix('?')) {
            (Some(names), _) => (names, ACCENT),
            (_, Some(names)) => (names, SOFT),
            _ => (word, 1.0),
        };
        Self::CHORD.check(names.split('+').count() as u64)?;
        let pitches = names
            .split('+')
            .map(pitch)
            .collect::<Option<_>>()
            .ok_or_else(|| {
                Diagnostic::error(format!(
                    "{} is not a note; write c4, f#5, bb3, c4+e4, x, '.' or '-'",
                    quoted(word)
                ))
            })?;
        Ok(Step::Notes { pitches, strength })
    }
}

/// The semitones above C of the letter and accidental that open `name`, and what follows them.
pub(super) fn pitch_class(name: &str) -> Option<(i32, &str)> {
    let mut characters = name.chars();
    let natural =
        [0, 2, 4, 5, 7, 9, 11]["cdefgab".find(characters.next()?.to_ascii_lowercase())?];
    let rest = characters.as_str();
    Some(match characters.next() {
        Some('#' | '♯') => (natural + 1, characters.as_str()),
        Some('b' | 'B' | '♭') => (natural - 1, characters.as_str()),
        _ => (natural, rest),
    })
}

fn pitch(name: &str) -> Option<u8> {
    let (semitones, octave) = pitch_class(name)?;
    let pitch = (i32::from(octave.parse::<u8>().ok()?) + 1) * 12 + semitones;
    PITCHES.contains(&pitch).then_some(pitch as u8)
}
