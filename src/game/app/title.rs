//! The title scene, from which the other scenes are opened.

use super::level_list::LevelListScene;
use super::options::GameOptionsScene;
use super::story::StoryScene;
use super::{Next, Scene, SceneExit, Services, rhythm};
use crate::game::ui::screens::title::{self, TitleRequest};
use crate::game::ui::toolkit::{Menu, Ui};

/// The scene that the game starts with.
pub fn scene(services: &mut Services) -> Box<dyn Scene> {
    services.play_title_theme();
    Box::new(TitleScene::default())
}

#[derive(Default)]
struct TitleScene {
    menu: Menu,
    request: Option<TitleRequest>,
}

impl Scene for TitleScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            None => Next::Stay,
            Some(TitleRequest::Story) => open_story(services),
            Some(TitleRequest::Levels) => Next::push(LevelListScene::open(services)),
            Some(TitleRequest::Songs) => Next::Push(rhythm::song_select(services)),
            Some(TitleRequest::Options) => Next::push(GameOptionsScene::default()),
            Some(TitleRequest::Quit) => Next::Quit,
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        let has_begun_story = !services.progress.cleared.is_empty();
        self.request = title::show(ui, &mut self.menu, has_begun_story);
    }

    fn resumed(&mut self, _: SceneExit, services: &mut Services) {
        services.play_title_theme();
    }
}

fn open_story(services: &mut Services) -> Next {
    match StoryScene::open(services) {
        Ok(scene) => Next::push(scene),
        Err(error) => {
            services.show_diagnostic(error);
            Next::Stay
        }
    }
}
