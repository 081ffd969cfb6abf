//! The scene of one song: playing it, its pause menu and its results.

use std::fmt::Display;

use super::attempt::SongAttempt;
use super::loaded_chart::{ChartPicture, LoadedChart};
use super::mode::SongMode;
use super::options::RhythmOptionsScene;
use super::playback::Playback;
use super::practice::PracticeLoop;
use super::{report, saves};
use crate::base::Micros;
use crate::content::model::chart::{Preferences, Replay};
use crate::content::model::input::{Key, KeyEvent};
use crate::content::model::sound::Effect;
use crate::engine::main_loop::Pace;
use crate::game::app::{Next, PlayOptions, PlayReport, Scene, SceneExit, Services};
use crate::game::rhythm::suggested_correction;
use crate::game::ui::rhythm::hud::{self, PlayInfo};
use crate::game::ui::rhythm::pause::{self, SongPauseRequest};
use crate::game::ui::rhythm::results::{SongResultsRequest, SongResultsScreen};
use crate::game::ui::toolkit::{Menu, Ui};

/// The time from the last note to the results.
const OUTRO: Micros = Micros::from_millis(1500);
/// The same when no results are shown. It is long enough for the last hit to be heard.
const SHORT_OUTRO: Micros = Micros::from_millis(400);
/// How long after the first note a remark, such as a warning about the audio, is still shown.
const REMARK_TIME: Micros = Micros::from_millis(4000);
/// How far one press of Left or Right seeks.
const SEEK_STEP: Micros = Micros::from_millis(5000);

enum SongState {
    /// The song starts, or goes on, with the next update.
    Starting,
    Playing,
    /// The last note was judged at this time, and the music plays on for a moment.
    Outro {
        since: Micros,
    },
    Paused(Menu),
    Results(Box<SongResultsScreen>),
    /// The program should end.
    Over,
}

impl SongState {
    fn is_running(&self) -> bool {
        matches!(self, Self::Starting | Self::Playing | Self::Outro { .. })
    }

    fn is_outro(&self) -> bool {
        matches!(self, Self::Outro { .. })
    }
}

/// What the player asked for on whichever screen was shown.
enum SongRequest {
    Seek(Micros),
    Pause,
    FromPauseMenu(SongPauseRequest),
    FromResults(SongResultsRequest),
}

pub(crate) struct SongScene {
    loaded: LoadedChart,
    mode: SongMode,
    options: PlayOptions,
    attempt: SongAttempt,
    state: SongState,
    exit: SceneExit,
    request: Option<SongRequest>,
}

impl SongScene {
    pub(crate) fn new(loaded: LoadedChart, mode: SongMode, services: &mut Services) -> Self {
        Self::with_options(loaded, mode, PlayOptions::default(), services)
    }

    /// The play that the command line asks for.
    pub(crate) fn from_options(
        loaded: LoadedChart,
        options: &PlayOptions,
        services: &mut Services,
    ) -> Self {
        let mode = SongMode::from_options(&loaded.chart, options, &services.rhythm.preferences);
        let mut options = options.clone();
        // The mode has its own copy of these.
        options.input = None;
        Self::with_options(loaded, mode, options, services)
    }

    fn with_options(
        loaded: LoadedChart,
        mode: SongMode,
        options: PlayOptions,
        services: &mut Services,
    ) -> Self {
        // On screen this is a remark beside the field. A notice would hide the first notes.
        if let Some(warning) = &loaded.audio_warning {
            services.diagnostics.push(warning.clone());
        }
        let attempt = mode.new_attempt(&loaded, &options, &services.rhythm.preferences, None);
        Self {
            loaded,
            mode,
            options,
            attempt,
            state: SongState::Starting,
            exit: SceneExit::Left,
            request: None,
        }
    }

    /// Begins a new attempt `from` a time, or from the start. A paused song stays paused.
    fn restart(&mut self, from: Option<Micros>, services: &Services) {
        let keys_down = self.attempt.keys_down;
        let preferences = &services.rhythm.preferences;
        self.attempt = self
            .mode
            .new_attempt(&self.loaded, &self.options, preferences, from);
        self.attempt.keys_down = keys_down;
        if !matches!(self.state, SongState::Paused(_)) {
            self.state = SongState::Starting;
        }
    }

