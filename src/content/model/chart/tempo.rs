//! Where a chart's beats and bars fall.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::base::Micros;

/// Tempos and metres outside these ranges are special effects, and get no beat lines.
const BPM_WITH_LINES: RangeInclusive<f64> = 1.0..=1000.0;
const BEATS_PER_BAR_WITH_LINES: RangeInclusive<f64> = 1.0..=32.0;
/// The numbers of parts that a beat is usually split into.
const BEAT_DIVISIONS: [u8; 8] = [1, 2, 3, 4, 6, 8, 12, 16];
/// How far a note may be from a part of the beat and count as on it. osu! stores times in whole milliseconds.
const DIVISION_TOLERANCE: Micros = Micros::from_millis(2);
/// The same in beats, for a note on a stop.
const MIN_DIVISION_TOLERANCE: f64 = 0.001;

/// A part of a chart with one tempo and metre. It lasts until the next one starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Section {
    /// When it starts.
    pub start: Micros,
    /// How many beats after a bar line it starts.
    pub beat: f64,
    /// Beats per minute; 0 during a stop.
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

    /// Beats from `start` on, for a chart that does not say how many make a bar.
    pub fn without_bars(start: Micros, bpm: f64) -> Self {
        Self {
            beats_per_bar: 1.0,
            ..Self::in_four(start, bpm)
        }
    }

    /// The beat that it has reached at `time`.
    pub fn beat_at(&self, time: Micros) -> f64 {
        self.beat + (time - self.start).seconds() * self.bpm / 60.0
    }

    fn time_of(&self, beat: f64) -> Micros {
        self.start + Micros::from_seconds((beat - self.beat) * 60.0 / self.bpm)
    }

    fn lines_per_bar(&self) -> u32 {
        if BPM_WITH_LINES.contains(&self.bpm)
            && BEATS_PER_BAR_WITH_LINES.contains(&self.beats_per_bar)
        {
            self.beats_per_bar.ceil() as u32
        } else {
            0
        }
    }

    fn beat_lines(self, from: Micros, to: Micros) -> impl Iterator<Item = BeatLine> {
        let lines_per_bar = self.lines_per_bar();
        let first_bar = (self.beat_at(from) / self.beats_per_bar).floor();
        // Two more, for the bars that are only partly inside the range.
        let bars = (self.beat_at(to) - self.beat_at(from)) / self.beats_per_bar + 2.0;
        let line_count = lines_per_bar.saturating_mul(bars as u32);
        let lines = (0..line_count).map(move |index| {
            let bar = first_bar + f64::from(index / lines_per_bar);
            let beat_in_bar = index % lines_per_bar;
            BeatLine {
                time: self.time_of(bar * self.beats_per_bar + f64::from(beat_in_bar)),
                starts_bar: lines_per_bar > 1 && beat_in_bar == 0,
            }
        });
        lines.filter(move |line| (from..to).contains(&line.time))
    }
}

/// The line that marks a beat on the note field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeatLine {
    /// When the beat falls.
    pub time: Micros,
    /// Whether it is the first of its bar.
    pub starts_bar: bool,
}

/// A chart's sections, in order of time. There are none if the format has no tempo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TempoMap {
    sections: Vec<Section>,
}

impl TempoMap {
    /// Adds a section. It replaces those that start at the same time or later.
    pub fn push(&mut self, section: Section) {
        let earlier = self
            .sections
            .partition_point(|old| old.start < section.start);
        self.sections.truncate(earlier);
        self.sections.push(section);
    }

    /// Moves every section later by `shift`.
    pub fn shift(&mut self, shift: Micros) {
        for section in &mut self.sections {
            section.start += shift;
        }
    }

    /// All sections.
    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// The section that applies at `time`, and all later ones. The first section also applies before its start.
    pub fn sections_from(&self, time: Micros) -> &[Section] {
        let started = self
            .sections
            .partition_point(|section| section.start <= time);
        &self.sections[started.saturating_sub(1)..]
    }

