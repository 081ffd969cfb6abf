//! The level scene: it loads a level, plays it, and reloads it when its files change.

use super::active::ActiveLevel;
use super::reload::Reloader;
use super::report;
use super::runner::{LevelRunner, StoryVisit};
use crate::base::Result;
use crate::content::model::input::KeyEvent;
use crate::game::app::{Next, PlayOptions, PlayReport, Scene, SceneExit, Services};
use crate::game::playthrough::LevelChoice;
use crate::game::ui::notices::draw_reload_error;
use crate::game::ui::screens::loading;
use crate::game::ui::screens::pause::LevelRequest;
use crate::game::ui::toolkit::Ui;

/// The lower edge of the message about a failed reload, in UI pixels.
const RELOAD_ERROR_BOTTOM: f32 = 96.0;

enum LoadState {
    /// No version of the level has been read yet.
    Loading(LevelChoice),
    Loaded(Box<ActiveLevel>),
}

/// Plays a level.
pub struct LevelScene {
    state: LoadState,
    reloader: Reloader,
    request: Option<LevelRequest>,
    /// None unless it is a stop of the story.
    visit: Option<StoryVisit>,
}

impl LevelScene {
    /// Loads the level in the background. If it is broken, the scene says why and waits for it to be saved again.
    pub fn open(choice: LevelChoice, services: &Services) -> Self {
        Self {
            reloader: Reloader::loading(&choice, services),
            state: LoadState::Loading(choice),
            request: None,
            visit: None,
        }
    }

    /// [`Self::open`] for a stop of the story.
    pub(crate) fn open_in_story(
        choice: LevelChoice,
        visit: StoryVisit,
        services: &Services,
    ) -> Self {
        Self {
            visit: Some(visit),
            ..Self::open(choice, services)
        }
    }

    /// Loads the level before it returns.
    pub fn open_now(
        choice: LevelChoice,
        options: PlayOptions,
        services: &mut Services,
    ) -> Result<Self> {
        let room = services.level_loader().read(choice)?;
        let runner = LevelRunner::new(room, options, None, services);
        let level = ActiveLevel::new(runner);
        Ok(Self {
            state: LoadState::Loaded(Box::new(level)),
            reloader: Reloader::default(),
            request: None,
            visit: None,
        })
    }

    fn level(&self) -> Option<&ActiveLevel> {
        match &self.state {
            LoadState::Loading(_) => None,
            LoadState::Loaded(level) => Some(level),
        }
    }

    fn level_mut(&mut self) -> Option<&mut ActiveLevel> {
        match &mut self.state {
            LoadState::Loading(_) => None,
            LoadState::Loaded(level) => Some(level),
        }
    }

    /// Starts the level when it has been read, and swaps in each later version of it.
    fn poll_reloader(&mut self, services: &mut Services) {
        match &mut self.state {
            LoadState::Loading(choice) => {
                if let Some(room) = self.reloader.poll(choice, None, services) {
                    let runner =
                        LevelRunner::new(room, PlayOptions::default(), self.visit, services);
                    self.state = LoadState::Loaded(Box::new(ActiveLevel::new(runner)));
                }
            }
            LoadState::Loaded(level) => {
                let current = level.runner.playthrough.room();
                if let Some(room) = self.reloader.poll(&current.choice, Some(current), services) {
                    level.runner.reload(room, services);
                }
            }
        }
    }
}

impl Scene for LevelScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        let Some(request) = self.request.take() else {
            return Next::Stay;
        };
        match self.level_mut() {
            Some(level) => level.handle_request(request, services),
            // Leaving is all that the loading screen offers.
            None => Next::LEAVE,
        }
    }

    fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        match self.level_mut() {
            Some(level) => level.handle_key(event, services),
            None => false,
        }
    }

    fn update(&mut self, services: &mut Services) -> Next {
        self.poll_reloader(services);
        match self.level_mut() {
            Some(level) => level.update(services),
            None => Next::Stay,
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let LoadState::Loaded(level) = &mut self.state else {
            let wants_to_leave = match &self.reloader.error {
                Some(error) => loading::show_error(ui, "This level cannot be read", error),
                None => loading::show(ui),
            };
            self.request = wants_to_leave.then_some(LevelRequest::Leave);
            return;
        };
        self.request = level.show(ui, services);
        if let Some(error) = &self.reloader.error {
            draw_reload_error(ui, error, RELOAD_ERROR_BOTTOM);
        }
    }

    fn interrupted(&mut self, services: &mut Services) {
        if let Some(level) = self.level_mut() {
            level.interrupted(services);
        }
    }

    fn closing(&mut self, services: &mut Services) {
        if let Some(level) = self.level_mut() {
            level.closing(services);
        }
    }

    fn has_unsaved_work(&self) -> bool {
        self.level().is_some_and(ActiveLevel::has_unsaved_work)
    }

    fn resumed(&mut self, exit: SceneExit, services: &mut Services) {
        if let Some(level) = self.level_mut() {
            level.resumed(exit, services);
        }
    }

    fn is_over(&self) -> bool {
        self.level().is_some_and(ActiveLevel::is_over)
    }

    fn report(&self) -> Option<PlayReport> {
        let runner = &self.level()?.runner;
        Some(report::report(
            &runner.playthrough,
            runner.options.flags.clone(),
        ))
    }

    fn check_recording(&self) -> Result<()> {
        match self.level() {
            Some(level) => level.runner.check_recording(),
            None => Ok(()),
        }
    }
}