    fn retry(&mut self, services: &Services) {
        self.restart(None, services);
        self.state = SongState::Starting;
    }

    fn pause(&mut self, services: &mut Services) {
        match self.state {
            SongState::Starting | SongState::Playing => {
                self.attempt.pause(services);
                self.state = SongState::Paused(Menu::default());
            }
            // After the last note there is nothing to come back to, so the results come at once.
            SongState::Outro { .. } => self.finish(services),
            SongState::Paused(_) | SongState::Results(_) | SongState::Over => {}
        }
    }

    fn seek(&mut self, time: Micros, services: &Services) {
        match &mut self.mode {
            SongMode::Live => return,
            SongMode::Practice(practice) => practice.extend_past(time),
            SongMode::Playback(_) => {}
        }
        let span = &self.loaded.span;
        self.restart(Some(time.clamp(span.start, span.end)), services);
    }

    fn leave(&self, services: &mut Services) -> Next {
        services.sound.stop_song();
        Next::Back(self.exit)
    }

    /// Handles a press while the song is running. A practice key that also plays a lane only does the latter.
    fn handle_control_key(&mut self, key: Key, is_lane_key: bool, services: &mut Services) {
        match key {
            Key::ESCAPE | Key::PAD_START if self.options.direct => self.state = SongState::Over,
            Key::ESCAPE | Key::PAD_START => self.pause(services),
            // A retry in the outro would lose a finished play before it is saved.
            Key::GRAVE | Key::PAD_BACK if !self.state.is_outro() => self.retry(services),
            _ if is_lane_key => {}
            _ => {
                if let Some(request) = pause::practice_request(key) {
                    self.handle_practice_request(request, services);
                }
            }
        }
    }

    fn handle_pause_request(&mut self, request: SongPauseRequest, services: &mut Services) -> Next {
        match request {
            SongPauseRequest::Resume => self.state = SongState::Starting,
            SongPauseRequest::Retry => self.retry(services),
            SongPauseRequest::Options => {
                let lanes = self.loaded.chart.lanes;
                return Next::push(RhythmOptionsScene::new(Some(lanes)));
            }
            SongPauseRequest::Leave => return self.leave(services),
            SongPauseRequest::Practise => {
                self.mode = SongMode::Practice(PracticeLoop::new(&self.loaded));
                self.state = SongState::Paused(Menu::default());
                self.seek(self.attempt.position(), services);
            }
            _ => self.handle_practice_request(request, services),
        }
        Next::Stay
    }

    /// Seeks, or changes the speed or the loop. Seeking also works in a playback.
    fn handle_practice_request(&mut self, request: SongPauseRequest, services: &Services) {
        let position = self.attempt.position();
        if let SongPauseRequest::Seek(steps) = request {
            self.seek(position + SEEK_STEP.scaled(f64::from(steps)), services);
        } else if let SongMode::Practice(practice) = &mut self.mode {
            let restart_at = practice.apply(request, position);
            if restart_at.is_some() {
                self.restart(restart_at, services);
            }
        }
    }

    fn handle_results_request(
        &mut self,
        request: SongResultsRequest,
        services: &mut Services,
    ) -> Next {
        match request {
            SongResultsRequest::Continue => return self.leave(services),
            SongResultsRequest::Retry => {
                self.mode = SongMode::Live;
                self.retry(services);
            }
            SongResultsRequest::Watch => {
                // A saved replay that is watched again keeps its notice.
                if self.mode.notice().is_none() {
                    let playback = Playback::from_replay(&self.loaded.chart, self.replay());
                    self.mode = SongMode::playback(playback);
                }
                self.retry(services);
            }
            SongResultsRequest::CorrectAll(lateness) => {
                self.correct_offset(move |saved| saved.correct_all(lateness), services);
            }
            SongResultsRequest::CorrectSong(lateness) => {
                let song = self.loaded.audio_name.clone();
                self.correct_offset(move |saved| saved.correct_song(&song, lateness), services);
            }
        }
        Next::Stay
    }

