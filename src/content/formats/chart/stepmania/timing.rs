//! From beats to seconds, through tempo changes, stops, delays and warps.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::negative;
use super::tags::{self, Tag};
use crate::base::{Diagnostic, Micros, Result};
use crate::content::formats::chart::reading::{Reading, excerpt, try_number};
use crate::content::model::chart::{Section, TempoMap};

const ROWS_PER_BEAT: f64 = 48.0;
/// What StepMania assumes when a file states no tempo.
const DEFAULT_BPM: f64 = 60.0;
/// Timing tags that move no note, but still give a chart timing of its own.
const VISUAL_TAGS: [&str; 6] = [
    "SPEEDS",
    "SCROLLS",
    "TIMESIGNATURES",
    "TICKCOUNTS",
    "COMBOS",
    "LABELS",
];

/// `beat=value` entries.
pub type Pairs = Vec<(f64, f64)>;

/// The nearest of the rows that StepMania puts everything on.
fn row_of(beat: f64) -> i64 {
    const FARTHEST: f64 = 1e15;
    (beat * ROWS_PER_BEAT)
        .round_ties_even()
        .clamp(-FARTHEST, FARTHEST) as i64
}

/// The row of line `index` of the `lines` in a measure. One division keeps a tie an exact tie.
pub fn row_in_measure(measure: usize, index: usize, lines: usize) -> i64 {
    (4.0 * ROWS_PER_BEAT * (measure as f64 * lines as f64 + index as f64) / lines as f64)
        .round_ties_even() as i64
}

#[derive(Clone, Copy)]
pub struct Dialect {
    pub negatives_warp: bool,
    pub warps_state_their_end: bool,
}

#[derive(Clone, Copy, Default)]
pub struct TimingTags<'a> {
    offset: Option<Tag<'a>>,
    bpms: Option<Tag<'a>>,
    stops: Option<Tag<'a>>,
    delays: Option<Tag<'a>>,
    warps: Option<Tag<'a>>,
    fakes: Option<Tag<'a>>,
    /// Whether there is a timing tag other than `#OFFSET`.
    has_lists: bool,
}

impl<'a> TimingTags<'a> {
    /// Keeps a tag, if it is about timing. Returns whether it moves notes.
    pub fn take(&mut self, name: &str, tag: Tag<'a>) -> bool {
        let slot = match name {
            "OFFSET" => &mut self.offset,
            "BPMS" => &mut self.bpms,
            "STOPS" | "FREEZES" => &mut self.stops,
            "DELAYS" => &mut self.delays,
            "WARPS" => &mut self.warps,
            "FAKES" => &mut self.fakes,
            _ => {
                self.has_lists |= VISUAL_TAGS.contains(&name) && !tag.is_empty();
                return false;
            }
        };
        if !tag.is_empty() {
            *slot = Some(tag);
            self.has_lists |= name != "OFFSET";
        }
        true
    }

    /// The length of all values.
    pub fn bytes(&self) -> usize {
        let tags = [
            self.offset,
            self.bpms,
            self.stops,
            self.delays,
            self.warps,
            self.fakes,
        ];
        tags.iter().flatten().map(|tag| tag.value.len()).sum()
    }

    /// The timing of a chart with these tags; none if it is just the song's.
    pub fn over(self, song: &Self) -> Option<Self> {
        if self.has_lists {
            // Of the song's timing, it takes only the two values that it cannot do without.
            return Some(Self {
                offset: self.offset.or(song.offset),
                bpms: self.bpms.or(song.bpms),
                ..self
            });
        }
        // StepMania uses the song's lists for a chart that has none.
        self.offset.map(|offset| Self {
            offset: Some(offset),
            ..*song
        })
    }
}

/// All that the tags say about one row.
#[derive(Clone, Copy, Default)]
struct Change {
    bpm: Option<f64>,
    stop: f64,
    delay: f64,
    warps: i32,
    fakes: i32,
}

