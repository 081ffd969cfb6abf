//! Where a chart's beats and bars fall.

use crate::base::Micros;

/// A stretch of one tempo and metre. It lasts until the next one starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Section {
    /// When it starts.
    pub start: Micros,
    /// How many beats have passed since a bar line, at its start.
    pub beat: f64,
    /// Beats a minute; 0 during a stop.
    pub bpm: f64,
    /// Beats in a bar.
    pub beats_per_bar: f64,
}

impl Section {
    /// Bars of four beats, the first at `start`.
    pub fn in_four(start: Micros, bpm: f64) -> Self {
        Self {
            start,
            beat: 0.0,
            bpm,
            beats_per_bar: 4.0,
        }
    }

    /// Beats from `start` on, where nothing says how many make a bar.
    pub fn without_bars(start: Micros, bpm: f64) -> Self {
        Self {
            beats_per_bar: 1.0,
            ..Self::in_four(start, bpm)
        }
    }

    /// Its count of beats at `time`.
    pub fn beat_at(&self, time: Micros) -> f64 {
        self.beat + (time - self.start).seconds() * self.bpm / 60.0
    }

    fn lines(self, from: Micros, to: Micros) -> impl Iterator<Item = BeatLine> {
        let first_bar = (self.beat_at(from) / self.beats_per_bar).floor();
        let readable =
            (1.0..=1000.0).contains(&self.bpm) && (1.0..=32.0).contains(&self.beats_per_bar);
        let beats = if readable {
            self.beats_per_bar.ceil() as u32
        } else {
            0
        };
        let bars = (self.beat_at(to) - self.beat_at(from)) / self.beats_per_bar + 2.0;
        (0..beats.saturating_mul(bars as u32))
            .map(move |step| {
                let beat = (first_bar + f64::from(step / beats)) * self.beats_per_bar
                    + f64::from(step % beats);
                let time = self.start + Micros::from_seconds((beat - self.beat) * 60.0 / self.bpm);
                BeatLine {
                    time,
                    starts_bar: beats > 1 && step % beats == 0,
                }
            })
            .filter(move |line| from <= line.time && line.time < to)
    }
}

/// A beat, as the note field marks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeatLine {
    /// When.
    pub time: Micros,
    /// Whether it is the first of its bar.
    pub starts_bar: bool,
}

/// A chart's sections, in order. There are none where the format has no tempo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TempoMap(Vec<Section>);

impl TempoMap {
    /// Adds a section. It replaces those that start at the same time or later.
    pub fn push(&mut self, section: Section) {
        self.0
            .truncate(self.0.partition_point(|old| old.start < section.start));
        self.0.push(section);
    }

    /// Moves every section later `by` a span.
    pub fn shift(&mut self, by: Micros) {
        for section in &mut self.0 {
            section.start += by;
        }
    }

    /// All sections.
    pub fn sections(&self) -> &[Section] {
        &self.0
    }

    /// The section in force at `time`, and all later ones. The first one reaches back before its start.
    pub fn sections_from(&self, time: Micros) -> &[Section] {
        &self.0[self
            .0
            .partition_point(|section| section.start <= time)
            .saturating_sub(1)..]
    }

    /// The beats from `from` up to `to`.
    pub fn beat_lines(&self, from: Micros, to: Micros) -> impl Iterator<Item = BeatLine> {
        let sections = self.sections_from(from);
        let shown = sections
            .iter()
            .enumerate()
            .take_while(move |(index, section)| *index == 0 || section.start < to);
        shown.flat_map(move |(index, section)| {
            let end = sections
                .get(index + 1)
                .map_or(to, |next| next.start.min(to));
            section.lines(if index == 0 { from } else { section.start }, end)
        })
    }

    /// The tempo of the longest section before `end`.
    pub fn main_bpm(&self, end: Micros) -> Option<f64> {
        let ends = self.0.iter().skip(1).map(|next| next.start).chain([end]);
        let moving = self
            .0
            .iter()
            .zip(ends)
            .filter(|(section, _)| section.bpm > 0.0);
        moving
            .max_by_key(|(section, until)| end.min(*until) - section.start)
            .map(|(section, _)| section.bpm)
    }
}
