//! The scene of one song. It moves between playing, the pause menu and the results.

use super::drilling::DrillPlay;
use super::loaded_chart::{ChartPicture, LoadedChart};
use super::mode::SongMode;
use super::options::RhythmOptionsScene;
use super::playback::Playback;
use super::reload::ChartReloader;
use super::session::SongSession;
use super::{ending, play_screen, report};
use crate::base::Micros;
use crate::content::model::chart::Preferences;
use crate::content::model::input::{Key, KeyEvent};
use crate::content::model::sound::Effect;
use crate::engine::main_loop::Pace;
use crate::game::app::{Next, PlayOptions, PlayReport, Scene, SceneExit, Services};
use crate::game::rhythm::worst_passages;
use crate::game::ui::rhythm::pause::{self, SongPauseRequest};
use crate::game::ui::rhythm::results::{SongResultsRequest, SongResultsScreen};
use crate::game::ui::rhythm::{drill, key_help};
use crate::game::ui::toolkit::{Menu, Ui};

/// The time from the last note to the results.
const OUTRO: Micros = Micros::from_millis(1500);
/// The same when no results are shown. It is long enough for the last hit to be heard.
const SHORT_OUTRO: Micros = Micros::from_millis(400);
/// The time from the last note of a drill's pass to the next count-in, in which the verdict is read.
const DRILL_OUTRO: Micros = Micros::from_millis(700);

enum SongState {
    /// An attempt that is not running starts, or goes on, with the next update.
    Playing,
    /// The last note was judged at this time, and the music plays on for a moment.
    Outro {
        since: Micros,
    },
    Paused(Menu),
    Results(Box<SongResultsScreen>),
    /// Every passage of a drill has been learned.
    DrillSummary(Menu),
    /// The program should end.
    Over,
}

impl SongState {
    fn is_running(&self) -> bool {
        matches!(self, Self::Playing | Self::Outro { .. })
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
    session: SongSession,
    reloader: ChartReloader,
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
        let mode = SongMode::from_options(&loaded, options, &services.rhythm.preferences);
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
        let reloader = if options.direct || options.records {
            ChartReloader::default()
        } else {
            ChartReloader::new(&loaded, services)
        };
        Self {
            reloader,
            session: SongSession::new(loaded, mode, options, &services.rhythm.preferences),
            state: SongState::Playing,
            exit: SceneExit::Left,
            request: None,
        }
    }

    fn retry(&mut self, services: &Services) {
        self.session.restart(None, &services.rhythm.preferences);
        self.state = SongState::Playing;
    }

    fn restart_as(&mut self, mode: SongMode, services: &Services) {
        self.session.mode = mode;
        self.retry(services);
    }

    fn pause(&mut self, services: &mut Services) {
        match self.state {
            SongState::Playing => {
                self.session.attempt.pause(services);
                if let Some(take) = self.session.take() {
                    take.tapped.release_all();
                    take.save(services);
                }
                self.state = SongState::Paused(Menu::default());
            }
            // After the last note there is nothing to come back to, so what follows it comes at once.
            SongState::Outro { .. } => {
                self.finish(services);
                self.pause(services);
            }
            _ => {}
        }
    }

    fn leave(&self, services: &mut Services) -> Next {
        services.sound.stop_song();
        Next::Back(self.exit)
    }

    /// Handles a press while the song is running. A practice key that also plays a lane only does the latter.
    fn handle_control_key(&mut self, key: Key, is_lane_key: bool, services: &mut Services) {
        let is_direct = self.session.options.direct;
        match key {
            Key::ESCAPE | Key::PAD_START if is_direct => self.state = SongState::Over,
            Key::ESCAPE | Key::PAD_START => self.pause(services),
            // A retry in the outro would lose a finished play before it is saved.
            Key::GRAVE | Key::PAD_BACK if !self.state.is_outro() => self.retry(services),
            _ if is_lane_key => {}
            _ if key_help::SKIP_KEYS.contains(&key) => {
                let session = &mut self.session;
                session.attempt.skip_intro(&session.loaded, services);
            }
            _ => {
                if let Some(request) = pause::practice_request(key) {
                    self.session.handle_practice_request(request, services);
                }
            }
        }
    }

