//! Who plays a song, and by which rules.

use std::sync::Arc;

use super::attempt::SongAttempt;
use super::drilling::DrillPlay;
use super::loaded_chart::LoadedChart;
use super::playback::Playback;
use super::practice::PracticeLoop;
use crate::base::Micros;
use crate::content::model::chart::{Modifiers, Preferences, Preset};
use crate::game::app::PlayOptions;
use crate::game::rhythm::{Judge, Rules};

pub(crate) enum SongMode {
    /// The player plays for a score.
    Live,
    /// The player plays a part over and over.
    Practice(Box<PracticeLoop>),
    /// The player works on the passages that went wrong.
    Drill(DrillPlay),
    /// The game plays.
    Playback(Box<Playback>),
}

impl SongMode {
    pub(crate) fn playback(playback: Playback) -> Self {
        Self::Playback(Box::new(playback))
    }

    /// Practice of the whole song, with the player's settings.
    pub(crate) fn practice(loaded: &LoadedChart, preferences: &Preferences) -> Self {
        let modifiers = choose_modifiers(loaded, &PlayOptions::default(), preferences);
        Self::Practice(Box::new(PracticeLoop::new(loaded, modifiers)))
    }

    /// Autoplay, with the player's settings.
    pub(crate) fn autoplay(loaded: &LoadedChart, preferences: &Preferences) -> Self {
        let options = PlayOptions {
            autoplay: true,
            ..PlayOptions::default()
        };
        Self::from_options(loaded, &options, preferences)
    }

    /// The mode that the command line asks for.
    pub(crate) fn from_options(
        loaded: &LoadedChart,
        options: &PlayOptions,
        preferences: &Preferences,
    ) -> Self {
        let chart = &loaded.chart;
        let preset = choose_preset(options, preferences);
        let modifiers = choose_modifiers(loaded, options, preferences);
        if options.autoplay {
            Self::playback(Playback::autoplay(chart, preset, modifiers))
        } else if let Some(keys) = &options.input {
            Self::playback(Playback::from_input_file(chart, preset, modifiers, keys))
        } else {
            Self::Live
        }
    }

    pub(crate) fn is_live(&self) -> bool {
        matches!(self, Self::Live)
    }

    pub(crate) fn is_playback(&self) -> bool {
        matches!(self, Self::Playback(_))
    }

    /// What the player should be told about this play.
    pub(crate) fn notice(&self) -> Option<&str> {
        match self {
            Self::Playback(playback) => playback.notice.as_deref(),
            Self::Live | Self::Practice(_) | Self::Drill(_) => None,
        }
    }

    /// What the next attempt is played with.
    pub(crate) fn modifiers(
        &self,
        loaded: &LoadedChart,
        options: &PlayOptions,
        preferences: &Preferences,
    ) -> Modifiers {
        match self {
            Self::Live => choose_modifiers(loaded, options, preferences),
            Self::Practice(practice) => practice.modifiers,
            Self::Drill(drill) => drill.modifiers(),
            Self::Playback(playback) => playback.modifiers,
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
        let rate = self.modifiers(loaded, options, preferences).rate;
        let rules = Rules::new(choose_preset(options, preferences), &chart).at_rate(rate.factor());
        let mut attempt = match self {
            Self::Live => {
                let can_fail = !preferences.no_fail && !options.no_fail && !options.direct;
                SongAttempt::live(Judge::new(chart, rules.failing(can_fail)), None)
            }
            Self::Practice(practice) => {
                let from = from.unwrap_or(practice.looped.start);
                let judge = Judge::for_range(chart, rules, from..=practice.looped.end);
                SongAttempt::live(judge, Some(from))
            }
            Self::Drill(drill) => drill.new_attempt(chart, rules),
            Self::Playback(playback) => {
                let judge = Judge::new(chart, playback.rules.clone());
                let events = Arc::clone(&playback.events);
                SongAttempt::scripted(judge, events, playback.speed, from)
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

/// Keys that are written to a file or read from one must mean the same under anyone's settings.
fn choose_modifiers(
    loaded: &LoadedChart,
    options: &PlayOptions,
    preferences: &Preferences,
) -> Modifiers {
    let saved = if options.direct || options.records {
        Modifiers::default()
    } else {
        preferences.modifiers
    };
    Modifiers {
        rate: options.rate.unwrap_or(saved.rate),
        mirror: (options.mirror || saved.mirror) && loaded.can_mirror(),
    }
}
