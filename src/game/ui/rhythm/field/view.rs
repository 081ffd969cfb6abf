//! What the screens need to know to draw one moment of a play.

use crate::base::Micros;
use crate::content::model::chart::{MAX_LANES, Preferences};
use crate::content::model::input::Key;
use crate::game::rhythm::{Judge, Judgement};
use crate::game::ui::toolkit::InputDevice;

/// Hits are timed by the sound's clock, which may be up to this far ahead of the picture's.
const MAX_SECONDS_AHEAD: f32 = 0.25;
/// The tempo that things move to in a chart that has none.
const DEFAULT_BEATS_PER_SECOND: f64 = 2.0;

/// One moment of a play.
#[derive(Clone, Copy)]
pub(crate) struct PlayView<'a> {
    /// The chart, and how its notes have been judged.
    pub judge: &'a Judge,
    /// The song time to show.
    pub time: Micros,
    /// Which lanes' keys are down.
    pub held: [bool; MAX_LANES],
    /// The player's settings.
    pub preferences: &'a Preferences,
}

impl PlayView<'_> {
    /// The real seconds since a song time. It is infinite for a time that is still to come.
    pub(crate) fn seconds_since(&self, time: Micros) -> f32 {
        let song_seconds = (self.time - time).seconds();
        let seconds = (song_seconds / self.judge.rules().rate) as f32;
        if seconds < -MAX_SECONDS_AHEAD {
            f32::INFINITY
        } else {
            seconds.max(0.0)
        }
    }

    /// How many beats have passed.
    pub(crate) fn beat(&self) -> f64 {
        let tempo = &self.judge.chart().tempo;
        match tempo.sections_from(self.time).first() {
            Some(section) => section.beat_at(self.time),
            None => DEFAULT_BEATS_PER_SECOND * self.time.seconds(),
        }
    }

    /// The number of lanes.
    pub(crate) fn lanes(&self) -> usize {
        self.judge.chart().lanes
    }

    /// What plays `lane` on `device`.
    pub(crate) fn lane_key(&self, lane: usize, device: InputDevice) -> Key {
        let is_gamepad = device.is_gamepad();
        self.preferences.lane_keys(self.lanes(), is_gamepad)[lane]
    }

    /// The current combo.
    pub(crate) fn combo(&self) -> u32 {
        self.judge.score_sheet().combo
    }

    /// The last judgement in each lane that has had one.
    pub(crate) fn last_judgements(&self) -> impl Iterator<Item = Judgement> {
        (0..self.lanes()).filter_map(|lane| self.judge.last_judgement(lane))
    }
}
