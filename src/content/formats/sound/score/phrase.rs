//! What one part plays in one section: `| c4 - e4+g4 . | x.o.X... | % |`.

use std::ops::Range;

use super::steps::{BarStep, parse_bar};
use crate::base::{Diagnostic, Result, limits};

/// A note as it is written, with times in bars from the start of its phrase.
#[derive(Clone, Copy)]
pub(super) struct PhraseNote {
    pub start: f64,
    pub end: f64,
    pub pitch: u8,
    pub velocity: f32,
}

/// Counts the notes and other steps of a whole score, to enforce the limit on them.
#[derive(Default)]
pub(super) struct StepCounter(u64);

impl StepCounter {
    fn count(&mut self, step: &BarStep) -> Result<()> {
        self.0 += match step {
            BarStep::Notes { pitches, .. } => pitches.len() as u64,
            _ => 1,
        };
        limits::NOTES.check(self.0)
    }
}

/// The bars of one part in one section.
#[derive(Default)]
pub(super) struct Phrase {
    /// In order of their start.
    pub notes: Vec<PhraseNote>,
    pub bar_count: usize,
    /// The notes that a `-` would lengthen.
    held_notes: Range<usize>,
    /// What a `%` would play again.
    last_bar: Vec<BarStep>,
}

impl Phrase {
    /// Adds the bars in `text`.
    pub(super) fn add_bars(&mut self, text: &str, counter: &mut StepCounter) -> Result<()> {
        let text = text.strip_prefix('|').unwrap_or(text);
        let text = text.strip_suffix('|').unwrap_or(text);
        for (index, bar) in text.split('|').enumerate() {
            if let Err(error) = self.add_bar(bar.trim(), counter) {
                let number = index + 1;
                return Err(Diagnostic::error(format!(
                    "bar {number}: {}",
                    error.message
                )));
            }
        }
        Ok(())
    }

    fn add_bar(&mut self, bar: &str, counter: &mut StepCounter) -> Result<()> {
        let steps = match bar {
            "" => return Err(Diagnostic::error("it is empty; write '.' for a silent bar")),
            "%" if self.bar_count == 0 => {
                return Err(Diagnostic::error("'%' has no bar before it to repeat"));
            }
            "%" => std::mem::take(&mut self.last_bar),
            _ => parse_bar(bar)?,
        };
        self.add_steps(&steps, self.bar_count as f64, 1.0, counter)?;
        self.last_bar = steps;
        self.bar_count += 1;
        Ok(())
    }

    /// Shares the `length` bars that begin at `from` evenly among `steps`.
    fn add_steps(
        &mut self,
        steps: &[BarStep],
        from: f64,
        length: f64,
        counter: &mut StepCounter,
    ) -> Result<()> {
        let step_length = length / steps.len() as f64;
        for (index, step) in steps.iter().enumerate() {
            let start = from + step_length * index as f64;
            let end = from + step_length * (index + 1) as f64;
            counter.count(step)?;
            match step {
                BarStep::Rest => self.held_notes = 0..0,
                BarStep::Hold => {
                    for note in &mut self.notes[self.held_notes.clone()] {
                        note.end = end;
                    }
                }
                BarStep::Notes { pitches, velocity } => {
                    let first = self.notes.len();
                    for &pitch in pitches {
                        self.notes.push(PhraseNote {
                            start,
                            end,
                            pitch,
                            velocity: *velocity,
                        });
                    }
                    self.held_notes = first..self.notes.len();
                }
                BarStep::Group(steps) => self.add_steps(steps, start, step_length, counter)?,
            }
        }
        Ok(())
    }
}
