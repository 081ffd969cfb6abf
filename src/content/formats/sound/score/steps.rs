//! Parses one bar, such as `c4 - [e4+g4 x] .`, into steps by recursive descent.

use super::pitch::parse_pitch;
use super::words::quoted;
use crate::base::limits::{self, Limit};
use crate::base::{Diagnostic, Result};
use crate::content::model::sound::ScoreNote;

const STEPS_IN_A_BAR: Limit = Limit {
    max: 1024,
    what: "steps in one bar",
};
const NOTES_IN_A_CHORD: Limit = Limit {
    max: 16,
    what: "notes in one chord",
};

const NORMAL_VELOCITY: f32 = 1.0;
const LOUD_VELOCITY: f32 = 1.3;
const SOFT_VELOCITY: f32 = 0.55;

/// One of the equal parts of a bar.
pub(super) enum BarStep {
    Rest,
    /// Lengthens the notes before it.
    Hold,
    Notes {
        pitches: Vec<u8>,
        velocity: f32,
    },
    /// Steps that share the time of one.
    Group(Vec<BarStep>),
}

impl BarStep {
    fn drum_hit(velocity: f32) -> Self {
        Self::Notes {
            pitches: vec![ScoreNote::MIDDLE_C],
            velocity,
        }
    }
}

pub(super) fn parse_bar(bar: &str) -> Result<Vec<BarStep>> {
    let mut parser = BarParser {
        rest: bar,
        step_count: 0,
    };
    let steps = parser.steps(0)?;
    if parser.rest.starts_with(']') {
        return Err(Diagnostic::error("a ']' has no '['"));
    }
    Ok(steps)
}

struct BarParser<'a> {
    rest: &'a str,
    step_count: u64,
}

impl BarParser<'_> {
    /// The steps up to the end of the bar or to a `]`, which is not taken. They lie inside `depth` groups.
    fn steps(&mut self, depth: u64) -> Result<Vec<BarStep>> {
        limits::NESTING.check(depth)?;
        let mut steps = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            let step = match self.rest.chars().next() {
                None | Some(']') => return Ok(steps),
                Some('[') => self.group(depth)?,
                Some('.') => self.symbol(BarStep::Rest),
                Some('-') => self.symbol(BarStep::Hold),
                Some('x') => self.symbol(BarStep::drum_hit(NORMAL_VELOCITY)),
                Some('X') => self.symbol(BarStep::drum_hit(LOUD_VELOCITY)),
                Some('o') => self.symbol(BarStep::drum_hit(SOFT_VELOCITY)),
                Some(_) => self.chord()?,
            };
            steps.push(step);
            self.step_count += 1;
            STEPS_IN_A_BAR.check(self.step_count)?;
        }
    }

    /// Takes the one ASCII character that stands for `step`.
    fn symbol(&mut self, step: BarStep) -> BarStep {
        self.rest = &self.rest[1..];
        step
    }

    /// Takes `[`, some steps and `]`.
    fn group(&mut self, depth: u64) -> Result<BarStep> {
        self.rest = &self.rest[1..];
        let steps = self.steps(depth + 1)?;
        let Some(rest) = self.rest.strip_prefix(']') else {
            return Err(Diagnostic::error("a '[' is never closed"));
        };
        self.rest = rest;
        if steps.is_empty() {
            return Err(Diagnostic::error("'[]' holds no notes"));
        }
        Ok(BarStep::Group(steps))
    }

    /// Takes `c4` or `c4+e4+g4`, with `!` or `?` after it for loud or soft.
    fn chord(&mut self) -> Result<BarStep> {
        let end = self
            .rest
            .find(|c: char| c.is_whitespace() || "[].-".contains(c));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;

        let (names, velocity) = split_velocity(word);
        NOTES_IN_A_CHORD.check(names.split('+').count() as u64)?;
        let pitches: Option<Vec<u8>> = names.split('+').map(parse_pitch).collect();
        let Some(pitches) = pitches else {
            let word = quoted(word);
            return Err(Diagnostic::error(format!(
                "{word} is not a note; write c4, f#5, bb3, c4+e4, x, '.' or '-'"
            )));
        };
        Ok(BarStep::Notes { pitches, velocity })
    }
}

fn split_velocity(word: &str) -> (&str, f32) {
    if let Some(names) = word.strip_suffix('!') {
        (names, LOUD_VELOCITY)
    } else if let Some(names) = word.strip_suffix('?') {
        (names, SOFT_VELOCITY)
    } else {
        (word, NORMAL_VELOCITY)
    }
}