    /// The beats from `from` up to, but not including, `to`.
    pub fn beat_lines(&self, from: Micros, to: Micros) -> impl Iterator<Item = BeatLine> {
        let sections = self.sections_from(from);
        let started = sections.partition_point(|section| section.start < to);
        let in_range = sections.iter().take(started.max(1));
        in_range.enumerate().flat_map(move |(index, section)| {
            let start = if index == 0 { from } else { section.start };
            section.beat_lines(start, section_end(sections, index, to))
        })
    }

    /// The fewest equal parts that a beat must have for one to start at `time`: 1 for a 4th note, 2 for an 8th,
    /// 3 for a 12th. `None` if that is no usual number, or there is no tempo.
    pub fn beat_division(&self, time: Micros) -> Option<u8> {
        let section = self.sections_from(time + DIVISION_TOLERANCE).first()?;
        let tolerance =
            (DIVISION_TOLERANCE.seconds() * section.bpm / 60.0).max(MIN_DIVISION_TOLERANCE);
        // A bar need not have a whole number of beats, so they are counted from its start.
        let beat =
            (section.beat_at(time) + tolerance).rem_euclid(section.beats_per_bar) - tolerance;
        BEAT_DIVISIONS.into_iter().find(|&division| {
            let parts = f64::from(division);
            let nearest = (beat * parts).round() / parts;
            (beat - nearest).abs() <= tolerance
        })
    }

    /// The time nearest to `time` at which one of `parts` equal parts of a beat starts. With no tempo, that is `time`.
    pub fn snap(&self, time: Micros, parts: u8) -> Micros {
        let sections = self.sections_from(time);
        let Some(section) = sections.first() else {
            return time;
        };
        if section.bpm <= 0.0 {
            return section.start;
        }
        let parts = f64::from(parts);
        let snapped = section.time_of((section.beat_at(time) * parts).round() / parts);
        section_end(sections, 0, snapped)
    }

    /// When the bar that `time` is in starts in `other`, which is another version of this map. With no bars, that is `time`.
    pub fn same_bar_in(&self, other: &Self, time: Micros) -> Micros {
        let Some(bar) = self.bar_starts(time + Micros(1)).count().checked_sub(1) else {
            return time;
        };
        // Far enough for a tempo that is now several times as slow.
        let limit = time.scaled(8.0) + Micros::from_millis(60_000);
        other.bar_starts(limit).nth(bar).unwrap_or(time)
    }

    fn bar_starts(&self, before: Micros) -> impl Iterator<Item = Micros> {
        let from = self.sections.first().map_or(before, |first| first.start);
        let lines = self.beat_lines(from, before);
        lines.filter(|line| line.starts_bar).map(|line| line.time)
    }

    /// The tempo of the longest section before `end`. Stops do not count.
    pub fn main_bpm(&self, end: Micros) -> Option<f64> {
        let sections = &self.sections;
        let length = |index: &usize| section_end(sections, *index, end) - sections[*index].start;
        let moving = (0..sections.len()).filter(|index| sections[*index].bpm > 0.0);
        let longest = moving.max_by_key(length)?;
        Some(sections[longest].bpm)
    }

    /// The tempo that lasts longest before `end`, with all its sections added up. Stops do not count.
    pub fn usual_bpm(&self, end: Micros) -> Option<f64> {
        // The bits of a positive number sort as the number does.
        let mut seconds_by_bpm: BTreeMap<u64, f64> = BTreeMap::new();
        for (index, section) in self.sections.iter().enumerate() {
            if section.bpm > 0.0 {
                let section_end = section_end(&self.sections, index, end);
                let seconds = section_end.seconds() - section.start.seconds();
                *seconds_by_bpm.entry(section.bpm.to_bits()).or_default() += seconds.max(0.0);
            }
        }
        let longest = seconds_by_bpm.iter().max_by(|a, b| a.1.total_cmp(b.1))?;
        Some(f64::from_bits(*longest.0))
    }
}

/// When the section at `index` ends, or `limit` if that is sooner.
fn section_end(sections: &[Section], index: usize, limit: Micros) -> Micros {
    match sections.get(index + 1) {
        Some(next) => next.start.min(limit),
        None => limit,
    }
}
