//! A level that has been loaded: whether it is running or why it has stopped, and the keys that change that.

use super::keys::{Hotkey, is_designer_key, to_default_key};
use super::records;
use super::runner::LevelRunner;
use super::zoom::ZoomControl;
use crate::content::model::game_info::TitleMenu;
use crate::content::model::input::{Key, KeyEvent};
use crate::engine::main_loop::Pace;
use crate::game::DrawOptions;
use crate::game::app::options::GameOptionsScene;
use crate::game::app::{Next, SceneExit, Services, rhythm};
use crate::game::ui::screens::about::AboutScreen;
use crate::game::ui::screens::hud::{self, LevelView};
use crate::game::ui::screens::pause::{self, LevelRequest};
use crate::game::ui::screens::results::LevelResultsScreen;
use crate::game::ui::toolkit::{Menu, Ui};

enum LevelState {
    Running,
    /// Stopped by an interruption. No menu is in the way, since a designer who has turned to Tiled
    /// wants to see each save.
    AutoPaused,
    Paused(Menu),
    About(AboutScreen),
    Won(LevelResultsScreen),
    /// Stopped while the scene above plays the song of a bell.
    WaitingForSong,
}

pub(crate) struct ActiveLevel {
    pub runner: LevelRunner,
    state: LevelState,
    /// Whether it is a stop of the story, which must be won as it was made.
    is_story: bool,
    zoom: ZoomControl,
    shows_debug_overlay: bool,
    /// How the scene will end. One win is enough, even if the player then starts again and gives up.
    exit: SceneExit,
    /// Whether the player has ended a play from the command line.
    is_cancelled: bool,
}

impl ActiveLevel {
    pub(crate) fn new(runner: LevelRunner, is_story: bool) -> Self {
        Self {
            zoom: ZoomControl::new(runner.options.zoom),
            runner,
            state: LevelState::Running,
            is_story,
            shows_debug_overlay: false,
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
                self.runner.restart(services);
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
        if !self.is_running() {
            return false;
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
        } else {
            self.send_to_level(key, event.down, services);
        }
        true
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
            Hotkey::FlipView | Hotkey::NextTileSize if self.is_story => {
                let advice = if services.game.info.menus.contains(&TitleMenu::Levels) {
                    "Open this one from Levels"
                } else {
                    "Play this one by itself"
                };
                services.notify(format_args!(
                    "That key is for trying out levels. {advice} to use it."
                ));
            }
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

    pub(crate) fn interrupted(&mut self, services: &mut Services) {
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
        self.draw_level(ui, services);
        let playthrough = &self.runner.playthrough;
        let view = LevelView {
            level: playthrough.level(),
            time: playthrough.attempt_time(),
            settings: &services.settings,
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
            LevelState::Paused(menu) => pause::show(ui, menu),
            LevelState::About(screen) => screen.show(ui, view).then_some(LevelRequest::Resume),
            LevelState::Won(screen) => screen.show(ui),
            LevelState::WaitingForSong => None,
        }
    }

    fn draw_level(&mut self, ui: &mut Ui, services: &Services) {
        let options = DrawOptions {
            zoom: self.zoom.chosen,
            fit: self.zoom.shows_whole_map,
            shake: services.settings.screen_shake,
            debug: self.shows_debug_overlay,
            bindings: Some(&services.settings.bindings),
            labels: Some(&ui.theme.labels),
        };
        let camera = self.runner.playthrough.level_mut().draw(ui.frame, &options);
        self.zoom.on_screen = camera.zoom;
    }

    fn stop(&mut self, state: LevelState, services: &mut Services) {
        self.runner.pause(services);
        self.state = state;
    }

    fn open_about(&mut self, services: &mut Services) {
        let screen = AboutScreen::new(self.runner.playthrough.level());
        self.stop(LevelState::About(screen), services);
    }

    fn win(&mut self, services: &mut Services) {
        let playthrough = &self.runner.playthrough;
        let previous_record = records::record_before_win(playthrough, services);
        if self.runner.options.flags.is_none() {
            records::save_win(playthrough, services);
        }
        let totals = playthrough.totals();
        let screen = LevelResultsScreen {
            time: playthrough.attempt_time(),
            previous_best: previous_record.and_then(|record| record.time),
            time_counts: playthrough.caveats().is_empty() && self.runner.options.flags.is_none(),
            coins: totals.coins,
            coins_in_level: totals.total_coins,
            deaths: totals.deaths,
            menu: Menu::default(),
        };
        self.exit = SceneExit::Cleared;
        self.stop(LevelState::Won(screen), services);
    }
}
