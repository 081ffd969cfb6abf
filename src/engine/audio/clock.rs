//! Device time: how much sound the device has played, as a smooth function of the monotonic clock.
//!
//! Callbacks come in steps and at uneven times, and a sound card's second is not quite the system's. So a straight
//! line is fitted to the callbacks, and the clock slews onto each new line instead of jumping.

use std::cell::Cell;
use std::collections::VecDeque;

use super::clock_fit::{CallbackReport, ClockFit, ClockLine};
use crate::base::Micros;

/// A device that has asked for nothing for this long is gone.
pub(super) const DEVICE_TIMEOUT: Micros = Micros::from_millis(400);
/// How long the clock takes to close a gap to the line, in microseconds.
const SLEW_TIME: f64 = 400_000.0;
/// About six seconds of history, so that a key press can be judged some time after it happened.
const MAX_SEGMENTS: usize = 64;

/// One stretch of the clock. It starts `lag` microseconds behind its line, and closes that gap evenly.
#[derive(Clone, Copy)]
struct ClockSegment {
    line: ClockLine,
    lag: f64,
    slew_time: f64,
}

impl ClockSegment {
    fn new(line: ClockLine, lag: f64) -> Self {
        // A clock that is ahead slows down for the device, but to no less than half speed.
        let slew_time = SLEW_TIME.max(-2.0 * lag / line.rate);
        Self {
            line,
            lag,
            slew_time,
        }
    }

    fn value(&self, at: Micros) -> f64 {
        let progress = (at - self.line.at).0 as f64 / self.slew_time;
        let lag_left = self.lag * (1.0 - progress).clamp(0.0, 1.0);
        self.line.value(at) - lag_left
    }
}

/// Device time. It is continuous and never runs backwards. With no device it runs with the monotonic clock.
pub(super) struct DeviceClock {
    /// `None` while there is no device.
    fit: Option<ClockFit>,
    /// Whether the fit has a new line that the clock does not follow yet.
    has_new_line: bool,
    /// Oldest first, and never empty.
    segments: VecDeque<ClockSegment>,
    /// The latest moment that anyone has asked about. The clock must not change before it.
    latest_query: Cell<Micros>,
}

impl DeviceClock {
    pub(super) fn new() -> Self {
        let mut segments = VecDeque::with_capacity(MAX_SEGMENTS);
        segments.push_back(ClockSegment::new(
            ClockLine::real_time(Micros::ZERO, 0.0),
            0.0,
        ));
        Self {
            fit: None,
            has_new_line: false,
            segments,
            latest_query: Cell::new(Micros::ZERO),
        }
    }

    pub(super) fn has_device(&self) -> bool {
        self.fit.is_some()
    }

    /// The device time at the moment `at` of the monotonic clock.
    pub(super) fn device_time(&self, at: Micros) -> Micros {
        self.latest_query.set(self.latest_query.get().max(at));
        Micros(self.value(at).round() as i64)
    }

    pub(super) fn add_report(&mut self, report: CallbackReport) {
        if let Some(fit) = &mut self.fit
            && !report.is_first
        {
            let has_moved = fit.add(report);
            self.has_new_line |= has_moved;
        } else {
            self.fit = Some(ClockFit::new(report));
        }
    }

    /// Steers the clock towards the reports so far, from `now` on.
    pub(super) fn update(&mut self, now: Micros) {
        let Some(fit) = &self.fit else { return };
        let at = now.max(self.latest_query.get());
        if now - fit.last_report_at > DEVICE_TIMEOUT {
            let line = ClockLine::real_time(at, self.value(at).round());
            self.push_segment(ClockSegment::new(line, 0.0));
            self.fit = None;
        } else if self.has_new_line {
            let line = ClockLine {
                at,
                played: fit.line.value(at),
                rate: fit.line.rate,
            };
            let lag = line.played - self.value(at);
            self.push_segment(ClockSegment::new(line, lag));
        }
        self.has_new_line = false;
    }

    fn push_segment(&mut self, segment: ClockSegment) {
        if self.segments.len() == MAX_SEGMENTS {
            self.segments.pop_front();
        }
        self.segments.push_back(segment);
    }

    fn value(&self, at: Micros) -> f64 {
        let current = self.segments.iter().rfind(|segment| segment.line.at <= at);
        current.unwrap_or(&self.segments[0]).value(at)
    }
}
