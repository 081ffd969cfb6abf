//! A loaded level, and which of its menus is open.

use super::controls::{Tool, in_default_keys};
use super::records;
use super::runner::LevelRunner;
use crate::content::model::input::KeyEvent;
use crate::game::DrawOptions;
use crate::game::app::options::GameOptionsScene;
use crate::game::app::{Next, SceneExit, Services, rhythm};
use crate::game::playthrough::RESTART_KEY;
use crate::game::ui::screens::about;
use crate::game::ui::screens::hud::{self, LevelView};
use crate::game::ui::screens::pause::{self, LevelPauseRequest};
use crate::game::ui::screens::results::{LevelResultsRequest, LevelResultsScreen};
use crate::game::ui::toolkit::{List, Menu, Pace, Ui};

const ZOOMS: [f32; 17] = [
    0.03125, 0.0625, 0.125, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 10.0, 12.0, 16.0,
    24.0,
];

enum Over {
    Nothing,
    /// Stopped with no menu in the way: a designer who has turned to Tiled wants to see each save.
    Away,
    Pause(Menu),
    About(Vec<(String, bool)>, List),
    Results(LevelResultsScreen),
    /// The song of a bell, in the scene above.
    Song,
}

pub struct Running {
    pub runner: LevelRunner,
    /// Whether it is a stop of the story, which must be won as it was made.
    is_story: bool,
    over: Over,
    request: Option<LevelPauseRequest>,
    zoom: Option<f32>,
    zoom_shown: f32,
    fits_map: bool,
    shows_debug: bool,
    has_won: bool,
    is_cancelled: bool,
}

impl Running {
    pub fn new(runner: LevelRunner, is_story: bool) -> Box<Self> {
        let zoom = runner.options.zoom;
        Box::new(Self {
            runner,
            is_story,
            over: Over::Nothing,
            request: None,
            zoom,
            zoom_shown: 1.0,
            fits_map: false,
            shows_debug: false,
            has_won: false,
            is_cancelled: false,
        })
    }

    pub fn is_over(&self) -> bool {
        self.is_cancelled
            || self.runner.is_out_of_time()
            || self.runner.options.direct && self.runner.has_ended()
    }

