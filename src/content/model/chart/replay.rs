//! The key presses of one play, from which it can be judged again.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::modifiers::Modifiers;
use super::preset::Preset;
use crate::base::Micros;

/// A lane's key going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedLaneEvent", into = "SavedLaneEvent")]
pub struct LaneEvent {
    /// When, on the chart's clock.
    pub time: Micros,
    /// The lane, from 0 at the left.
    pub lane: u8,
    /// True for a press, and false for a release.
    pub down: bool,
}

impl LaneEvent {
    /// A key going down.
    pub fn press(time: Micros, lane: u8) -> Self {
        Self {
            time,
            lane,
            down: true,
        }
    }

    /// A key going up.
    pub fn release(time: Micros, lane: u8) -> Self {
        Self {
            time,
            lane,
            down: false,
        }
    }
}

/// A replay has thousands of events, so each is saved as a short array: `[time, lane, down]`.
type SavedLaneEvent = (Micros, u8, bool);

impl From<SavedLaneEvent> for LaneEvent {
    fn from((time, lane, down): SavedLaneEvent) -> Self {
        Self { time, lane, down }
    }
}

impl From<LaneEvent> for SavedLaneEvent {
    fn from(event: LaneEvent) -> Self {
        (event.time, event.lane, event.down)
    }
}

/// Everything that is needed to judge a play again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replay {
    /// Where the chart's file was when it was played.
    pub file: PathBuf,
    /// The chart's [exact hash](super::Chart::exact_hash) when it was played.
    #[serde(rename = "fingerprint")]
    pub exact_hash: u64,
    /// The rules that it was judged by.
    pub preset: Preset,
    /// Its rate, and whether the chart was mirrored. The events have the lanes as the player saw them.
    #[serde(default, skip_serializing_if = "Modifiers::is_plain")]
    pub modifiers: Modifiers,
    /// Whether it was played on a drum. Before there was one, a Taiko chart was played with one key.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_drum: bool,
    /// Whether an empty life bar would have ended it.
    pub can_fail: bool,
    /// The presses and releases, in order of time.
    #[serde(rename = "strokes")]
    pub events: Vec<LaneEvent>,
}
