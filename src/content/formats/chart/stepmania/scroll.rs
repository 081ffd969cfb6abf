//! Turns tempos, stops, warps, `#SCROLLS` and `#SPEEDS` into a chart's scrolling.

use std::collections::BTreeMap;

use super::entries::{self, ROWS_PER_BEAT, SpeedEntry, TimingEntry};
use super::timing::{TimingData, row_at};
use super::timing_tags::TimingTags;
use crate::base::{Micros, Result};
use crate::content::formats::chart::builder::SongBuilder;
use crate::content::model::chart::ScrollMap;

/// Larger values of `#SCROLLS` are read as this, so that every distance is finite.
const MAX_SCROLL: f64 = 1e9;
/// The least tempo that can count as the usual one, for the same reason.
const MIN_USUAL_BPM: f64 = 0.001;

/// The scrolling of a chart whose last note ends at `end`. Notes move at the normal speed at its usual tempo.
pub(super) fn read(
    tags: &TimingTags,
    timing: &TimingData,
    end: Micros,
    builder: &mut SongBuilder,
) -> Result<ScrollMap> {
    let mut scroll = ScrollMap::default();
    if let Some(usual_bpm) = timing.tempo.usual_bpm(end) {
        let scrolls = entries::read_scrolls(tags.scrolls, builder)?;
        add_velocities(&mut scroll, &scrolls, timing, usual_bpm.max(MIN_USUAL_BPM));
    }
    for entry in entries::read_speeds(tags.speeds, builder)? {
        add_speed(&mut scroll, &entry, timing);
    }
    Ok(scroll)
}

/// Distances are summed by rows and not by times, so a warp keeps its length on screen.
fn add_velocities(
    scroll: &mut ScrollMap,
    scrolls: &[TimingEntry],
    timing: &TimingData,
    usual_bpm: f64,
) {
    let mut new_factors = BTreeMap::new();
    for row in timing.changing_rows() {
        new_factors.insert(row, None);
    }
    for entry in scrolls {
        let factor = entry.value.clamp(-MAX_SCROLL, MAX_SCROLL);
        new_factors.insert(row_at(entry.beat).max(0), Some(factor));
    }

    let distance_per_row = 60.0 / usual_bpm / ROWS_PER_BEAT;
    let mut distance = timing.pause_at(0).start;
    let mut factor = 1.0;
    let mut previous_row = 0;
    for (row, new_factor) in new_factors {
        distance += (row - previous_row) as f64 * distance_per_row * factor;
        previous_row = row;
        factor = new_factor.unwrap_or(factor);
        let pause = timing.pause_at(row);
        let velocity = factor * timing.bpm_at(row) / usual_bpm;
        // With no pause, the second change replaces the first.
        scroll.jump(Micros::from_seconds(pause.start), distance, 0.0);
        scroll.jump(Micros::from_seconds(pause.end), distance, velocity);
    }
}

fn add_speed(scroll: &mut ScrollMap, entry: &SpeedEntry, timing: &TimingData) {
    let seconds_at = |beat: f64| timing.pause_at(row_at(beat).max(0)).start;
    let start = seconds_at(entry.beat);
    let end = if entry.is_in_seconds {
        start + entry.length
    } else {
        seconds_at(entry.beat + entry.length)
    };
    scroll.ramp_speed(
        Micros::from_seconds(start),
        Micros::from_seconds(end),
        entry.speed,
    );
}
