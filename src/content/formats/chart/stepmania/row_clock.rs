//! A tempo map as StepMania counts it, in whole rows from a bar line. It is used to write a simfile.

use super::entries;
use crate::content::model::chart::{Chart, Section};

pub(super) const ROWS_PER_BEAT: i64 = entries::ROWS_PER_BEAT as i64;
pub(super) const ROWS_PER_MEASURE: i64 = 4 * ROWS_PER_BEAT;
/// The tempo of a chart that has none.
const DEFAULT_BPM: f64 = 120.0;
/// Times that are this many seconds apart differ only by rounding.
const ROUNDING: f64 = 2e-5;

/// A tempo that starts on a row.
#[derive(Clone, Copy)]
pub(super) struct RowTempo {
    pub row: i64,
    /// When it starts, after any pause on its row.
    pub seconds: f64,
    pub bpm: f64,
    /// The seconds of pause on its row before the row's notes, and after them.
    pub delay: f64,
    pub stop: f64,
}

impl RowTempo {
    fn rows_per_second(self) -> f64 {
        self.bpm / 60.0 * ROWS_PER_BEAT as f64
    }

    fn time_of(self, row: i64) -> f64 {
        self.seconds + (row - self.row) as f64 / self.rows_per_second()
    }

    /// When the notes on its first row are due.
    fn note_time(self) -> f64 {
        self.seconds - self.stop
    }
}

/// Converts between times and rows.
pub(super) struct RowClock {
    /// In order. There is at least one, and the first is on row 0.
    pub tempos: Vec<RowTempo>,
}

impl RowClock {
    /// The first chart's tempo map, with every tempo `scale` times as fast. Row 0 is before all notes.
    pub(super) fn new(charts: &[Chart], scale: f64) -> Self {
        let sections = charts
            .first()
            .map_or(&[][..], |chart| chart.tempo.sections());
        let first_note = charts.iter().map(Chart::start).min().unwrap_or_default();
        let mut clock = Self {
            tempos: vec![first_tempo(sections, scale, first_note.seconds())],
        };
        for (index, section) in sections.iter().enumerate() {
            let start = section.start.seconds();
            if section.bpm > 0.0 {
                clock.tempo_at(start).bpm = section.bpm * scale;
            } else if let Some(next) = sections.get(index + 1) {
                let pause = next.start.seconds() - start;
                let tempo = clock.tempo_at(start);
                tempo.seconds += pause;
                if charts.iter().any(|chart| has_note_at(chart, tempo.seconds)) {
                    tempo.delay += pause;
                } else {
                    tempo.stop += pause;
                }
            }
        }
        clock
    }

    /// The tempo that starts on the row nearest to `seconds`. It is added if need be.
    fn tempo_at(&mut self, seconds: f64) -> &mut RowTempo {
        let index = self.tempos.len() - 1;
        let last = self.tempos[index];
        let length = seconds - last.seconds;
        let rows = (length * last.rows_per_second()).round().min(1e12) as i64;
        if rows <= 0 {
            return &mut self.tempos[index];
        }
        let row = last.row + rows;
        // A change between two rows is reached in time by bending the tempo before it.
        if (last.time_of(row) - seconds).abs() > ROUNDING {
            self.tempos[index].bpm = rows as f64 / ROWS_PER_BEAT as f64 * 60.0 / length;
        }
        self.tempos.push(RowTempo {
            row,
            seconds: self.tempos[index].time_of(row),
            bpm: last.bpm,
            delay: 0.0,
            stop: 0.0,
        });
        &mut self.tempos[index + 1]
    }

    /// When row 0 is reached.
    pub(super) fn start(&self) -> f64 {
        self.tempos[0].note_time() - self.tempos[0].delay
    }

    /// The row nearest to `seconds`, and by how many seconds a note on that row would be off.
    pub(super) fn nearest_row(&self, seconds: f64) -> (i64, f64) {
        let has_started = |tempo: &RowTempo| tempo.note_time() - tempo.delay <= seconds + ROUNDING;
        let tempo = self.tempos[self.tempos.partition_point(has_started).saturating_sub(1)];
        let rows = (seconds - tempo.seconds) * tempo.rows_per_second();
        let row = tempo.row + rows.round().clamp(0.0, 1e12) as i64;
        (row, (self.time_of(row) - seconds).abs())
    }

    fn time_of(&self, row: i64) -> f64 {
        let started = self.tempos.partition_point(|tempo| tempo.row <= row);
        let tempo = self.tempos[started.saturating_sub(1)];
        if tempo.row == row {
            tempo.note_time()
        } else {
            tempo.time_of(row)
        }
    }
}

/// The first tempo, from the last bar line that is not after its own start or after `first_note`.
fn first_tempo(sections: &[Section], scale: f64, first_note: f64) -> RowTempo {
    let moving = sections.iter().find(|section| section.bpm > 0.0);
    let bpm = moving.map_or(DEFAULT_BPM, |section| section.bpm);
    let beat_length = 60.0 / bpm;
    let bar_line = |section: &Section| section.start.seconds() - section.beat * beat_length;
    let start = sections.first().map_or(0.0, bar_line);
    let measure_length = 4.0 * beat_length;
    let measures_back = ((start - first_note - ROUNDING) / measure_length).ceil();
    RowTempo {
        row: 0,
        seconds: start - measures_back.max(0.0) * measure_length,
        bpm: bpm * scale,
        delay: 0.0,
        stop: 0.0,
    }
}

fn has_note_at(chart: &Chart, seconds: f64) -> bool {
    let notes = &chart.notes;
    let earlier = notes.partition_point(|note| note.time.seconds() < seconds - ROUNDING);
    let next = notes.get(earlier);
    next.is_some_and(|note| note.time.seconds() <= seconds + ROUNDING)
}
