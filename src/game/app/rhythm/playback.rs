//! Plays whose key events are known in advance: autoplay, replays and input files.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::saves::RhythmSaves;
use crate::base::{Diagnostic, Result};
use crate::content::model::chart::{
    Chart, LaneEvent, Modifiers, Preferences, Preset, Rate, Replay,
};
use crate::content::model::input::KeyEvent;
use crate::game::app::Services;
use crate::game::rhythm::{self, Judge, Rules};
use crate::game::ui::rhythm::results;

pub(crate) struct Playback {
    /// What to call it on screen.
    pub name: &'static str,
    /// Whether the game hits every note, as opposed to repeating someone's keys.
    pub is_autoplay: bool,
    pub events: Arc<[LaneEvent]>,
    pub rules: Rules,
    pub modifiers: Modifiers,
    /// How fast it is shown. This changes nothing in how it is judged.
    pub speed: Rate,
    /// What the player should be told about it.
    pub notice: Option<String>,
}

impl Playback {
    fn new(name: &'static str, events: Vec<LaneEvent>, rules: Rules, modifiers: Modifiers) -> Self {
        Self {
            name,
            is_autoplay: false,
            events: events.into(),
            rules: rules.at_rate(modifiers.rate.factor()),
            modifiers,
            speed: modifiers.rate,
            notice: None,
        }
    }

    pub(crate) fn autoplay(chart: &Chart, preset: Preset, modifiers: Modifiers) -> Self {
        let events = rhythm::autoplay(&as_played(chart, modifiers));
        Self {
            is_autoplay: true,
            ..Self::new("Autoplay", events, Rules::new(preset, chart), modifiers)
        }
    }

    /// Makes this the autoplay of a new version of its chart.
    pub(crate) fn follow(&mut self, chart: &Chart) {
        *self = Self {
            speed: self.speed,
            ..Self::autoplay(chart, self.rules.preset, self.modifiers)
        };
    }

    /// Input files name the default keys, so that they mean the same under any settings.
    pub(crate) fn from_input_file(
        chart: &Chart,
        preset: Preset,
        modifiers: Modifiers,
        keys: &[KeyEvent],
    ) -> Self {
        let lane_keys = Preferences::default_keys(chart.lanes);
        let mut events = Vec::new();
        for event in keys {
            if let Some(lane) = lane_keys.iter().position(|key| *key == event.key) {
                events.push(LaneEvent {
                    time: event.time,
                    lane: lane as u8,
                    down: event.down,
                });
            }
        }
        let mut rules = Rules::new(preset, chart);
        // Files from before there was a drum play a Taiko chart with this one key.
        rules.uses_drum = events.is_empty() || events.iter().any(|event| event.lane != 0);
        Self::new("Input file", events, rules, modifiers)
    }

    pub(crate) fn from_replay(chart: &Chart, replay: Replay) -> Self {
        let mut rules = Rules::new(replay.preset, chart).failing(replay.can_fail);
        rules.uses_drum = replay.on_drum;
        Self::new("Replay", replay.events, rules, replay.modifiers)
    }

    /// The replay of the chart's saved play at `index`. The chart may have been resynced since, or the rules changed.
    pub(crate) fn from_saved_play(
        chart: &Arc<Chart>,
        index: usize,
        services: &Services,
    ) -> Result<Self> {
        let gone = || {
            Diagnostic::error("the replay is gone, or the chart has changed").in_file(&chart.file)
        };
        let plays = services.rhythm.scores.plays(chart.fingerprint());
        let play = plays.get(index).ok_or_else(gone)?;
        let mut replay = RhythmSaves::open_replay(&services.saves, &play.replay).clone();
        if replay == Replay::default() {
            return Err(gone());
        }
        if let Some(old_start) = play.chart_start {
            let resync = chart.start() - old_start;
            for event in &mut replay.events {
                event.time += resync;
            }
        }
        // A play that reached its end is shown to its end, even if its life runs out under today's rules.
        if play.passed {
            replay.can_fail = false;
        }
        let mut playback = Self::from_replay(chart, replay);
        let played = Arc::new(as_played(chart, playback.modifiers));
        let today = Judge::from_events(played, playback.rules.clone(), &playback.events);
        playback.notice = results::replay_notice(play, today.score_sheet());
        Ok(playback)
    }
}

/// The label that is shown while it plays, such as `Replay 1.2× at 0.5×`.
impl Display for Playback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        if !self.modifiers.is_plain() {
            write!(f, " {}", self.modifiers)?;
        }
        if self.speed != self.modifiers.rate {
            write!(f, " at {}", self.speed)?;
        }
        Ok(())
    }
}

/// The chart with its lanes as the player sees them.
fn as_played(chart: &Chart, modifiers: Modifiers) -> Chart {
    let mut played = chart.clone();
    if modifiers.mirror {
        played.mirror();
    }
    played
}
