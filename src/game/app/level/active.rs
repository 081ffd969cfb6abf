//! A level that has been loaded: whether it is running or why it has stopped, and the keys that change that.

use super::keys::{Hotkey, is_designer_key, to_default_key};
use super::records;
use super::runner::LevelRunner;
use super::teaching::{TaughtRoom, TeachStatus, Teaching};
use super::zoom::ZoomControl;
use crate::base::Micros;
use crate::content::model::game_info::TitleMenu;
use crate::content::model::input::{Key, KeyEvent};
use crate::engine::main_loop::Pace;
use crate::game::app::options::GameOptionsScene;
use crate::game::app::{Next, SceneExit, Services, rhythm};
use crate::game::playthrough::{CHECKPOINT_KEY, Caveats, RESTART_KEY};
use crate::game::ui::screens::about::AboutScreen;
use crate::game::ui::screens::hud::{self, LevelView};
use crate::game::ui::screens::pause::{self, LevelRequest};
use crate::game::ui::screens::results::LevelResultsScreen;
use crate::game::ui::teach::TEACH_KEY;
use crate::game::ui::toolkit::{Menu, Ui};
use crate::game::{Action, DrawOptions};

/// How long the jump and punch keys must rest after a win, before they count as a choice in the results.
const REST_AFTER_WIN: Micros = Micros::from_millis(1000);

enum LevelState {
    Running,
    /// Stopped by an interruption. No menu is in the way, since a designer who has turned to Tiled
    /// wants to see each save.
    AutoPaused,
    Paused(Menu),
    /// Asks whether to throw the attempt away.
    AskingToRestart(Menu),
    About(AboutScreen),
    Teaching(Box<Teaching>),
    Won(LevelResultsScreen),
    /// Stopped while the scene above plays the song of a bell.
    WaitingForSong,
}

pub(crate) struct ActiveLevel {
    pub runner: LevelRunner,
    state: LevelState,
    /// After a win, the hero's keys are ignored until this time.
    ignores_play_until: Micros,
    zoom: ZoomControl,
    shows_debug_overlay: bool,
    last_taught: Option<TaughtRoom>,
    /// Whether the level had been won when teaching began.
    restarts_after_teaching: bool,
    /// How the scene will end. One win is enough, even if the player then starts again and gives up.
    exit: SceneExit,
    /// Whether the player has ended a play from the command line, or closed the window while teaching.
    is_cancelled: bool,
}

impl ActiveLevel {
    pub(crate) fn new(runner: LevelRunner) -> Self {
        Self {
            zoom: ZoomControl::new(runner.options.zoom),
            runner,
            state: LevelState::Running,
            ignores_play_until: Micros::ZERO,
            shows_debug_overlay: false,
            last_taught: None,
            restarts_after_teaching: false,
            exit: SceneExit::Left,
            is_cancelled: false,
        }
    }

    fn is_running(&self) -> bool {
        matches!(self.state, LevelState::Running)
    }

    /// Whether the program should end.
    pub(crate) fn is_over(&self) -> bool {
        let has_won_direct_play = self.runner.options.direct && self.runner.is_won();
        has_won_direct_play || self.is_cancelled || self.runner.is_out_of_time()
    }

    pub(crate) fn handle_request(
        &mut self,
        request: LevelRequest,
        services: &mut Services,
    ) -> Next {
        match request {
            LevelRequest::Resume => self.state = LevelState::Running,
            LevelRequest::Restart => {
                self.runner.tap(RESTART_KEY, services);
                self.state = LevelState::Running;
            }
            LevelRequest::Checkpoint => {
                self.runner.tap(CHECKPOINT_KEY, services);
                self.state = LevelState::Running;
            }
            LevelRequest::About => self.open_about(services),
            LevelRequest::Options => return Next::push(GameOptionsScene::default()),
            LevelRequest::Leave => return Next::Back(self.exit),
        }
        Next::Stay
    }

