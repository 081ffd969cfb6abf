//! Turns osu!'s timing points into a chart's scrolling.

use crate::base::Micros;
use crate::content::model::chart::{ScrollMap, TempoMap};

/// The range of an inherited point's factor in osu!mania.
const MIN_FACTOR: f64 = 0.01;
const MAX_FACTOR: f64 = 10.0;

/// A timing point, with only what scrolling depends on.
pub(super) struct ScrollPoint {
    pub time: Micros,
    /// Milliseconds in a beat. In an inherited point it is negative, and -100 divided by it is a factor.
    pub beat_length: f64,
}

impl ScrollPoint {
    fn is_inherited(&self) -> bool {
        self.beat_length <= 0.0
    }
}

/// Notes move at the normal speed at the chart's usual tempo. Each tempo cancels the factor before it.
pub(super) fn scroll_map(mut points: Vec<ScrollPoint>, tempo: &TempoMap, end: Micros) -> ScrollMap {
    let mut scroll = ScrollMap::default();
    let Some(usual_bpm) = tempo.usual_bpm(end) else {
        return scroll;
    };
    points.sort_by_key(|point| (point.time, point.is_inherited()));
    let mut bpm = usual_bpm;
    for point in points {
        let mut factor = 1.0;
        if !point.is_inherited() {
            bpm = 60_000.0 / point.beat_length;
        } else if point.beat_length < 0.0 {
            factor = (-100.0 / point.beat_length).clamp(MIN_FACTOR, MAX_FACTOR);
        }
        scroll.set_velocity(point.time, factor * bpm / usual_bpm);
    }
    scroll
}
