//! The time that reading a TJA chart has reached, and the commands that change how it moves on.

use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::formats::chart::values::{excerpt, song_time};
use crate::content::model::chart::{Section, TempoMap};

/// The tempo of a file with no `BPM:` header.
pub(crate) const DEFAULT_BPM: f64 = 120.0;

pub(crate) struct TimeCursor {
    /// The sections that it has moved through.
    pub tempo: TempoMap,
    seconds: f64,
    bpm: f64,
    beats_per_bar: f64,
    /// Whether the next move starts a new section.
    needs_section: bool,
}

impl TimeCursor {
    pub(crate) fn new(seconds: f64, bpm: f64) -> Self {
        Self {
            tempo: TempoMap::default(),
            seconds,
            bpm,
            beats_per_bar: 4.0,
            needs_section: true,
        }
    }

    /// Runs the command at `line`, if it is one that moves notes. One that cannot be read is skipped.
    pub(crate) fn run_command(
        &mut self,
        line: usize,
        name: &str,
        argument: &str,
        builder: &mut SongBuilder,
    ) -> Result<()> {
        let argument = argument.trim_end_matches([',', ' ']);
        let name = excerpt(name).to_ascii_uppercase();
        let result = match name.as_str() {
            "BPMCHANGE" => self.change_tempo(line, argument, builder),
            "MEASURE" => self.change_measure(line, argument, builder),
            "DELAY" => self.delay(line, argument, builder),
            _ => {
                builder.omitted.add(&format!("#{name}"));
                return Ok(());
            }
        };
        match result {
            Ok(()) => self.needs_section = true,
            Err(error) => builder.warn_skipped(line, &error),
        }
        builder.count_timing_changes(1)
    }

    fn change_tempo(
        &mut self,
        line: usize,
        argument: &str,
        builder: &mut SongBuilder,
    ) -> Result<()> {
        let bpm = builder.lenient_number(line, argument, "#BPMCHANGE")?;
        if bpm == 0.0 {
            return Err(Diagnostic::error("#BPMCHANGE must be above 0, not 0"));
        }
        self.bpm = bpm;
        Ok(())
    }

    fn change_measure(
        &mut self,
        line: usize,
        argument: &str,
        builder: &mut SongBuilder,
    ) -> Result<()> {
        let unreadable =
            || Diagnostic::error(format!("#MEASURE is like 3/4, not '{}'", excerpt(argument)));
        let (numerator, denominator) = argument.split_once('/').ok_or_else(unreadable)?;
        let numerator = builder.lenient_number(line, numerator, "a number in #MEASURE")?;
        let denominator = builder.lenient_number(line, denominator, "a number in #MEASURE")?;
        let beats = 4.0 * numerator / denominator;
        if !beats.is_finite() {
            return Err(unreadable());
        }
        self.beats_per_bar = beats;
        Ok(())
    }

    fn delay(&mut self, line: usize, argument: &str, builder: &mut SongBuilder) -> Result<()> {
        self.seconds += builder.lenient_number(line, argument, "#DELAY")?;
        builder.omitted.add("#DELAY (the notes keep their times)");
        Ok(())
    }

    /// The tempo where it is. It is negative where a chart scrolls backwards.
    pub(crate) fn bpm(&self) -> f64 {
        self.bpm
    }

    /// The time that it has reached.
    pub(crate) fn time(&self) -> Result<Micros> {
        self.time_ahead(0.0)
    }

    /// The time that is a `fraction` of a measure ahead.
    pub(crate) fn time_ahead(&self, fraction: f64) -> Result<Micros> {
        song_time(self.seconds + fraction * self.measure_seconds())
    }

    /// Moves on by a whole measure.
    pub(crate) fn advance_measure(&mut self) -> Result<()> {
        self.advance(0.0, 1.0)
    }

    /// Moves on by a `fraction` of a measure. `position` is how far into the measure it is now, from 0 to 1.
    pub(crate) fn advance(&mut self, position: f64, fraction: f64) -> Result<()> {
        // Charts that scroll backwards make both the tempo and the measure negative, so time still goes forwards.
        if self.measure_seconds() < 0.0 {
            return Err(Diagnostic::error(format!(
                "time runs backwards here: {} beats at a tempo of {}",
                self.beats_per_bar, self.bpm
            )));
        }
        if self.needs_section {
            self.needs_section = false;
            let beats_per_bar = self.beats_per_bar.abs();
            self.tempo.push(Section {
                start: Micros::from_seconds(self.seconds),
                beat: position * beats_per_bar,
                bpm: self.bpm.abs(),
                beats_per_bar,
            });
        }
        self.seconds += fraction * self.measure_seconds();
        Ok(())
    }

    fn measure_seconds(&self) -> f64 {
        60.0 * self.beats_per_bar / self.bpm
    }
}
