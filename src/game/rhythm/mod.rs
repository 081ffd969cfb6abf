//! Judging a play. Everything here is a pure function of a chart and timed presses, in whole microseconds.

mod autoplay;
mod judge;
mod presets;
mod rows;
mod rules;
mod tally;
mod timing;

pub use autoplay::autoplay;
pub use judge::{Judge, Judgement, NoteState};
pub use rules::{Grade, Rules};
pub use tally::{Rank, ScoreSheet};
pub use timing::{Calibration, Timing, correction};
