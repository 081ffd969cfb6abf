//! Converts StepMania's rows to seconds, through tempo changes, stops, delays and warps.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::entries::{self, NegativeValues, ROWS_PER_BEAT, TimingEntry};
use super::negative;
use super::tags::SimfileTag;
use super::timing_tags::TimingTags;
use crate::base::{Micros, Result};
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::model::chart::{Section, TempoMap};

const BEATS_PER_MEASURE: f64 = 4.0;
/// What StepMania assumes when a file states no tempo.
const DEFAULT_BPM: f64 = 60.0;

/// The row nearest to `beat`.
pub(super) fn row_at(beat: f64) -> i64 {
    // Far beyond any song, and small enough that two rows can be added.
    const MAX_ROW: f64 = 1e15;
    let row = (beat * ROWS_PER_BEAT).round_ties_even();
    row.clamp(-MAX_ROW, MAX_ROW) as i64
}

/// The row of line `index` in a measure that has `line_count` lines.
pub(crate) fn row_in_measure(measure: usize, index: usize, line_count: usize) -> i64 {
    // Dividing only once keeps a line that is halfway between two rows exactly halfway.
    let line_count = line_count as f64;
    let lines_before = measure as f64 * line_count + index as f64;
    let row = BEATS_PER_MEASURE * ROWS_PER_BEAT * lines_before / line_count;
    row.round_ties_even() as i64
}

/// How the meaning of timing tags differs between kinds of simfile.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    /// Negative tempos and stops that are kept become warps.
    pub negatives: NegativeValues,
    pub warps_state_their_end: bool,
}

/// The values of all timing tags.
struct TimingLists {
    /// The time of beat 0.
    start_seconds: f64,
    bpms: Vec<TimingEntry>,
    stops: Vec<TimingEntry>,
    delays: Vec<TimingEntry>,
    warps: Vec<TimingEntry>,
    fakes: Vec<TimingEntry>,
}

impl TimingLists {
    fn read(tags: &TimingTags, dialect: Dialect, builder: &mut SongBuilder) -> Result<Self> {
        let mut lists = Self {
            start_seconds: -read_offset(tags.offset, builder),
            bpms: entries::read(tags.bpms, dialect.negatives, builder)?,
            stops: entries::read(tags.stops, dialect.negatives, builder)?,
            delays: entries::read(tags.delays, NegativeValues::Skip, builder)?,
            warps: entries::read(tags.warps, NegativeValues::Skip, builder)?,
            fakes: entries::read(tags.fakes, NegativeValues::Skip, builder)?,
        };
        if dialect.warps_state_their_end {
            for warp in &mut lists.warps {
                if warp.value > warp.beat {
                    warp.value -= warp.beat;
                }
            }
        }
        if dialect.negatives == NegativeValues::Keep {
            lists.convert_negatives();
        }
        Ok(lists)
    }

    fn convert_negatives(&mut self) {
        // A stop before beat 0 moves the whole chart.
        let early_stops = self.stops.iter().filter(|stop| stop.beat < 0.0);
        self.start_seconds += early_stops.map(|stop| stop.value).sum::<f64>();
        self.stops.retain(|stop| stop.beat >= 0.0);

        let warps = negative::extract_warps(&mut self.bpms, &mut self.stops);
        self.warps.extend(warps);
    }

    /// What changes on each row. Row 0 is always there.
    fn changes_by_row(&self) -> BTreeMap<i64, RowChange> {
        let mut changes = BTreeMap::from([(0, RowChange::default())]);
        for entry in &self.bpms {
            let row = row_at(entry.beat).max(0);
            changes.entry(row).or_default().bpm = Some(entry.value);
        }
        for (row, seconds) in from_row_zero(&self.stops) {
            changes.entry(row).or_default().stop = seconds;
        }
        for (row, seconds) in from_row_zero(&self.delays) {
            changes.entry(row).or_default().delay = seconds;
        }
        for (row, beats) in from_row_zero(&self.warps) {
            let end = row + row_at(beats).max(0);
            changes.entry(row).or_default().warps += 1;
            changes.entry(end).or_default().warps -= 1;
        }
        for (row, beats) in from_row_zero(&self.fakes) {
            let end = row + row_at(beats).max(0);
            changes.entry(row).or_default().fakes += 1;
            changes.entry(end).or_default().fakes -= 1;
        }
        changes
    }
}

/// The row and value of each entry that is not before the chart's start.
fn from_row_zero(entries: &[TimingEntry]) -> impl Iterator<Item = (i64, f64)> {
    let on_rows = entries
        .iter()
        .map(|entry| (row_at(entry.beat), entry.value));
    on_rows.filter(|(row, _)| *row >= 0)
}

fn read_offset(tag: Option<SimfileTag>, builder: &mut SongBuilder) -> f64 {
    let Some(tag) = tag else {
        return 0.0;
    };
    match builder.lenient_number(tag.line, &tag.text(), "#OFFSET") {
        Ok(offset) => offset,
        Err(error) => {
            builder.warn_skipped(tag.line, &error);
            0.0
        }
    }
}