    fn correct_offset(
        &mut self,
        correct: impl Fn(&mut Preferences) + Send + 'static,
        services: &mut Services,
    ) {
        services.rhythm.preferences.change(correct);
        services.notify("The offset is corrected.");
        if let SongState::Results(results) = &mut self.state {
            results.correction = None;
        }
    }

    /// Called in each update once every note has been judged.
    fn update_ending(&mut self, services: &mut Services) {
        let time = self.attempt.time;
        if let SongMode::Practice(practice) = &mut self.mode {
            if time > practice.looped.end + SHORT_OUTRO {
                practice.last_accuracy = self.attempt.judge.score_sheet().accuracy();
                self.retry(services);
            }
            return;
        }
        let outro = if self.options.direct {
            SHORT_OUTRO
        } else {
            OUTRO
        };
        match self.state {
            SongState::Outro { since } if time >= since + outro => self.finish(services),
            SongState::Outro { .. } => {}
            _ => self.state = SongState::Outro { since: time },
        }
    }

    /// Saves the play if it was the player's own, and goes on to the results.
    fn finish(&mut self, services: &mut Services) {
        let has_failed = self.attempt.judge.has_failed();
        let mut remark = "";
        match &self.mode {
            SongMode::Live => {
                let is_new_best = self.save_play(services);
                if is_new_best {
                    remark = "New best!";
                }
                if !has_failed {
                    self.exit = SceneExit::Cleared;
                }
            }
            SongMode::Practice(_) => {}
            SongMode::Playback(playback) => remark = playback.name,
        }
        if self.options.direct || self.options.seconds.is_some() {
            self.state = SongState::Over;
            return;
        }

        services.sound.stop_song();
        services
            .sound
            .play(if has_failed { Effect::Die } else { Effect::Win });
        let mut results = SongResultsScreen::new(&self.attempt.judge, remark);
        results.notice = self.mode.notice().map(str::to_owned);
        if matches!(self.mode, SongMode::Live) {
            results.correction = suggested_correction(&self.attempt.judge);
        }
        self.state = SongState::Results(Box::new(results));
    }

    /// Returns whether the play is a new best.
    fn save_play(&self, services: &mut Services) -> bool {
        let chart = self.loaded.chart.fingerprint();
        let replay = self.replay();
        let record = saves::new_record(chart, &replay, self.attempt.judge.score_sheet());
        let is_new_best = services.rhythm.scores.is_new_best(chart, &record);
        services
            .rhythm
            .add_play(&services.saves, chart, record, replay);
        is_new_best
    }

    fn replay(&self) -> Replay {
        let chart = &self.loaded.chart;
        let rules = self.attempt.judge.rules();
        Replay {
            file: chart.file.clone(),
            exact_hash: chart.exact_hash(Micros::ZERO),
            preset: rules.preset,
            can_fail: rules.can_fail,
            events: self.attempt.events.clone(),
        }
    }

    fn practice(&self) -> Option<&PracticeLoop> {
        match &self.mode {
            SongMode::Practice(practice) => Some(practice),
            SongMode::Live | SongMode::Playback(_) => None,
        }
    }

    /// Draws the field and all around it. Returns the time that was clicked on the progress bar.
    fn draw_play(&self, ui: &mut Ui, preferences: &Preferences) -> Option<Micros> {
        let view = self.attempt.view(preferences);
        let mode: Option<&dyn Display> = match &self.mode {
            SongMode::Live => None,
            SongMode::Practice(practice) => Some(practice),
            SongMode::Playback(playback) => Some(&playback.name),
        };
        let info = PlayInfo {
            title: &self.loaded.title,
            mode,
            span: self.loaded.span.clone(),
            looped: self.practice().map(|practice| practice.looped.clone()),
            banner: self.banner(),
            remark: self.remark_at(view.time),
        };
        let clicked = match &self.loaded.picture {
            ChartPicture::Notes(field) => hud::show(ui, &self.loaded.backdrop, field, &view, &info),
            ChartPicture::Run(screen) => screen.show(ui, &view, &info),
        };
        if self.practice().is_some() {
            pause::draw_practice_keys(ui);
        }
        clicked
    }

