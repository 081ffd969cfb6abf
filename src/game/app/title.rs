//! The title scene, from which the other scenes are opened.

use std::path::PathBuf;

use super::level_list::LevelListScene;
use super::options::GameOptionsScene;
use super::story::StoryScene;
use super::{Next, Scene, SceneExit, Services, rhythm};
use crate::content::model::game_info::TitleMenu;
use crate::game::ui::screens::title::{self, TitleRequest};
use crate::game::ui::toolkit::{Menu, Ui};

/// The scene that the game starts with.
pub fn scene(services: &mut Services) -> Box<dyn Scene> {
    let mut scene = TitleScene::default();
    scene.start_music(services);
    Box::new(scene)
}

#[derive(Default)]
struct TitleScene {
    menu: Menu,
    request: Option<TitleRequest>,
    /// The music that was started, which an edit of `game.toml` may change.
    music: Option<PathBuf>,
}

impl TitleScene {
    fn start_music(&mut self, services: &mut Services) {
        self.music = services.game.info.music.clone();
        services.play_menu_music();
    }
}

impl Scene for TitleScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            None => Next::Stay,
            Some(TitleRequest::Open(menu)) => open_menu(menu, services),
            Some(TitleRequest::Quit) => Next::Quit,
        }
    }

    fn update(&mut self, services: &mut Services) -> Next {
        if self.music != services.game.info.music {
            self.start_music(services);
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        self.request = title::show(ui, &mut self.menu, &services.progress);
    }

    fn resumed(&mut self, _: SceneExit, services: &mut Services) {
        self.start_music(services);
    }
}

fn open_menu(menu: TitleMenu, services: &mut Services) -> Next {
    match menu {
        TitleMenu::Story => Next::push(StoryScene::open(services)),
        TitleMenu::Levels => Next::push(LevelListScene::open(services)),
        TitleMenu::Songs => Next::Push(rhythm::song_select(services)),
        TitleMenu::Options => Next::push(GameOptionsScene::default()),
    }
}