/// Everything that the tags say about one row.
#[derive(Clone, Copy, Default)]
struct RowChange {
    bpm: Option<f64>,
    stop: f64,
    delay: f64,
    /// The warps that start here, minus those that end here.
    warps: i32,
    /// The same for fakes.
    fakes: i32,
}

/// A row where something changes, and the rows up to the next change.
struct TimingSegment {
    row: i64,
    /// When a note on the first row is due: after that row's delay, and before its stop.
    seconds: f64,
    delay: f64,
    stop: f64,
    bpm: f64,
    seconds_per_row: f64,
    /// Whether the first row has a stop or a delay.
    has_pause: bool,
    is_warp: bool,
    is_fake: bool,
}

impl TimingSegment {
    fn seconds_at(&self, row: i64) -> f64 {
        if row == self.row {
            self.seconds
        } else {
            self.seconds + self.stop + (row - self.row) as f64 * self.seconds_per_row
        }
    }
}

/// The time of every row of a chart.
pub(crate) struct TimingData {
    pub tempo: Arc<TempoMap>,
    /// The first starts at row 0.
    segments: Vec<TimingSegment>,
}

impl TimingData {
    pub(crate) fn new(
        tags: &TimingTags,
        dialect: Dialect,
        builder: &mut SongBuilder,
    ) -> Result<Self> {
        let lists = TimingLists::read(tags, dialect, builder)?;
        if lists.bpms.is_empty() {
            let line = tags.bpms.map_or(1, |tag| tag.line);
            let message = format!("no #BPMS gives a tempo above 0, so the tempo is {DEFAULT_BPM}");
            builder.warn(line, message);
        }
        Ok(Self::from_lists(&lists))
    }

    fn from_lists(lists: &TimingLists) -> Self {
        let mut segments: Vec<TimingSegment> = Vec::new();
        let mut tempo = TempoMap::default();
        let mut bpm = lists.bpms.first().map_or(DEFAULT_BPM, |first| first.value);
        let mut open_warps = 0;
        let mut open_fakes = 0;
        for (row, change) in lists.changes_by_row() {
            bpm = change.bpm.unwrap_or(bpm);
            open_warps += change.warps;
            open_fakes += change.fakes;
            let is_warp = open_warps > 0;

            let pause_start = match segments.last() {
                Some(previous) => previous.seconds_at(row),
                None => lists.start_seconds,
            };
            let seconds = pause_start + change.delay;
            let pause_end = seconds + change.stop;
            segments.push(TimingSegment {
                row,
                seconds,
                delay: change.delay,
                stop: change.stop,
                bpm,
                seconds_per_row: if is_warp {
                    0.0
                } else {
                    60.0 / bpm / ROWS_PER_BEAT
                },
                has_pause: change.delay + change.stop > 0.0,
                is_warp,
                is_fake: open_fakes > 0,
            });
            // With no pause, the second section replaces the first.
            tempo.push(section(row, pause_start, 0.0));
            tempo.push(section(row, pause_end, bpm));
        }
        Self {
            segments,
            tempo: Arc::new(tempo),
        }
    }

    pub(crate) fn has_pauses_or_warps(&self) -> bool {
        let mut segments = self.segments.iter();
        segments.any(|segment| segment.has_pause || segment.is_warp)
    }

    pub(crate) fn seconds_at(&self, row: i64) -> f64 {
        self.segment_at(row).seconds_at(row)
    }

    /// The rows on which the timing changes, from row 0 on.
    pub(super) fn changing_rows(&self) -> impl Iterator<Item = i64> {
        self.segments.iter().map(|segment| segment.row)
    }

    /// The seconds at which the chart reaches `row` and leaves it. They differ if it has a delay or a stop.
    pub(super) fn pause_at(&self, row: i64) -> Range<f64> {
        let segment = self.segment_at(row);
        let seconds = segment.seconds_at(row);
        if segment.row == row {
            seconds - segment.delay..seconds + segment.stop
        } else {
            seconds..seconds
        }
    }

    pub(super) fn bpm_at(&self, row: i64) -> f64 {
        self.segment_at(row).bpm
    }

    /// When a note that starts on `row` is due. `None` if it is a fake, or a warp skips it.
    pub(crate) fn note_seconds(&self, row: i64) -> Option<f64> {
        let segment = self.segment_at(row);
        let is_on_pause = segment.has_pause && segment.row == row;
        if segment.is_fake || (segment.is_warp && !is_on_pause) {
            return None;
        }
        Some(segment.seconds_at(row))
    }

    fn segment_at(&self, row: i64) -> &TimingSegment {
        let started = self.segments.partition_point(|segment| segment.row <= row);
        &self.segments[started.saturating_sub(1)]
    }
}

fn section(row: i64, seconds: f64, bpm: f64) -> Section {
    Section {
        start: Micros::from_seconds(seconds),
        beat: row as f64 / ROWS_PER_BEAT % BEATS_PER_MEASURE,
        bpm,
        beats_per_bar: BEATS_PER_MEASURE,
    }
}
