//! Who plays a song, and by which rules.

use std::sync::Arc;

use super::attempt::SongAttempt;
use super::loaded_chart::LoadedChart;
use super::playback::Playback;
use super::practice::PracticeLoop;
use crate::base::Micros;
use crate::content::model::chart::{Chart, Preferences, Preset};
use crate::game::app::PlayOptions;
use crate::game::rhythm::{Judge, Rules};

pub(crate) enum SongMode {
    /// The player plays for a score.
    Live,
    /// The player plays a part over and over.
    Practice(PracticeLoop),
    /// The game plays.
    Playback(Box<Playback>),
}

impl SongMode {
    pub(crate) fn playback(playback: Playback) -> Self {
        Self::Playback(Box::new(playback))
    }

    /// The mode that the command line asks for.
    pub(crate) fn from_options(
        chart: &Chart,
        options: &PlayOptions,
        preferences: &Preferences,
    ) -> Self {
        let preset = choose_preset(options, preferences);
        if options.autoplay {
            Self::playback(Playback::autoplay(chart, preset))
        } else if let Some(keys) = &options.input {
            Self::playback(Playback::from_input_file(chart, preset, keys))
        } else {
            Self::Live
        }
    }

    pub(crate) fn is_playback(&self) -> bool {
        matches!(self, Self::Playback(_))
    }

    /// What the player should be told about this play.
    pub(crate) fn notice(&self) -> Option<&str> {
        match self {
            Self::Playback(playback) => playback.notice.as_deref(),
            Self::Live | Self::Practice(_) => None,
        }
    }

    /// A new attempt at a chart, `from` a time or from its start. A live attempt always starts at the start.
    pub(crate) fn new_attempt(
        &self,
        loaded: &LoadedChart,
        options: &PlayOptions,
        preferences: &Preferences,
        from: Option<Micros>,
    ) -> SongAttempt {
        let chart = Arc::clone(&loaded.chart);
        let rules = Rules::new(choose_preset(options, preferences), &chart);
        let mut attempt = match self {
            Self::Live => {
                let can_fail = !preferences.no_fail && !options.direct;
                SongAttempt::live(Judge::new(chart, rules.failing(can_fail)), None)
            }
            Self::Practice(practice) => {
                let from = from.unwrap_or(practice.looped.start);
                let rules = rules.at_rate(practice.rate());
                let judge = Judge::for_range(chart, rules, from..=practice.looped.end);
                SongAttempt::live(judge, Some(from))
            }
            Self::Playback(playback) => {
                let judge = Judge::new(chart, playback.rules.clone());
                SongAttempt::scripted(judge, Arc::clone(&playback.events), from)
            }
        };
        if let Some(seconds) = options.seconds {
            attempt.time_limit = seconds;
        }
        attempt
    }
}

/// A play whose result the command line prints must be judged alike under anyone's settings.
fn choose_preset(options: &PlayOptions, preferences: &Preferences) -> Preset {
    match options.preset {
        Some(preset) => preset,
        None if options.direct => Preset::default(),
        None => preferences.preset,
    }
}
