//! A chart that is being played: who plays it, and their latest attempt.

use super::attempt::SongAttempt;
use super::drilling::DrillPlay;
use super::loaded_chart::LoadedChart;
use super::mode::SongMode;
use super::practice::PracticeLoop;
use super::take::Take;
use crate::base::Micros;
use crate::content::model::chart::{Modifiers, Preferences, Replay};
use crate::content::model::input::KeyEvent;
use crate::game::app::{PlayOptions, Services};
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
        if let Some(take) = self.take() {
            take.tapped.release_all();
        }
    }

    /// Handles an event of the key that plays `lane`.
    pub(super) fn handle_key(&mut self, lane: usize, event: KeyEvent, services: &mut Services) {
        let played = self.attempt.handle_key(lane, event, &self.loaded, services);
        if let (Some(played), SongMode::Practice(practice)) = (played, &mut self.mode) {
            practice.record(played);
        }
    }

    /// Whether a new version of the chart can take over. Replays and input files only fit the old one.
    pub(super) fn can_reload(&self) -> bool {
        match &self.mode {
            SongMode::Playback(playback) => playback.is_autoplay,
            _ => true,
        }
    }

    /// Goes on with a new version of the chart, from the start of the same bar. A play that has begun becomes practice.
    pub(super) fn reload(&mut self, loaded: LoadedChart, preferences: &Preferences) {
        let position = self.attempt.position();
        let old = &self.loaded.chart;
        let has_begun = position >= old.start();
        let bar_start = old.tempo.same_bar_in(&loaded.chart.tempo, position);
        self.loaded = loaded;
        match &mut self.mode {
            SongMode::Live if !has_begun => return self.restart(None, preferences),
            SongMode::Live | SongMode::Drill(_) => self.change_to_practice(),
            SongMode::Practice(practice) => practice.follow(&self.loaded),
            SongMode::Playback(playback) => playback.follow(&self.loaded.chart),
        }
        self.seek(bar_start, preferences);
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
        self.change_to_practice();
        self.seek(self.attempt.position(), preferences);
    }

    fn change_to_practice(&mut self) {
        let practice = PracticeLoop::new(&self.loaded, self.modifiers);
        self.mode = SongMode::Practice(Box::new(practice));
    }

    /// Starts a take, or saves and ends it. One that cannot be saved goes on.
    fn toggle_take(&mut self, services: &mut Services) {
        let SongMode::Practice(practice) = &mut self.mode else {
            return;
        };
        match &mut practice.take {
            None => practice.take = Some(Take::new(&self.loaded, services)),
            Some(take) => {
                if take.save(services) {
                    practice.take = None;
                }
            }
        }
    }

    pub(super) fn take(&mut self) -> Option<&mut Take> {
        match &mut self.mode {
            SongMode::Practice(practice) => practice.take.as_mut(),
            _ => None,
        }
    }

    /// Seeks, records, or changes the speed, the loop or the passage, as far as the mode allows.
    pub(super) fn handle_practice_request(
        &mut self,
        request: SongPauseRequest,
        services: &mut Services,
    ) {
        let preferences = &services.rhythm.preferences;
        let position = self.attempt.position();
        match (&mut self.mode, request) {
            (_, SongPauseRequest::Record) => self.toggle_take(services),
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
