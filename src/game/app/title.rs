//! The title scene.

use std::path::Path;

use super::level_list::LevelListScene;
use super::options::OptionsScene;
use super::story::StoryScene;
use super::{Next, Scene, SceneExit, Services, TITLE_THEME, rhythm};
use crate::content::model::sound::Voices;
use crate::game::ui::screens::title::{Request, Title};
use crate::game::ui::toolkit::Ui;

/// The scene that the game starts with.
pub fn scene(services: &mut Services) -> Box<dyn Scene> {
    play_theme(services);
    Box::new(TitleScene(Title::default()))
}

pub(super) fn play_theme(services: &mut Services) {
    services.play_music(Path::new(TITLE_THEME), Voices::ALL);
}

struct TitleScene(Title);

impl Scene for TitleScene {
    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Next {
        match self.0.show(ui, !services.progress.cleared.is_empty()) {
            None => Next::Stay,
            Some(Request::Story) => StoryScene::open(services).map_or_else(
                |diagnostic| {
                    services.report(diagnostic);
                    Next::Stay
                },
                Next::push,
            ),
            Some(Request::Levels) => Next::push(LevelListScene::open(services)),
            Some(Request::Songs) => Next::Push(rhythm::song_select(services)),
            Some(Request::Options) => Next::push(OptionsScene::default()),
            Some(Request::Quit) => Next::Quit,
        }
    }

    fn resumed(&mut self, _: SceneExit, services: &mut Services) {
        play_theme(services);
    }
}
