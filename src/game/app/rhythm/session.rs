//! A chart that is being played: who plays it, and their latest attempt.

use super::attempt::SongAttempt;
use super::drilling::DrillPlay;
use super::loaded_chart::LoadedChart;
use super::mode::SongMode;
use super::practice::PracticeLoop;
use crate::base::Micros;
use crate::content::model::chart::{Modifiers, Preferences, Replay};
use crate::game::app::PlayOptions;
use crate::game::ui::rhythm::pause::SongPauseRequest;

/// How far one press of Left or Right seeks.
const SEEK_STEP: Micros = Micros::from_millis(5000);

pub(super) struct SongSession {
    pub loaded: LoadedChart,
    pub mode: SongMode,
    pub options: PlayOptions,
    pub attempt: SongAttempt,
    /// What the attempt is played with.
    pub modifiers: Modifiers,
}

impl SongSession {
    pub(super) fn new(
        mut loaded: LoadedChart,
        mode: SongMode,
        options: PlayOptions,
        preferences: &Preferences,
    ) -> Self {
        let modifiers = mode.modifiers(&loaded, &options, preferences);
        loaded.set_mirror(modifiers.mirror);
        let attempt = mode.new_attempt(&loaded, &options, preferences, None);
        Self {
            loaded,
            mode,
            options,
            attempt,
            modifiers,
        }
    }

    /// Begins a new attempt `from` a time, or from the start. It waits to be started.
    pub(super) fn restart(&mut self, from: Option<Micros>, preferences: &Preferences) {
        let keys_down = self.attempt.keys_down;
        self.modifiers = self
            .mode
            .modifiers(&self.loaded, &self.options, preferences);
        self.loaded.set_mirror(self.modifiers.mirror);
        self.attempt = self
            .mode
            .new_attempt(&self.loaded, &self.options, preferences, from);
        self.attempt.keys_down = keys_down;
    }

    /// Goes to `time`, unless the play is for a score or is a drill.
    pub(super) fn seek(&mut self, time: Micros, preferences: &Preferences) {
        match &mut self.mode {
            SongMode::Live | SongMode::Drill(_) => return,
            SongMode::Practice(practice) => practice.extend_past(time),
            SongMode::Playback(_) => {}
        }
        let span = &self.loaded.span;
        self.restart(Some(time.clamp(span.start, span.end)), preferences);
    }

    /// Goes on as practice, from where the attempt is.
    pub(super) fn start_practice(&mut self, preferences: &Preferences) {
        self.mode = SongMode::Practice(PracticeLoop::new(&self.loaded, self.modifiers));
        self.seek(self.attempt.position(), preferences);
    }

    /// Seeks, or changes the speed, the loop or the passage, as far as the mode allows.
    pub(super) fn handle_practice_request(
        &mut self,
        request: SongPauseRequest,
        preferences: &Preferences,
    ) {
        let position = self.attempt.position();
        match (&mut self.mode, request) {
            (SongMode::Drill(drill), _) => {
                if drill.apply(request) {
                    self.restart(None, preferences);
                }
            }
            (_, SongPauseRequest::Seek(steps)) => {
                self.seek(position + SEEK_STEP.scaled(f64::from(steps)), preferences);
            }
            (SongMode::Practice(practice), _) => {
                let restart_at = practice.apply(request, position);
                if restart_at.is_some() {
                    self.restart(restart_at, preferences);
                }
            }
            (SongMode::Playback(playback), SongPauseRequest::Rate(steps)) => {
                playback.speed = playback.speed.stepped_unscored(steps);
                self.restart(Some(position), preferences);
            }
            (SongMode::Playback(_) | SongMode::Live, _) => {}
        }
    }

    pub(super) fn practice(&self) -> Option<&PracticeLoop> {
        match &self.mode {
            SongMode::Practice(practice) => Some(practice),
            _ => None,
        }
    }

    pub(super) fn drill(&self) -> Option<&DrillPlay> {
        match &self.mode {
            SongMode::Drill(drill) => Some(drill),
            _ => None,
        }
    }

    /// The attempt so far.
    pub(super) fn replay(&self) -> Replay {
        let rules = self.attempt.judge.rules();
        Replay {
            file: self.loaded.chart.file.clone(),
            exact_hash: self.loaded.fingerprint.exact_hash,
            preset: rules.preset,
            modifiers: self.modifiers,
            on_drum: self.attempt.judge.drum().is_some(),
            can_fail: rules.can_fail,
            events: self.attempt.events.clone(),
        }
    }
}