/// A row where something changes, and the rows up to the next such.
struct Stretch {
    row: i64,
    /// When a note on that row is due: after its delay, and before its stop.
    seconds: f64,
    stop: f64,
    seconds_per_row: f64,
    pauses: bool,
    is_warp: bool,
    is_fake: bool,
}

impl Stretch {
    fn seconds(&self, row: i64) -> f64 {
        if row == self.row {
            self.seconds
        } else {
            self.seconds + self.stop + (row - self.row) as f64 * self.seconds_per_row
        }
    }
}

pub struct Timing {
    pub tempo: Arc<TempoMap>,
    /// The first is at row 0.
    stretches: Vec<Stretch>,
}

impl Timing {
    pub fn new(tags: &TimingTags, dialect: Dialect, reading: &mut Reading) -> Result<Self> {
        let mut start = -tags.offset.map_or(0.0, |tag| offset(tag, reading));
        let mut bpms = pairs(tags.bpms, dialect.negatives_warp, reading)?;
        let mut stops = pairs(tags.stops, dialect.negatives_warp, reading)?;
        let delays = pairs(tags.delays, false, reading)?;
        let mut warps = pairs(tags.warps, false, reading)?;
        let fakes = pairs(tags.fakes, false, reading)?;
        if dialect.warps_state_their_end {
            for (beat, end) in warps.iter_mut().filter(|(beat, end)| end > beat) {
                *end -= *beat;
            }
        }
        if dialect.negatives_warp {
            start += stops
                .extract_if(.., |(beat, _)| *beat < 0.0)
                .map(|(_, seconds)| seconds)
                .sum::<f64>();
            warps.extend(negative::into_warps(&mut bpms, &mut stops));
        }
        let first_bpm = match bpms.first() {
            Some(&(_, bpm)) => bpm,
            None => {
                let line = tags.bpms.map_or(1, |tag| tag.line);
                reading.warn(
                    line,
                    format_args!("no #BPMS gives a tempo above 0, so the tempo is {DEFAULT_BPM}"),
                );
                DEFAULT_BPM
            }
        };

        let mut changes = BTreeMap::from([(0, Change::default())]);
        let mut change =
            |row: i64, edit: &dyn Fn(&mut Change)| edit(changes.entry(row.max(0)).or_default());
        let in_chart = |list: Pairs| {
            list.into_iter()
                .map(|(beat, value)| (row_of(beat), value))
                .filter(|e| e.0 >= 0)
        };
        bpms.iter()
            .for_each(|&(beat, bpm)| change(row_of(beat), &|change| change.bpm = Some(bpm)));
        in_chart(stops).for_each(|(row, seconds)| change(row, &|change| change.stop = seconds));
        in_chart(delays).for_each(|(row, seconds)| change(row, &|change| change.delay = seconds));
        for (row, length) in in_chart(warps) {
            change(row, &|change| change.warps += 1);
            change(row + row_of(length).max(0), &|change| change.warps -= 1);
        }
        for (row, length) in in_chart(fakes) {
            change(row, &|change| change.fakes += 1);
            change(row + row_of(length).max(0), &|change| change.fakes -= 1);
        }
        Ok(Self::from_changes(changes, start, first_bpm))
    }