    /// The word in the middle of the field.
    fn banner(&self) -> Option<&'static str> {
        let judge = &self.attempt.judge;
        match self.attempt.count_in_number() {
            Some(1) => Some("1"),
            Some(2) => Some("2"),
            Some(_) => Some("3"),
            None if judge.has_failed() => Some("FAILED"),
            None if self.state.is_outro() && judge.score_sheet().is_full_combo() => {
                Some("FULL COMBO")
            }
            None => None,
        }
    }

    fn remark_at(&self, time: Micros) -> Option<&str> {
        if time >= self.loaded.chart.start() + REMARK_TIME {
            return None;
        }
        let warning = self.loaded.audio_warning.as_ref();
        self.mode
            .notice()
            .or(warning.map(|warning| warning.message.as_str()))
    }

    fn show_running(&self, ui: &mut Ui, preferences: &Preferences) -> Option<SongRequest> {
        ui.animate(Pace::Smooth);
        let clicked = self.draw_play(ui, preferences);
        if ui.back() {
            return Some(SongRequest::Pause);
        }
        clicked.map(SongRequest::Seek)
    }
}

impl Scene for SongScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            Some(SongRequest::Seek(time)) => self.seek(time, services),
            Some(SongRequest::Pause) => self.pause(services),
            Some(SongRequest::FromPauseMenu(request)) => {
                return self.handle_pause_request(request, services);
            }
            Some(SongRequest::FromResults(request)) => {
                return self.handle_results_request(request, services);
            }
            None => {}
        }
        Next::Stay
    }

    fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        let lanes = self.loaded.chart.lanes;
        let lane = services.rhythm.preferences.lane_of(lanes, event.key);
        if let Some(lane) = lane {
            self.attempt.handle_key(lane, event, &self.loaded, services);
        }
        if !self.state.is_running() {
            return false;
        }
        if event.down {
            self.handle_control_key(event.key, lane.is_some(), services);
        }
        true
    }

    fn update(&mut self, services: &mut Services) -> Next {
        if matches!(self.state, SongState::Starting) {
            self.attempt.start(&self.loaded, services);
            self.state = SongState::Playing;
        }
        if self.state.is_running() {
            self.attempt.update(&self.loaded, services);
            if self.attempt.time >= self.attempt.time_limit {
                self.state = SongState::Over;
            } else if self.attempt.judge.is_finished() {
                self.update_ending(services);
            }
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let preferences = &services.rhythm.preferences;
        if matches!(self.state, SongState::Paused(_)) {
            ui.without_input(|ui| self.draw_play(ui, preferences));
        }
        let practice = self
            .practice()
            .map(|practice| practice.view(self.attempt.position()));
        self.request = match &mut self.state {
            SongState::Paused(menu) => {
                pause::show(ui, menu, practice).map(SongRequest::FromPauseMenu)
            }
            SongState::Results(results) => {
                let LoadedChart {
                    backdrop, title, ..
                } = &self.loaded;
                let request = results.show(ui, backdrop, title, &self.attempt.judge);
                request.map(SongRequest::FromResults)
            }
            _ => self.show_running(ui, preferences),
        };
    }

    fn interrupted(&mut self, services: &mut Services) {
        // If the command line is waiting for a playback, there may be nobody to resume it.
        let is_unattended = self.options.direct && self.mode.is_playback();
        if !is_unattended {
            self.pause(services);
        }
    }

    fn resumed(&mut self, _: SceneExit, _: &mut Services) {
        // Keys that went up while the options had the window were never seen here.
        self.attempt.keys_down.fill(false);
    }

    fn needs_exact_keys(&self) -> bool {
        self.state.is_running() && !self.mode.is_playback()
    }

    fn is_over(&self) -> bool {
        matches!(self.state, SongState::Over)
    }

    fn report(&self) -> Option<PlayReport> {
        let finished = match self.loaded.picture {
            ChartPicture::Notes(_) => "finished",
            ChartPicture::Run(_) => "won",
        };
        Some(report::report(
            &self.attempt.judge,
            &self.attempt.events,
            finished,
        ))
    }
}