    /// Returns whether the key was used. While the level is stopped, keys are left to its menu.
    pub(crate) fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        if event.down && matches!(self.state, LevelState::AutoPaused) {
            self.state = LevelState::Running;
        }
        if let LevelState::Teaching(teaching) = &mut self.state {
            teaching.note_key(event);
        }
        // A goal that was guessed wrongly shows itself by a win.
        if event.down && event.key == TEACH_KEY && self.can_teach_after_win(services) {
            self.open_teaching(services);
            return true;
        }
        if !self.is_running() {
            return self.is_still_playing(event, services);
        }
        let Some(key) = to_default_key(event.key, &services.settings.bindings) else {
            return true;
        };
        if services.files.is_packed() && is_designer_key(key) {
            return true;
        }
        self.runner.run_until(event.time, services);
        if event.down
            && let Some(hotkey) = Hotkey::from_key(key)
        {
            self.handle_hotkey(hotkey, key, services);
        } else if event.down && key == RESTART_KEY && self.has_progress_to_lose() {
            self.stop(LevelState::AskingToRestart(Menu::default()), services);
        } else {
            self.send_to_level(key, event.down, services);
        }
        true
    }

    fn can_teach_after_win(&self, services: &Services) -> bool {
        matches!(self.state, LevelState::Won(_))
            && !self.runner.is_story()
            && !services.files.is_packed()
    }

    /// Whether a key is one of a burst of jumps and punches that has run on into the results.
    fn is_still_playing(&mut self, event: KeyEvent, services: &Services) -> bool {
        let action = services.settings.bindings.action(event.key);
        let is_in_burst = matches!(self.state, LevelState::Won(_))
            && matches!(action, Some(Action::Jump | Action::Attack))
            && event.time < self.ignores_play_until;
        if is_in_burst && event.down {
            self.ignores_play_until = event.time + REST_AFTER_WIN;
        }
        is_in_burst
    }

    fn has_progress_to_lose(&self) -> bool {
        let runner = &self.runner;
        !runner.options.direct && !runner.is_scripted() && !runner.playthrough.is_untouched()
    }

    fn handle_hotkey(&mut self, hotkey: Hotkey, key: Key, services: &mut Services) {
        match hotkey {
            Hotkey::Pause if self.runner.options.direct => self.is_cancelled = true,
            Hotkey::Pause => self.stop(LevelState::Paused(Menu::default()), services),
            Hotkey::About => self.open_about(services),
            Hotkey::DebugOverlay => self.shows_debug_overlay = !self.shows_debug_overlay,
            Hotkey::WholeMap => self.zoom.shows_whole_map = !self.zoom.shows_whole_map,
            Hotkey::ZoomIn => self.zoom.zoom_in(),
            Hotkey::ZoomOut => self.zoom.zoom_out(),
            Hotkey::FlipView | Hotkey::NextTileSize | Hotkey::Teach if self.runner.is_story() => {
                let advice = if services.game.info.menus.contains(&TitleMenu::Levels) {
                    "Open this one from Levels"
                } else {
                    "Play this one by itself"
                };
                services.notify(format_args!(
                    "That key is for trying out levels. {advice} to use it."
                ));
            }
            // Such a play has no menus, and must end as its keys say.
            Hotkey::Teach if self.runner.options.direct => {}
            Hotkey::Teach => self.open_teaching(services),
            // These change the play, so they are recorded like the hero's keys.
            Hotkey::FlipView | Hotkey::NextTileSize => self.send_to_level(key, true, services),
        }
    }

    /// While an input file plays the level, the user's keys are ignored.
    fn send_to_level(&mut self, key: Key, down: bool, services: &mut Services) {
        if !self.runner.is_scripted() {
            self.runner.key(key, down, services);
        }
    }

    pub(crate) fn update(&mut self, services: &mut Services) -> Next {
        if let LevelState::Teaching(teaching) = &mut self.state
            && let TeachStatus::Closed(taught) = teaching.update(&mut self.runner, services)
        {
            self.is_cancelled = teaching.is_quitting;
            self.last_taught = Some(taught);
            if self.restarts_after_teaching {
                self.runner.tap(RESTART_KEY, services);
            }
            self.state = LevelState::Running;
        }
        if !self.is_running() {
            return Next::Stay;
        }
        self.runner.run_until(services.now, services);
        if self.runner.is_won() && !self.runner.options.direct {
            self.win(services);
        } else if let Some(song) = self.runner.playthrough.song() {
            let song = song.to_owned();
            self.stop(LevelState::WaitingForSong, services);
            return Next::Push(rhythm::open_song(song, services));
        }
        Next::Stay
    }

    pub(crate) fn has_unsaved_work(&self) -> bool {
        matches!(&self.state, LevelState::Teaching(teaching) if teaching.has_unsaved_work())
    }

    pub(crate) fn closing(&mut self, services: &mut Services) {
        self.runner.save(services);
        if let LevelState::Teaching(teaching) = &mut self.state {
            teaching.closing(services);
        }
    }

    pub(crate) fn interrupted(&mut self, services: &mut Services) {
        if let LevelState::Teaching(teaching) = &mut self.state {
            teaching.interrupted();
        }
        if self.is_running() && !self.runner.options.direct {
            self.stop(LevelState::AutoPaused, services);
        }
    }

    pub(crate) fn resumed(&mut self, exit: SceneExit, services: &mut Services) {
        if matches!(self.state, LevelState::WaitingForSong) {
            let is_cleared = exit == SceneExit::Cleared;
            self.runner.playthrough.finish_song(is_cleared);
            self.state = LevelState::Running;
        }
        self.runner.start_music(services);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, services: &Services) -> Option<LevelRequest> {
        if let LevelState::Teaching(teaching) = &mut self.state {
            teaching.show(ui);
            return None;
        }
        self.draw_level(ui, services);
        let playthrough = &self.runner.playthrough;
        let view = LevelView {
            level: playthrough.level(),
            time: playthrough.attempt_time(),
            settings: &services.settings,
            pages: self.runner.pages.known,
            pages_found: self.runner.pages.found,
            is_for_players: services.files.is_packed() || self.runner.is_story(),
        };
        if matches!(self.state, LevelState::Running | LevelState::AutoPaused) {
            hud::draw(ui, view);
            if self.shows_debug_overlay {
                hud::draw_debug(ui, view.level, services.frame_time);
            }
        } else {
            // The level's speech bubbles would show through a menu.
            ui.frame.overlay.clear();
        }

        match &mut self.state {
            LevelState::Running => {
                ui.animate(Pace::Smooth);
                None
            }
            LevelState::AutoPaused => pause::show_auto_pause(ui),
            LevelState::Paused(menu) => pause::show(ui, menu, view.is_for_players),
            LevelState::AskingToRestart(menu) => pause::ask_to_restart(ui, menu),
            LevelState::About(screen) => screen.show(ui, view).then_some(LevelRequest::Resume),
            LevelState::Won(screen) => screen.show(ui),
            LevelState::WaitingForSong | LevelState::Teaching(_) => None,
        }
    }

    fn draw_level(&mut self, ui: &mut Ui, services: &Services) {
        let options = DrawOptions {
            camera: None,
            zoom: self.zoom.chosen,
            fit: self.zoom.shows_whole_map,
            shake: services.settings.screen_shake,
            debug: self.shows_debug_overlay,
            bindings: Some(&services.settings.bindings),
            labels: Some(&ui.theme.labels),
        };
        let camera = self.runner.playthrough.level_mut().draw(ui.frame, &options);
        self.zoom.on_screen = camera.zoom;
        let playthrough = &self.runner.playthrough;
        if services.settings.ghost
            && let Some(ghost) = &self.runner.ghost
            && let Some(pose) = ghost.pose(playthrough)
        {
            playthrough.level().draw_ghost(pose, camera, ui.frame);
        }
    }

    fn stop(&mut self, state: LevelState, services: &mut Services) {
        self.runner.pause(services);
        self.state = state;
    }

    fn open_about(&mut self, services: &mut Services) {
        let screen = AboutScreen::new(self.runner.playthrough.level());
        self.stop(LevelState::About(screen), services);
    }

    fn open_teaching(&mut self, services: &mut Services) {
        let teaching = Teaching::open(&self.runner, self.last_taught.take(), services.pointer);
        services.notices.clear();
        self.restarts_after_teaching = matches!(self.state, LevelState::Won(_));
        self.stop(LevelState::Teaching(Box::new(teaching)), services);
    }

    fn win(&mut self, services: &mut Services) {
        let playthrough = &self.runner.playthrough;
        let time = playthrough.attempt_time();
        let previous_best = records::best_time(playthrough, services);
        let is_saved = self.runner.options.flags.is_none()
            && !playthrough.caveats().contains(Caveats::UNSAVED);
        if is_saved {
            records::save_win(playthrough, services);
        }
        let time_counts = is_saved && playthrough.caveats().is_empty();
        if let Some(ghost) = &mut self.runner.ghost
            && time_counts
            && previous_best.is_none_or(|best| time < best)
        {
            ghost.keep(time);
        }
        let totals = playthrough.totals();
        let screen = LevelResultsScreen {
            time,
            previous_best,
            time_counts,
            medals: playthrough.start().plan.medals,
            pages: self.runner.pages.known,
            pages_found: self.runner.pages.found,
            coins: totals.coins,
            coins_in_level: totals.total_coins,
            deaths: totals.deaths,
            menu: Menu::default(),
        };
        self.exit = SceneExit::Cleared;
        self.ignores_play_until = services.now + REST_AFTER_WIN;
        self.stop(LevelState::Won(screen), services);
    }
}