    fn handle_pause_request(&mut self, request: SongPauseRequest, services: &mut Services) -> Next {
        let preferences = &services.rhythm.preferences;
        match request {
            SongPauseRequest::Resume => self.state = SongState::Playing,
            SongPauseRequest::Retry => self.retry(services),
            SongPauseRequest::PlayWholeSong => self.restart_as(SongMode::Live, services),
            SongPauseRequest::Options => {
                let lanes = self.session.loaded.chart.lanes;
                return Next::push(RhythmOptionsScene::new(Some(lanes)));
            }
            SongPauseRequest::Leave => return self.leave(services),
            SongPauseRequest::Practise => {
                self.session.start_practice(preferences);
                self.state = SongState::Paused(Menu::default());
            }
            _ => self.session.handle_practice_request(request, services),
        }
        Next::Stay
    }

    fn handle_results_request(
        &mut self,
        request: SongResultsRequest,
        services: &mut Services,
    ) -> Next {
        let session = &mut self.session;
        match request {
            SongResultsRequest::Continue => return self.leave(services),
            SongResultsRequest::Retry => self.restart_as(SongMode::Live, services),
            SongResultsRequest::RetryWithNoFail => {
                session.options.no_fail = true;
                self.restart_as(SongMode::Live, services);
            }
            SongResultsRequest::Drill => {
                let passages = worst_passages(&session.attempt.judge);
                if let Some(drill) = DrillPlay::new(&passages, session.modifiers) {
                    self.restart_as(SongMode::Drill(drill), services);
                }
            }
            SongResultsRequest::Watch => {
                // A saved replay that is watched again keeps its notice.
                if session.mode.notice().is_none() {
                    let playback = Playback::from_replay(&session.loaded.chart, session.replay());
                    session.mode = SongMode::playback(playback);
                }
                self.retry(services);
            }
            SongResultsRequest::CorrectAll(lateness) => {
                self.correct_offset(move |saved| saved.correct_all(lateness), services);
            }
            SongResultsRequest::CorrectSong(lateness) => {
                let song = session.loaded.audio_name.clone();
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

    /// Waits while a finished play is still to be saved or shown.
    fn reload_if_saved(&mut self, services: &mut Services) {
        let is_under_way = matches!(self.state, SongState::Playing | SongState::Paused(_));
        if is_under_way
            && self.session.can_reload()
            && let Some(loaded) = self.reloader.poll(&self.session.loaded, services)
        {
            self.session.reload(loaded, &services.rhythm.preferences);
            services.notify("The chart is reloaded.");
        }
    }

    /// Called in each update once every note has been judged.
    fn update_ending(&mut self, services: &mut Services) {
        let session = &mut self.session;
        let time = session.attempt.time;
        if let SongMode::Practice(practice) = &mut session.mode {
            if time > practice.looped.end + SHORT_OUTRO {
                practice.last_accuracy = session.attempt.judge.score_sheet().accuracy();
                self.retry(services);
            }
            return;
        }
        let outro = if session.drill().is_some() {
            session.attempt.judge.rules().to_song_time(DRILL_OUTRO)
        } else if session.options.direct {
            SHORT_OUTRO
        } else {
            OUTRO
        };
        match self.state {
            SongState::Outro { since } if time >= since + outro => self.finish(services),
            SongState::Outro { .. } => {}
            _ => self.start_outro(services),
        }
    }

    fn start_outro(&mut self, services: &mut Services) {
        let attempt = &self.session.attempt;
        self.state = SongState::Outro {
            since: attempt.time,
        };
        if let SongMode::Drill(drill) = &mut self.session.mode
            && let Some(reward) = drill.finish_pass(&attempt.judge)
        {
            services.sound.play(reward);
        }
    }

    /// Goes on to what follows the outro.
    fn finish(&mut self, services: &mut Services) {
        match self.session.drill() {
            Some(drill) if drill.has_ended() => {
                services.sound.stop_song();
                services.sound.play(Effect::Win);
                self.state = SongState::DrillSummary(Menu::default());
            }
            Some(_) => self.retry(services),
            None => self.finish_song(services),
        }
    }

    /// Saves the play if it was the player's own, and goes on to the results.
    fn finish_song(&mut self, services: &mut Services) {
        let session = &self.session;
        let standing = ending::save_play(session, services);
        if session.mode.is_live() && !session.attempt.judge.has_failed() {
            self.exit = SceneExit::Cleared;
        }
        if session.options.direct || session.options.seconds.is_some() {
            self.state = SongState::Over;
        } else {
            let results = ending::open_results(session, standing, services);
            self.state = SongState::Results(Box::new(results));
        }
    }

    fn show_running(&self, ui: &mut Ui, preferences: &Preferences) -> Option<SongRequest> {
        ui.animate(Pace::Smooth);
        let clicked = play_screen::draw(ui, &self.session, preferences);
        if ui.back() {
            return Some(SongRequest::Pause);
        }
        clicked.map(SongRequest::Seek)
    }
}

impl Scene for SongScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            Some(SongRequest::Seek(time)) => self.session.seek(time, &services.rhythm.preferences),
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
        let lanes = self.session.loaded.chart.lanes;
        let lane = services.rhythm.preferences.lane_of(lanes, event.key);
        if let Some(lane) = lane {
            self.session.handle_key(lane, event, services);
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
        self.reload_if_saved(services);
        if !self.state.is_running() {
            return Next::Stay;
        }
        let attempt = &mut self.session.attempt;
        if !attempt.is_running() {
            attempt.start(&self.session.loaded, services);
            self.state = SongState::Playing;
        }
        attempt.update(&self.session.loaded, services);
        if attempt.time >= attempt.time_limit {
            self.state = SongState::Over;
        } else if attempt.judge.is_finished() {
            self.update_ending(services);
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let preferences = &services.rhythm.preferences;
        let session = &self.session;
        self.request = match &mut self.state {
            SongState::Paused(menu) => {
                ui.without_input(|ui| play_screen::draw(ui, session, preferences));
                let request = pause::show(ui, menu, &play_screen::pause_view(session));
                request.map(SongRequest::FromPauseMenu)
            }
            SongState::DrillSummary(menu) => {
                let backdrop = &session.loaded.backdrop;
                let play = session.drill();
                let request =
                    play.and_then(|play| drill::show_summary(ui, backdrop, menu, &play.drill));
                request.map(SongRequest::FromPauseMenu)
            }
            SongState::Results(results) => {
                let loaded = &session.loaded;
                let judge = &session.attempt.judge;
                let request = results.show(ui, &loaded.backdrop, &loaded.title, judge);
                request.map(SongRequest::FromResults)
            }
            _ => self.show_running(ui, preferences),
        };
    }

    fn interrupted(&mut self, services: &mut Services) {
        // If the command line is waiting for a playback, there may be nobody to resume it.
        let is_unattended = self.session.options.direct && self.session.mode.is_playback();
        if !is_unattended {
            self.pause(services);
        }
    }

    fn resumed(&mut self, _: SceneExit, _: &mut Services) {
        // Keys that went up while the options had the window were never seen here.
        self.session.attempt.keys_down.fill(false);
    }

    fn needs_exact_keys(&self) -> bool {
        self.state.is_running() && !self.session.mode.is_playback()
    }

    fn is_over(&self) -> bool {
        matches!(self.state, SongState::Over)
    }

    fn report(&self) -> Option<PlayReport> {
        let finished = match self.session.loaded.picture {
            ChartPicture::Notes(_) => "finished",
            ChartPicture::Run(_) => "won",
        };
        Some(report::report(&self.session, finished))
    }
}
