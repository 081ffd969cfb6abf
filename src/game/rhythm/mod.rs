//! Judges a play. Everything here depends only on a chart and timed key events, in whole microseconds.

mod autoplay;
mod calibration;
mod chords;
mod drill;
mod drum;
mod drum_autoplay;
mod grade;
mod judge;
mod judgement;
mod lane;
mod mistakes;
mod presets;
mod rank;
mod rules;
mod score_sheet;
mod style;
mod taps;
mod timing;
mod wife;

pub use autoplay::autoplay;
pub use calibration::Calibration;
pub use drill::{Drill, PassVerdict};
pub use drum::{DrumPlay, DrumRoll};
pub use grade::Grade;
pub use judge::Judge;
pub use judgement::{Judgement, NoteState};
pub use mistakes::{LaneErrors, Passage, worst_passages};
pub use rank::Rank;
pub use rules::Rules;
pub use score_sheet::ScoreSheet;
pub use style::SongStyle;
pub use taps::TappedNotes;
pub use timing::{Timing, suggested_correction};
