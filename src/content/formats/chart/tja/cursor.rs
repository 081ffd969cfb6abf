//! The place in time that reading has reached, and the commands that change how it moves.

use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::chart::reading::{Reading, excerpt, song_time};
use crate::content::model::chart::{Section, TempoMap};

pub struct Cursor {
    pub tempo: TempoMap,
    seconds: f64,
    bpm: f64,
    beats_per_bar: f64,
    /// Whether the tempo's last section no longer holds.
    changed: bool,
}

impl Cursor {
    pub fn new(seconds: f64, bpm: f64) -> Self {
        Self {
            tempo: TempoMap::default(),
            seconds,
            bpm,
            beats_per_bar: 4.0,
            changed: true,
        }
    }

    /// Obeys the command at `line`, if it is one that moves notes. One that cannot be read is skipped.
    pub fn obey(
        &mut self,
        line: usize,
        word: &str,
        argument: &str,
        reading: &mut Reading,
    ) -> Result<()> {
        let argument = argument.trim_end_matches([',', ' ']);
        let word = excerpt(word).to_ascii_uppercase();
        let obeyed = match word.as_str() {
            "BPMCHANGE" => self.change_tempo(line, argument, reading),
            "MEASURE" => self.change_measure(line, argument, reading),
            "DELAY" => self.delay(line, argument, reading),
            _ => {
                reading.omitted.add(&format!("#{word}"));
                return Ok(());
            }
        };
        match obeyed {
            Ok(()) => self.changed = true,
            Err(cause) => reading.skip(line, &cause),
        }
        reading.count_timing_changes(1)
    }

    fn change_tempo(&mut self, line: usize, argument: &str, reading: &mut Reading) -> Result<()> {
        let bpm = reading.loose_number(line, argument, "#BPMCHANGE")?;
        if bpm == 0.0 {
            return Err(Diagnostic::error("#BPMCHANGE must be above 0, not 0"));
        }
        self.bpm = bpm;
        Ok(())
    }

    fn change_measure(&mut self, line: usize, argument: &str, reading: &mut Reading) -> Result<()> {
        let unreadable =
            || Diagnostic::error(format!("#MEASURE is like 3/4, not '{}'", excerpt(argument)));
        let (above, below) = argument.split_once('/').ok_or_else(unreadable)?;
        let above = reading.loose_number(line, above, "a number in #MEASURE")?;
        let below = reading.loose_number(line, below, "a number in #MEASURE")?;
        let beats = 4.0 * above / below;
        if !beats.is_finite() {
            return Err(unreadable());
        }
        self.beats_per_bar = beats;
        Ok(())
    }

    fn delay(&mut self, line: usize, argument: &str, reading: &mut Reading) -> Result<()> {
        self.seconds += reading.loose_number(line, argument, "#DELAY")?;
        reading.omitted.add("#DELAY (the notes keep their times)");
        Ok(())
    }

    /// The time `share` of a measure ahead.
    pub fn time_ahead(&self, share: f64) -> Result<Micros> {
        song_time(self.seconds + share * self.measure_seconds())
    }

    /// Moves on by `share` of a measure, of which `passed` is behind.
    pub fn advance(&mut self, passed: f64, share: f64) -> Result<()> {
        // Charts that scroll backwards make both negative, and time still goes forwards.
        if self.measure_seconds() < 0.0 {
            let (bpm, beats) = (self.bpm, self.beats_per_bar);
            return Err(Diagnostic::error(format!(
                "time runs backwards here: {beats} beats at a tempo of {bpm}"
            )));
        }
        if std::mem::take(&mut self.changed) {
            let (bpm, beats_per_bar) = (self.bpm.abs(), self.beats_per_bar.abs());
            let start = Micros::from_seconds(self.seconds);
            self.tempo.push(Section {
                start,
                beat: passed * beats_per_bar,
                bpm,
                beats_per_bar,
            });
        }
        self.seconds += share * self.measure_seconds();
        Ok(())
    }

    fn measure_seconds(&self) -> f64 {
        60.0 * self.beats_per_bar / self.bpm
    }
}