    fn from_changes(changes: BTreeMap<i64, Change>, start: f64, mut bpm: f64) -> Self {
        let (mut stretches, mut tempo) = (Vec::<Stretch>::new(), TempoMap::default());
        let (mut warps, mut fakes) = (0, 0);
        for (row, change) in changes {
            let reached = stretches.last().map_or(start, |last| last.seconds(row));
            let (seconds, stop, pauses) = (
                reached + change.delay,
                change.stop,
                change.delay + change.stop > 0.0,
            );
            (bpm, warps, fakes) = (
                change.bpm.unwrap_or(bpm),
                warps + change.warps,
                fakes + change.fakes,
            );
            let seconds_per_row = if warps > 0 {
                0.0
            } else {
                60.0 / bpm / ROWS_PER_BEAT
            };
            let (is_warp, is_fake) = (warps > 0, fakes > 0);
            stretches.push(Stretch {
                row,
                seconds,
                stop,
                seconds_per_row,
                pauses,
                is_warp,
                is_fake,
            });
            let beat = row as f64 / ROWS_PER_BEAT % 4.0;
            for (start, bpm) in [(reached, 0.0), (seconds + stop, bpm)] {
                tempo.push(Section {
                    beat,
                    ..Section::in_four(Micros::from_seconds(start), bpm)
                });
            }
        }
        Self {
            stretches,
            tempo: Arc::new(tempo),
        }
    }

    /// Whether time ever stands still or jumps.
    pub fn is_uneven(&self) -> bool {
        self.stretches
            .iter()
            .any(|stretch| stretch.pauses || stretch.is_warp)
    }

    fn stretch(&self, row: i64) -> &Stretch {
        &self.stretches[self
            .stretches
            .partition_point(|stretch| stretch.row <= row)
            .saturating_sub(1)]
    }

    pub fn seconds(&self, row: i64) -> f64 {
        self.stretch(row).seconds(row)
    }

    /// When a note that starts on `row` is due; none if it is warped over or a fake.
    pub fn of_note(&self, row: i64) -> Option<f64> {
        let stretch = self.stretch(row);
        let is_skipped = stretch.is_warp && !(stretch.pauses && stretch.row == row);
        (!is_skipped && !stretch.is_fake).then(|| stretch.seconds(row))
    }
}

fn offset(tag: Tag, reading: &mut Reading) -> f64 {
    reading
        .loose_number(tag.line, &tags::plain(tag.value), "#OFFSET")
        .unwrap_or_else(|cause| {
            reading.skip(tag.line, &cause);
            0.0
        })
}

/// A tag's entries by beat. As in StepMania, those that cannot be read are skipped, and those of value 0 mean nothing.
fn pairs(tag: Option<Tag>, may_be_negative: bool, reading: &mut Reading) -> Result<Pairs> {
    let mut pairs = Pairs::new();
    let Some(tag) = tag else { return Ok(pairs) };
    let name = excerpt(tag.name);
    let mut next_line = tag.line;
    for entry in tags::plain(tag.value).split(',') {
        let line = next_line + tags::blank_lines(entry);
        next_line += tags::line_breaks(entry);
        if entry.trim().is_empty() {
            continue;
        }
        reading
            .count_timing_changes(1)
            .map_err(|error| error.at_line(line))?;
        match pair(entry, &name, line, reading) {
            Ok((_, value)) if value < 0.0 && !may_be_negative => {
                reading.warn(
                    line,
                    format_args!(
                        "#{name} cannot be negative, as in '{}'; it is skipped",
                        excerpt(entry)
                    ),
                );
            }
            Ok((_, 0.0)) => {}
            Ok(pair) => pairs.push(pair),
            Err(cause) => reading.skip(line, &cause),
        }
    }
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(pairs)
}

fn pair(entry: &str, name: &str, line: usize, reading: &mut Reading) -> Result<(f64, f64)> {
    let mut parts = entry.split('=').filter(|part| !part.is_empty());
    let (Some(beat), Some(value), None) = (parts.next(), parts.next(), parts.next()) else {
        return Err(Diagnostic::error(format!(
            "#{name} lists beat=value, not '{}'",
            excerpt(entry)
        )));
    };
    // `96r` counts in rows.
    let beat = match beat.trim().strip_suffix(['r', 'R']).and_then(try_number) {
        Some(row) => row / ROWS_PER_BEAT,
        None => reading.loose_number(line, beat, format_args!("a beat in #{name}"))?,
    };
    let value = reading.loose_number(line, value, format_args!("a value in #{name}"))?;
    Ok((beat, value))
}
