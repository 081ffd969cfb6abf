//! The scene of a song: playing, paused, and its results.

use super::mode::Mode;
use super::options::OptionsScene;
use super::performance::Performance;
use super::piece::Piece;
use super::practice::Practice;
use super::report;
use crate::base::Micros;
use crate::content::model::chart::{Preferences, Replay};
use crate::content::model::input::{Key, KeyEvent};
use crate::content::model::sound::Effect;
use crate::engine::main_loop::Pace;
use crate::game::app::{Next, PlayOptions, PlayReport, Scene, SceneExit, Services};
use crate::game::rhythm;
use crate::game::ui::rhythm::hud::{self, PlayInfo};
use crate::game::ui::rhythm::pause::{self, SongPauseRequest};
use crate::game::ui::rhythm::results::{SongResultsRequest, SongResultsScreen};
use crate::game::ui::toolkit::{Menu, Ui};

/// From the last note to the results.
const OUTRO: Micros = Micros::from_millis(1500);
/// The same where there are no results: long enough for the last hit to be heard.
const SHORT_OUTRO: Micros = Micros::from_millis(400);

/// How long after the first note a remark, such as trouble with the audio, is still shown.
const REMARK_LASTS: Micros = Micros::from_millis(4000);

enum State {
    /// To start with the next frame.
    Ready,
    /// With the song time at which the last note was judged.
    Playing(Option<Micros>),
    Paused(Menu),
    Results(Box<SongResultsScreen>),
    Over,
}

/// What the player asked for on whichever screen was shown.
enum PlayRequest {
    Seek(Micros),
    Pause,
    FromPauseMenu(SongPauseRequest),
    FromResults(SongResultsRequest),
}

pub struct PlayScene {
    piece: Piece,
    mode: Mode,
    options: PlayOptions,
    performance: Performance,
    state: State,
    outcome: SceneExit,
    request: Option<PlayRequest>,
}

impl PlayScene {
    pub fn new(piece: Piece, mode: Mode, services: &mut Services) -> Self {
        Self::with(piece, mode, PlayOptions::default(), services)
    }

    /// The play that the command line asks for.
    pub fn as_asked(piece: Piece, options: &PlayOptions, services: &mut Services) -> Self {
        let mode = Mode::as_asked(&piece, options, &services.rhythm.preferences);
        Self::with(
            piece,
            mode,
            PlayOptions {
                input: None,
                ..options.clone()
            },
            services,
        )
    }

    fn with(piece: Piece, mode: Mode, options: PlayOptions, services: &mut Services) -> Self {
        // Not as a notice, which would cover the line just as the first notes reach it.
        services.diagnostics.extend(piece.diagnostic.clone());
        let performance = mode.perform(&piece, &options, &services.rhythm.preferences, None);
        Self {
            piece,
            mode,
            options,
            performance,
            state: State::Ready,
            outcome: SceneExit::Left,
            request: None,
        }
    }

    /// Begins anew `from` a time, or from the start. A paused song stays paused.
    fn restart(&mut self, from: Option<Micros>, services: &Services) {
        let held = self.performance.held;
        self.performance = self.mode.perform(
            &self.piece,
            &self.options,
            &services.rhythm.preferences,
            from,
        );
        self.performance.held = held;
        if !matches!(self.state, State::Paused(_)) {
            self.state = State::Ready;
        }
    }

    fn retry(&mut self, services: &Services) {
        self.state = State::Ready;
        self.restart(None, services);
    }

    /// After the last note there is nothing to come back to, so the results come at once.
    fn pause(&mut self, services: &mut Services) {
        match self.state {
            State::Ready | State::Playing(None) => {
                self.performance.pause(services);
                self.state = State::Paused(Menu::default());
            }
            State::Playing(Some(_)) => self.finish(services),
            State::Paused(_) | State::Results(_) | State::Over => {}
        }
    }

    fn seek(&mut self, to: Micros, services: &Services) {
        match &mut self.mode {
            Mode::Live => return,
            Mode::Practice(practice) => practice.reach(to),
            Mode::Scripted(..) => {}
        }
        self.restart(
            Some(to.min(self.piece.span.1).max(self.piece.span.0)),
            services,
        );
    }

