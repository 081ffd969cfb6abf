//! Device time: how much sound the device has played, as a smooth function of the monotonic clock.
//!
//! Callbacks come in steps and at uneven times, and a sound card's second is not quite the system's. So a straight
//! line (offset and rate) is fitted to the callbacks, and the clock glides onto each new line instead of jumping.

use std::collections::VecDeque;

use crate::base::Micros;

/// A callback may be late but never early, so of all in this span only the promptest is believed.
const WINDOW: Micros = Micros::from_millis(100);
/// How many windows the fit remembers.
const MEMORY: f64 = 60.0;
/// Missing the line by this many microseconds, [`PATIENCE`] times in a row, means that the device skipped.
const SURPRISE: f64 = 4000.0;
const PATIENCE: u32 = 3;
/// How long the clock takes to close a gap to the line, in microseconds.
const GLIDE: f64 = 400_000.0;
/// A device that has asked for nothing for this long is gone.
pub(super) const ABSENCE: Micros = Micros::from_millis(400);
/// Pieces are kept for about six seconds, for presses that are judged late.
const PIECES: usize = 64;

/// One callback: the device had played up to `played` at the moment `at`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Report {
    pub at: Micros,
    pub played: Micros,
    /// The first report of a device, or the first after it stalled.
    pub fresh: bool,
}

/// Device time as a straight line through `played` at the moment `at`, in microseconds.
#[derive(Clone, Copy)]
struct Line {
    at: Micros,
    played: f64,
    rate: f64,
}

impl Line {
    fn value(&self, at: Micros) -> f64 {
        self.played + (at - self.at).0 as f64 * self.rate
    }

    fn lead_of(&self, report: &Report) -> f64 {
        report.played.0 as f64 - self.value(report.at)
    }
}

/// A least-squares line through the promptest report of each window, updated point by point.
struct Fit {
    line: Line,
    points: f64,
    surprises: u32,
    window_end: Micros,
    promptest: Report,
    last_report: Micros,
}

impl Fit {
    fn starting_at(report: Report) -> Self {
        let line = Line {
            at: report.at,
            played: report.played.0 as f64,
            rate: 1.0,
        };
        Self {
            line,
            points: 0.0,
            surprises: 0,
            window_end: report.at + WINDOW,
            promptest: report,
            last_report: report.at,
        }
    }

    /// Says whether the line moved.
    fn add(&mut self, report: Report) -> bool {
        self.last_report = report.at;
        let window_is_over = report.at >= self.window_end;
        if window_is_over {
            self.add_point(self.promptest);
            self.window_end = report.at + WINDOW;
        }
        if window_is_over || self.line.lead_of(&report) > self.line.lead_of(&self.promptest) {
            self.promptest = report;
        }
        window_is_over
    }

    fn add_point(&mut self, report: Report) {
        let miss = self.line.lead_of(&report);
        self.surprises = if miss.abs() > SURPRISE {
            self.surprises + 1
        } else {
            0
        };
        if self.surprises >= PATIENCE {
            // The old points no longer describe the device. If the new ones surprise too, its rate has changed.
            self.points = if self.surprises == PATIENCE { 0.0 } else { 1.0 };
        } else if self.surprises > 0 && self.points >= f64::from(PATIENCE) {
            return;
        }
        self.points = (self.points + 1.0).min(MEMORY);
        let n = self.points;
        let played = self.line.value(report.at) + miss * 2.0 * (2.0 * n - 1.0) / (n * (n + 1.0));
        // A few close points say little about the rate, so at first it is trusted as if there were more.
        let trust = if self.surprises > PATIENCE {
            n + 1.0
        } else {
            n.max(8.0)
        };
        let rate_gain = if n == 1.0 {
            0.0
        } else {
            6.0 / (trust * (trust + 1.0))
        };
        let rate = (self.line.rate
            + rate_gain * miss / (report.at - self.line.at).max(WINDOW).0 as f64)
            .clamp(0.1, 100.0);
        self.line = Line {
            at: report.at,
            played,
            rate,
        };
    }
}

/// A stretch of the clock: it starts `behind` its line and closes the gap evenly.
#[derive(Clone, Copy)]
struct Piece {
    line: Line,
    behind: f64,
    glide: f64,
}

impl Piece {
    fn value(&self, at: Micros) -> f64 {
        let left = 1.0 - (at - self.line.at).0 as f64 / self.glide;
        self.line.value(at) - self.behind * left.clamp(0.0, 1.0)
    }
}

/// Device time. It is continuous and never runs backwards; with no device it runs with the monotonic clock.
pub(super) struct Clock {
    fit: Option<Fit>,
    moved: bool,
    pieces: VecDeque<Piece>,
    /// The latest moment that anyone has asked about, before which the clock must not change.
    asked: std::cell::Cell<Micros>,
}

impl Clock {
    pub(super) fn new() -> Self {
        let mut pieces = VecDeque::with_capacity(PIECES);
        pieces.push_back(Piece {
            line: Line {
                at: Micros::ZERO,
                played: 0.0,
                rate: 1.0,
            },
            behind: 0.0,
            glide: GLIDE,
        });
        Self {
            fit: None,
            moved: false,
            pieces,
            asked: Micros::ZERO.into(),
        }
    }

    pub(super) fn has_device(&self) -> bool {
        self.fit.is_some()
    }

    pub(super) fn device_time(&self, at: Micros) -> Micros {
        self.asked.set(self.asked.get().max(at));
        Micros(self.value(at).round() as i64)
    }

    fn value(&self, at: Micros) -> f64 {
        self.pieces
            .iter()
            .rfind(|piece| piece.line.at <= at)
            .unwrap_or(&self.pieces[0])
            .value(at)
    }

    pub(super) fn observe(&mut self, report: Report) {
        match &mut self.fit {
            Some(fit) if !report.fresh => self.moved |= fit.add(report),
            _ => self.fit = Some(Fit::starting_at(report)),
        }
    }

    /// Turns the clock towards what has been observed, from `now` on.
    pub(super) fn steer(&mut self, now: Micros) {
        let Some(fit) = &self.fit else { return };
        let is_gone = now - fit.last_report > ABSENCE;
        if !std::mem::take(&mut self.moved) && !is_gone {
            return;
        }
        let at = now.max(self.asked.get());
        let value = self.value(at);
        let line = match is_gone {
            true => Line {
                at,
                played: value.round(),
                rate: 1.0,
            },
            false => Line {
                at,
                played: fit.line.value(at),
                rate: fit.line.rate,
            },
        };
        let behind = if is_gone { 0.0 } else { line.played - value };
        // A clock that is ahead waits for the device at no less than half speed.
        let glide = GLIDE.max(-2.0 * behind / line.rate);
        if self.pieces.len() == PIECES {
            self.pieces.pop_front();
        }
        self.pieces.push_back(Piece {
            line,
            behind,
            glide,
        });
        if is_gone {
            self.fit = None;
        }
    }
}
