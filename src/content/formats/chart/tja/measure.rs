//! Fits a chart's notes to the measures of a TJA file that is being written.

use std::ops::RangeInclusive;

use super::cursor::DEFAULT_BPM;
use crate::base::{Diagnostic, Micros, Result};
use crate::content::model::chart::Chart;

/// Tempos outside this range are special effects, and would make measures too many or too long.
pub(crate) const WRITABLE_BPM: RangeInclusive<f64> = 20.0..=1000.0;
/// How far a note may move to fall on a division of its measure.
const TOLERANCE_SECONDS: f64 = 0.0005;
/// The finest division of a measure that is tried before one symbol for each millisecond.
const FINEST_MUSICAL_DIVISION: usize = 192;
const DEFAULT_BEATS: f64 = 4.0;
const MAX_BEATS: f64 = 16.0;
/// A tempo map that starts further than this from the first note is not used to place the first bar line.
const MAX_LEAD_IN: Micros = Micros::from_millis(600_000);

/// A character to write, and when it is due.
#[derive(Clone, Copy)]
pub(crate) struct TimedSymbol {
    pub seconds: f64,
    pub lane: u8,
    pub character: u8,
}

/// One lane of one measure.
pub(crate) struct TjaField {
    pub text: String,
    /// The furthest that a symbol had to move, in seconds.
    pub max_error: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Measure {
    /// In seconds.
    pub start: f64,
    pub bpm: f64,
    pub beats: f64,
}

impl Measure {
    /// A measure that starts on one of the chart's own bar lines, no later than its first note.
    pub(crate) fn first(chart: &Chart) -> Self {
        let first_note = chart.start();
        let mut bar_line = first_note;
        let mut bpm = DEFAULT_BPM;
        if let Some(section) = chart.tempo.sections().first()
            && (section.start - first_note).abs() < MAX_LEAD_IN
        {
            bar_line = section.start;
            if WRITABLE_BPM.contains(&section.bpm) {
                bpm = section.bpm;
            }
        }
        let mut measure = Self {
            start: bar_line.seconds(),
            bpm,
            beats: DEFAULT_BEATS,
        };
        let measures_too_late = ((bar_line - first_note).seconds() / measure.seconds()).ceil();
        measure.start -= measures_too_late.max(0.0) * measure.seconds();
        measure
    }

    fn seconds(self) -> f64 {
        60.0 * self.beats / self.bpm
    }

    pub(crate) fn end(self) -> f64 {
        self.start + self.seconds()
    }

    /// Whether `symbol` belongs to this measure or an earlier one.
    pub(crate) fn reaches(self, symbol: &TimedSymbol) -> bool {
        symbol.seconds < self.end() - TOLERANCE_SECONDS
    }

    /// This measure with the tempo and metre that the chart has at its start. It is cut short where those change.
    pub(crate) fn fitted_to(mut self, chart: &Chart) -> Self {
        let start = Micros::from_seconds(self.start + TOLERANCE_SECONDS);
        let sections = chart.tempo.sections_from(start);
        let Some(section) = sections.first() else {
            return self;
        };
        if WRITABLE_BPM.contains(&section.bpm) {
            self.bpm = section.bpm;
        }
        self.beats = if section.beats_per_bar > 1.0 {
            section.beats_per_bar.min(MAX_BEATS)
        } else {
            DEFAULT_BEATS
        };
        if let Some(next) = sections.get(1) {
            let beats_left = (next.start.seconds() - self.start) * self.bpm / 60.0;
            let to_five_decimals = (beats_left * 1e5).round() / 1e5;
            self.beats = self.beats.min(to_five_decimals);
        }
        self
    }

    /// The shortest field that has a place for each of the `symbols` in `lane`.
    pub(crate) fn field(self, symbols: &[TimedSymbol], lane: u8) -> Result<TjaField> {
        let in_lane = symbols.iter().filter(|symbol| symbol.lane == lane);
        let symbols: Vec<TimedSymbol> = in_lane.copied().collect();
        let divisions = self.fewest_divisions(&symbols);
        let mut characters = vec![b'0'; divisions];
        let mut max_error = 0.0_f64;
        for symbol in &symbols {
            let index = self.nearest_division(symbol, divisions);
            if characters[index] != b'0' {
                let seconds = symbol.seconds;
                let message = format!("TJA cannot hold two notes at {seconds} s in lane {lane}");
                return Err(Diagnostic::error(message));
            }
            characters[index] = symbol.character;
            max_error = max_error.max(self.rounding_error(symbol, divisions));
        }
        Ok(TjaField {
            text: characters.into_iter().map(char::from).collect(),
            max_error,
        })
    }

    fn fewest_divisions(self, symbols: &[TimedSymbol]) -> usize {
        for divisions in 1..=FINEST_MUSICAL_DIVISION {
            let fits = |symbol| self.rounding_error(symbol, divisions) <= TOLERANCE_SECONDS;
            if symbols.iter().all(fits) {
                return divisions;
            }
        }
        (self.seconds() / (2.0 * TOLERANCE_SECONDS)).ceil() as usize
    }

    fn nearest_division(self, symbol: &TimedSymbol, divisions: usize) -> usize {
        let step = self.seconds() / divisions as f64;
        let index = ((symbol.seconds - self.start) / step).round() as usize;
        index.min(divisions - 1)
    }

    fn rounding_error(self, symbol: &TimedSymbol, divisions: usize) -> f64 {
        let step = self.seconds() / divisions as f64;
        let index = self.nearest_division(symbol, divisions);
        (self.start + index as f64 * step - symbol.seconds).abs()
    }
}