    fn obey(&mut self, request: SongPauseRequest, services: &mut Services) -> Next {
        let here = self.performance.position();
        match (request, &mut self.mode) {
            (SongPauseRequest::Resume, _) => self.state = State::Ready,
            (SongPauseRequest::Retry, _) => self.retry(services),
            (SongPauseRequest::Options, _) => {
                return Next::push(OptionsScene::new(self.piece.chart.lanes));
            }
            (SongPauseRequest::Leave, _) => return self.leave(services),
            (SongPauseRequest::Seek(steps), _) => {
                self.seek(here + Practice::SEEK_STEP.scaled(steps.into()), services)
            }
            (SongPauseRequest::Practise, mode) => {
                *mode = Mode::Practice(Practice::of(&self.piece));
                self.state = State::Paused(Menu::default());
                self.seek(here, services);
            }
            (_, Mode::Practice(practice)) => {
                if let Some(from) = practice.change(request, here) {
                    self.restart(Some(from), services);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn leave(&mut self, services: &mut Services) -> Next {
        services.sound.stop_song();
        Next::Back(self.outcome)
    }

    fn replay(&self) -> Replay {
        let (chart, rules) = (&self.piece.chart, self.performance.judge.rules());
        let strokes = self.performance.strokes.clone();
        Replay {
            file: chart.file.clone(),
            fingerprint: chart.exact_hash(Micros::ZERO),
            preset: rules.preset,
            can_fail: rules.can_fail,
            strokes,
        }
    }

    fn finish(&mut self, services: &mut Services) {
        let (judge, is_live) = (&self.performance.judge, matches!(self.mode, Mode::Live));
        let mut remark = if let Mode::Scripted(script) = &self.mode {
            script.name
        } else {
            ""
        };
        if is_live {
            let replay = self.replay();
            let chart = self.piece.chart.fingerprint();
            let best = services
                .rhythm
                .scores
                .best(chart, replay.preset)
                .map(|best| best.score);
            if best.is_some_and(|best| judge.score_sheet().score() > best) {
                remark = "New best!";
            }
            services
                .rhythm
                .add_play(&services.saves, chart, replay, judge.score_sheet());
            if !judge.has_failed() {
                self.outcome = SceneExit::Cleared;
            }
        }
        if self.options.direct || self.options.seconds.is_some() {
            self.state = State::Over;
            return;
        }
        services.sound.stop_song();
        services.sound.play(if judge.has_failed() {
            Effect::Die
        } else {
            Effect::Win
        });
        let mut results = SongResultsScreen::new(judge, remark);
        match &self.mode {
            Mode::Live => results.correction = rhythm::correction(judge),
            mode => results.notice = mode.notice().map(str::to_owned),
        }
        self.state = State::Results(Box::new(results));
    }

    fn answer(&mut self, request: SongResultsRequest, services: &mut Services) -> Next {
        let song = self.piece.audio_name.clone();
        match request {
            SongResultsRequest::Continue => return self.leave(services),
            SongResultsRequest::Retry => {
                self.mode = Mode::Live;
                self.retry(services);
            }
            SongResultsRequest::Watch => {
                // A saved replay that is watched again keeps its notice.
                if self.mode.notice().is_none() {
                    self.mode = Mode::replay(&self.piece, &self.replay());
                }
                self.retry(services);
            }
            SongResultsRequest::CorrectAll(by) => services
                .rhythm
                .preferences
                .change(move |saved| saved.correct_all(by)),
            SongResultsRequest::CorrectSong(by) => services
                .rhythm
                .preferences
                .change(move |saved| saved.correct_song(&song, by)),
        }
        if let State::Results(results) = &mut self.state {
            results.correction = None;
            services.notify("The offset is corrected.");
        }
        Next::Stay
    }

    /// Draws the field. Returns the time that was clicked on the progress bar.
    fn draw(&self, ui: &mut Ui, preferences: &Preferences) -> Option<Micros> {
        let (judge, moment) = (
            &self.performance.judge,
            self.performance.moment(preferences),
        );
        let (mode, looped): (Option<&dyn std::fmt::Display>, _) = match &self.mode {
            Mode::Live => (None, None),
            Mode::Practice(practice) => (Some(practice), Some(practice.part.0..practice.part.1)),
            Mode::Scripted(script) => (Some(&script.name), None),
        };
        let is_ending = matches!(self.state, State::Playing(Some(_))) && looped.is_none();
        let banner = match self.performance.count() {
            Some(count) => Some(["1", "2", "3"][count - 1]),
            None if judge.has_failed() => Some("FAILED"),
            None => (is_ending && judge.score_sheet().is_full_combo()).then_some("FULL COMBO"),
        };
        let diagnostic = self
            .piece
            .diagnostic
            .as_ref()
            .map(|diagnostic| diagnostic.message.as_str());
        let is_early = moment.time < self.piece.chart.start() + REMARK_LASTS;
        let remark = if is_early {
            self.mode.notice().or(diagnostic)
        } else {
            None
        };
        let caption = PlayInfo {
            title: &self.piece.title,
            mode,
            span: self.piece.span.0..self.piece.span.1,
            looped,
            banner,
            remark,
        };
        let clicked = hud::show(ui, &self.piece.stage, &self.piece.field, &moment, &caption);
        if caption.looped.is_some() {
            pause::draw_practice_keys(ui);
        }
        clicked
    }
}

impl Scene for PlayScene {
    fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        let lane = services
            .rhythm
            .preferences
            .lane_of(self.piece.chart.lanes, event.key);
        if let Some(lane) = lane {
            self.performance
                .key(lane, event.down, event.time, &self.piece, services);
        }
        if !matches!(self.state, State::Ready | State::Playing(_)) {
            return false;
        }
        match event.key {
            _ if !event.down => {}
            Key::ESCAPE | Key::PAD_START if self.options.direct => self.state = State::Over,
            Key::ESCAPE | Key::PAD_START => self.pause(services),
            // A finished play is saved first.
            Key::GRAVE | Key::PAD_BACK if !matches!(self.state, State::Playing(Some(_))) => {
                self.retry(services)
            }
            key => {
                if lane.is_none()
                    && let Some(request) = pause::practice_request(key)
                {
                    self.obey(request, services);
                }
            }
        }
        true
    }

    fn update(&mut self, services: &mut Services) -> Next {
        if matches!(self.state, State::Ready) {
            self.performance.run(&self.piece, services);
            self.state = State::Playing(None);
        }
        let State::Playing(finished_at) = &mut self.state else {
            return Next::Stay;
        };
        self.performance.update(&self.piece, services);
        let Performance {
            time,
            limit,
            ref judge,
            ..
        } = self.performance;
        if time >= limit {
            self.state = State::Over;
        } else if let Mode::Practice(practice) = &mut self.mode {
            if judge.is_finished() && time > practice.part.1 + SHORT_OUTRO {
                practice.last_accuracy = judge.score_sheet().accuracy();
                self.retry(services);
            }
        } else if judge.is_finished() {
            let outro = if self.options.direct {
                SHORT_OUTRO
            } else {
                OUTRO
            };
            if time >= *finished_at.get_or_insert(time) + outro {
                self.finish(services);
            }
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        if let State::Results(results) = &mut self.state {
            let request = results.show(
                ui,
                &self.piece.stage,
                &self.piece.title,
                &self.performance.judge,
            );
            self.request = request.map(PlayRequest::FromResults);
            return;
        }
        if !matches!(self.state, State::Paused(_)) {
            ui.animate(Pace::Smooth);
            if let Some(time) = self.draw(ui, &services.rhythm.preferences) {
                self.request = Some(PlayRequest::Seek(time));
            }
            if ui.back() {
                self.request = Some(PlayRequest::Pause);
            }
            return;
        }
        ui.without_input(|ui| self.draw(ui, &services.rhythm.preferences));
        let practice = if let Mode::Practice(practice) = &self.mode {
            Some(practice)
        } else {
            None
        };
        let practice = practice.map(|practice| practice.shown(self.performance.position()));
        if let State::Paused(menu) = &mut self.state {
            self.request = pause::show(ui, menu, practice).map(PlayRequest::FromPauseMenu);
        }
    }

    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            Some(PlayRequest::Seek(time)) => self.seek(time, services),
            Some(PlayRequest::Pause) => self.pause(services),
            Some(PlayRequest::FromPauseMenu(request)) => return self.obey(request, services),
            Some(PlayRequest::FromResults(request)) => return self.answer(request, services),
            None => {}
        }
        Next::Stay
    }

    fn interrupted(&mut self, services: &mut Services) {
        // Nobody may be there to resume a script that the command line is waiting for.
        if !(self.options.direct && matches!(self.mode, Mode::Scripted(..))) {
            self.pause(services);
        }
    }

    fn resumed(&mut self, _: SceneExit, _: &mut Services) {
        // Keys that went up while the options had the window were never seen here.
        self.performance.held.fill(false);
    }

    fn needs_exact_keys(&self) -> bool {
        matches!(self.state, State::Ready | State::Playing(_))
            && !matches!(self.mode, Mode::Scripted(..))
    }

    fn is_over(&self) -> bool {
        matches!(self.state, State::Over)
    }

    fn report(&self) -> Option<PlayReport> {
        Some(report::report(
            &self.performance.judge,
            &self.performance.strokes,
        ))
    }
}
