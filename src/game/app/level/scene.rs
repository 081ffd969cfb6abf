//! The level scene: loading, then play with its menus over it.

use super::reload::Reloader;
use super::runner::{self, LevelRunner};
use super::running::Running;
use crate::base::Result;
use crate::content::model::input::KeyEvent;
use crate::content::model::sound::Voices;
use crate::game::app::{Next, PlayOptions, PlayReport, Scene, SceneExit, Services};
use crate::game::playthrough::{LevelChoice, Pacing, Playthrough};
use crate::game::ui::notices::banner;
use crate::game::ui::screens::loading;
use crate::game::ui::toolkit::{Density, Ui, colors};

/// Plays a level.
pub struct LevelScene {
    reloader: Reloader,
    stage: Stage,
    /// For a stop of the story: the voices that have been won back.
    story_voices: Option<Voices>,
    wants_to_leave: bool,
}

enum Stage {
    Loading(LevelChoice),
    Running(Box<Running>),
}

impl LevelScene {
    /// Loads the level in the background. If it is broken, the scene says why and waits for a better save.
    pub fn open(choice: LevelChoice, services: &mut Services) -> Self {
        let mut reloader = Reloader::default();
        reloader.start(&choice, services);
        Self {
            reloader,
            stage: Stage::Loading(choice),
            story_voices: None,
            wants_to_leave: false,
        }
    }

    /// [`Self::open`] for a stop of the story, whose music has only these `voices`.
    pub fn open_in_story(choice: LevelChoice, voices: Voices, services: &mut Services) -> Self {
        Self {
            story_voices: Some(voices),
            ..Self::open(choice, services)
        }
    }

    /// Loads the level before it returns.
    pub fn open_now(
        choice: LevelChoice,
        options: PlayOptions,
        services: &mut Services,
    ) -> Result<Self> {
        let loader = services.level_loader();
        let room = loader.read(choice)?;
        let playthrough = Playthrough::new(loader, room, runner::pacing(&options));
        let runner = LevelRunner::new(playthrough, options, Voices::ALL, services);
        let stage = Stage::Running(Running::new(runner, false));
        Ok(Self {
            reloader: Reloader::default(),
            stage,
            story_voices: None,
            wants_to_leave: false,
        })
    }
}

impl Scene for LevelScene {
    fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        let Stage::Running(running) = &mut self.stage else {
            return false;
        };
        running.handle_key(event, services)
    }

    fn handle_request(&mut self, services: &mut Services) -> Next {
        if std::mem::take(&mut self.wants_to_leave) {
            return Next::LEAVE;
        }
        match &mut self.stage {
            Stage::Loading(_) => Next::Stay,
            Stage::Running(running) => running.handle_request(services),
        }
    }

    fn update(&mut self, services: &mut Services) -> Next {
        match &mut self.stage {
            Stage::Loading(choice) => {
                if let Some(room) = self.reloader.poll(choice, None, services) {
                    let playthrough = Playthrough::new(services.level_loader(), room, Pacing::Live);
                    let voices = self.story_voices.unwrap_or(Voices::ALL);
                    let runner =
                        LevelRunner::new(playthrough, PlayOptions::default(), voices, services);
                    self.stage = Stage::Running(Running::new(runner, self.story_voices.is_some()));
                }
            }
            Stage::Running(running) => {
                let shown = running.runner.playthrough.room();
                if let Some(room) = self.reloader.poll(&shown.choice, Some(shown), services) {
                    running.runner.reload(room, services);
                }
            }
        }
        match &mut self.stage {
            Stage::Loading(_) => Next::Stay,
            Stage::Running(running) => running.update(services),
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        match (&mut self.stage, &self.reloader.error) {
            (Stage::Running(running), diagnostic) => {
                running.show(ui, services);
                if let Some(diagnostic) = diagnostic {
                    ui.set_density(Density::Fine);
                    banner(
                        ui,
                        format_args!("{diagnostic}\nThis is the last version that could be read."),
                        colors::BAD,
                        96.0,
                    );
                }
            }
            (Stage::Loading(..), diagnostic) => {
                self.wants_to_leave = match diagnostic {
                    Some(error) => loading::show_error(ui, "This level cannot be read", error),
                    None => loading::show(ui),
                };
            }
        }
    }

    fn interrupted(&mut self, services: &mut Services) {
        if let Stage::Running(running) = &mut self.stage {
            running.interrupted(services);
        }
    }

    fn resumed(&mut self, outcome: SceneExit, services: &mut Services) {
        if let Stage::Running(running) = &mut self.stage {
            running.resumed(outcome, services);
        }
    }

    fn is_over(&self) -> bool {
        matches!(&self.stage, Stage::Running(running) if running.is_over())
    }

    fn report(&self) -> Option<PlayReport> {
        match &self.stage {
            Stage::Running(running) => Some(running.runner.report()),
            Stage::Loading(..) => None,
        }
    }

    fn check_recording(&self) -> Result<()> {
        match &self.stage {
            Stage::Running(running) => running.runner.check_recording(),
            Stage::Loading(..) => Ok(()),
        }
    }
}