    pub fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        if matches!(self.over, Over::Away) && event.down {
            self.over = Over::Nothing;
        }
        if !matches!(self.over, Over::Nothing) {
            return false;
        }
        let Some(key) = in_default_keys(event.key, &services.settings.bindings) else {
            return true;
        };
        self.runner.run(event.time, services);
        match Tool::of(key).filter(|_| event.down) {
            Some(Tool::Pause) if self.runner.options.direct => self.is_cancelled = true,
            Some(Tool::Pause) => self.open(Over::Pause(Menu::default()), services),
            Some(Tool::About) => self.open_about(services),
            Some(Tool::Debug) => self.shows_debug ^= true,
            Some(Tool::Fit) => self.fits_map ^= true,
            Some(Tool::ZoomIn) => {
                self.zoom_to(ZOOMS.into_iter().find(|zoom| *zoom > self.zoom_shown))
            }
            Some(Tool::ZoomOut) => {
                self.zoom_to(ZOOMS.into_iter().rfind(|zoom| *zoom < self.zoom_shown))
            }
            Some(Tool::FlipView | Tool::NextTileSize) if self.is_story => {
                services.notify(
                    "That key is for trying out levels. Open this one from Levels to use it.",
                );
            }
            _ if self.runner.is_scripted() => {}
            _ => self.runner.key(key, event.down, services),
        }
        true
    }

    pub fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            None => {}
            Some(LevelPauseRequest::Resume) => self.over = Over::Nothing,
            Some(LevelPauseRequest::Restart) => self.restart(services),
            Some(LevelPauseRequest::About) => self.open_about(services),
            Some(LevelPauseRequest::Options) => return Next::push(GameOptionsScene::default()),
            Some(LevelPauseRequest::Leave) => return self.leave(),
        }
        Next::Stay
    }

    pub fn update(&mut self, services: &mut Services) -> Next {
        if matches!(self.over, Over::Nothing) {
            self.runner.run(services.now, services);
            if self.runner.has_ended() && !self.runner.options.direct {
                self.win(services);
            } else if let Some(song) = self.runner.playthrough.song() {
                let song = song.to_owned();
                self.open(Over::Song, services);
                return Next::Push(rhythm::open_song(song, services));
            }
        }
        Next::Stay
    }

    pub fn interrupted(&mut self, services: &mut Services) {
        if matches!(self.over, Over::Nothing) && !self.runner.options.direct {
            self.open(Over::Away, services);
        }
    }

    pub fn resumed(&mut self, outcome: SceneExit, services: &mut Services) {
        if matches!(self.over, Over::Song) {
            self.runner
                .playthrough
                .finish_song(outcome == SceneExit::Cleared);
            self.over = Over::Nothing;
        }
        self.runner.start_music(services);
    }

    pub fn show(&mut self, ui: &mut Ui, services: &Services) {
        let playthrough = &mut self.runner.playthrough;
        let settings = &*services.settings;
        let options = DrawOptions {
            zoom: self.zoom,
            fit: self.fits_map,
            shake: settings.screen_shake,
            debug: self.shows_debug,
            bindings: Some(&settings.bindings),
            labels: Some(&ui.theme.labels),
        };
        self.zoom_shown = playthrough.level_mut().draw(ui.frame, &options).zoom;
        let level = playthrough.level();
        let coins = playthrough.totals().coins;
        let view = LevelView {
            level,
            plan: level.plan(),
            coins,
            time: playthrough.attempt_time(),
            settings,
        };
        if matches!(self.over, Over::Nothing | Over::Away) {
            hud::show(ui, view);
            if self.shows_debug {
                hud::show_debug(ui, view, services.frame_work);
            }
        } else {
            ui.frame.overlay.clear();
        }
        self.request = match &mut self.over {
            Over::Nothing => {
                ui.animate(Pace::Smooth);
                None
            }
            Over::Away => pause::show_away(ui).then_some(LevelPauseRequest::Resume),
            Over::Song => None,
            Over::About(notes, list) => {
                about::show(ui, view, notes, list).then_some(LevelPauseRequest::Resume)
            }
            Over::Pause(menu) => pause::show(ui, menu),
            Over::Results(screen) => match screen.show(ui) {
                None => None,
                Some(LevelResultsRequest::Again) => Some(LevelPauseRequest::Restart),
                Some(LevelResultsRequest::Continue) => Some(LevelPauseRequest::Leave),
            },
        };
    }

    fn open(&mut self, over: Over, services: &mut Services) {
        self.runner.pause(services);
        self.over = over;
    }

    fn open_about(&mut self, services: &mut Services) {
        let level = self.runner.playthrough.level();
        let diagnostics = level
            .diagnostics()
            .map(|diagnostic| (diagnostic.to_string(), true));
        let notes = diagnostics
            .chain(
                level
                    .plan()
                    .guesses
                    .iter()
                    .map(|guess| (guess.to_string(), false)),
            )
            .collect();
        self.open(Over::About(notes, List::default()), services);
    }

    fn zoom_to(&mut self, zoom: Option<f32>) {
        (self.zoom, self.fits_map) = (zoom.or(self.zoom), false);
        self.zoom_shown = self.zoom.unwrap_or(self.zoom_shown);
    }

    fn restart(&mut self, services: &mut Services) {
        self.runner.key(RESTART_KEY, true, services);
        self.runner.key(RESTART_KEY, false, services);
        self.over = Over::Nothing;
    }

    fn leave(&self) -> Next {
        Next::Back(if self.has_won {
            SceneExit::Cleared
        } else {
            SceneExit::Left
        })
    }

    fn win(&mut self, services: &mut Services) {
        let playthrough = &self.runner.playthrough;
        let best_before = records::add_win(playthrough, services);
        let totals = playthrough.totals();
        let results = LevelResultsScreen {
            time: playthrough.attempt_time(),
            best_before: best_before.and_then(|record| record.time),
            deaths: totals.deaths,
            menu: Menu::default(),
            is_timed: playthrough.caveats().is_empty(),
            coins: totals.coins,
            coins_in_level: totals.total_coins,
        };
        self.has_won = true;
        self.open(Over::Results(results), services);
    }
}
