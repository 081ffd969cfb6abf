//! Fits a straight line to the audio callbacks, to estimate the device's position and speed.
//!
//! The fit is recursive least squares, also known as an alpha-beta filter whose gains shrink as points are added.

use crate::base::Micros;

/// A callback may be late but never early, so of all in a window of this length only the least late one is used.
const WINDOW: Micros = Micros::from_millis(100);
/// How many windows the fit remembers.
const MAX_POINTS: f64 = 60.0;
/// A point that misses the line by more than this many microseconds is an outlier.
const OUTLIER_ERROR: f64 = 4000.0;
/// This many outliers in a row mean that the device has skipped.
const OUTLIERS_TO_RESET: u32 = 3;
/// A few close points say little about the rate, so it is corrected as gently as if there were this many.
const MIN_POINTS_FOR_RATE: f64 = 8.0;
const MIN_RATE: f64 = 0.1;
const MAX_RATE: f64 = 100.0;

/// What one callback tells the clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct CallbackReport {
    /// When it ran, on the monotonic clock.
    pub at: Micros,
    /// How much the device had played by then.
    pub played: Micros,
    /// True for the first report of a device, and for the first after it stalled.
    pub is_first: bool,
}

/// Device time as a straight line, which has the value `played` (in microseconds) at the moment `at`.
#[derive(Clone, Copy)]
pub(super) struct ClockLine {
    pub at: Micros,
    pub played: f64,
    /// The device's seconds for each second of the monotonic clock.
    pub rate: f64,
}

impl ClockLine {
    /// A line that runs as fast as the monotonic clock.
    pub(super) fn real_time(at: Micros, played: f64) -> Self {
        Self {
            at,
            played,
            rate: 1.0,
        }
    }

    pub(super) fn value(&self, at: Micros) -> f64 {
        self.played + (at - self.at).0 as f64 * self.rate
    }

    /// How many microseconds `report` is ahead of the line. A late callback is behind it.
    fn error(&self, report: &CallbackReport) -> f64 {
        report.played.0 as f64 - self.value(report.at)
    }
}

/// The line through the reports so far.
pub(super) struct ClockFit {
    pub line: ClockLine,
    /// When the latest callback ran.
    pub last_report_at: Micros,
    point_count: f64,
    outliers_in_a_row: u32,
    window_end: Micros,
    /// The least late report of the current window.
    best_report: CallbackReport,
}

impl ClockFit {
    pub(super) fn new(first: CallbackReport) -> Self {
        Self {
            line: ClockLine::real_time(first.at, first.played.0 as f64),
            last_report_at: first.at,
            point_count: 0.0,
            outliers_in_a_row: 0,
            window_end: first.at + WINDOW,
            best_report: first,
        }
    }

    /// Takes in a report. Returns true if that ended a window, so that the line may have moved.
    pub(super) fn add(&mut self, report: CallbackReport) -> bool {
        self.last_report_at = report.at;
        if report.at >= self.window_end {
            self.add_point(self.best_report);
            self.window_end = report.at + WINDOW;
            self.best_report = report;
            return true;
        }
        if self.line.error(&report) > self.line.error(&self.best_report) {
            self.best_report = report;
        }
        false
    }

    fn add_point(&mut self, report: CallbackReport) {
        let error = self.line.error(&report);
        if error.abs() > OUTLIER_ERROR {
            self.outliers_in_a_row += 1;
        } else {
            self.outliers_in_a_row = 0;
        }
        let is_settled = self.point_count >= f64::from(OUTLIERS_TO_RESET);
        if self.outliers_in_a_row == OUTLIERS_TO_RESET {
            // The device has skipped, so the old points no longer describe it.
            self.point_count = 0.0;
        } else if self.has_rate_changed() {
            self.point_count = 1.0;
        } else if self.outliers_in_a_row > 0 && is_settled {
            return;
        }
        self.point_count = (self.point_count + 1.0).min(MAX_POINTS);

        let n = self.point_count;
        let position_correction = error * 2.0 * (2.0 * n - 1.0) / (n * (n + 1.0));
        let elapsed = (report.at - self.line.at).max(WINDOW);
        let rate_correction = self.rate_gain() * error / elapsed.0 as f64;
        self.line = ClockLine {
            at: report.at,
            played: self.line.value(report.at) + position_correction,
            rate: (self.line.rate + rate_correction).clamp(MIN_RATE, MAX_RATE),
        };
    }

    /// True if the points still miss the line after it was reset to the device's new position.
    fn has_rate_changed(&self) -> bool {
        self.outliers_in_a_row > OUTLIERS_TO_RESET
    }

    /// The filter's beta: how much of a point's error is put down to a wrong rate.
    fn rate_gain(&self) -> f64 {
        if self.point_count == 1.0 {
            return 0.0;
        }
        let n = if self.has_rate_changed() {
            self.point_count + 1.0
        } else {
            self.point_count.max(MIN_POINTS_FOR_RATE)
        };
        6.0 / (n * (n + 1.0))
    }
}
