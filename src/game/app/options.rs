//! The options scene, which saves what its screen changes.

use super::{Next, Scene, Services, rhythm};
use crate::game::ui::screens::options::{OptionsRequest, OptionsScreen};
use crate::game::ui::toolkit::Ui;

#[derive(Default)]
pub(crate) struct GameOptionsScene {
    screen: OptionsScreen,
    request: Option<OptionsRequest>,
}

impl Scene for GameOptionsScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            None => Next::Stay,
            Some(OptionsRequest::Change(change)) => {
                let settings = &mut services.settings;
                settings.change(move |settings| change.apply(settings));
                Next::Stay
            }
            Some(OptionsRequest::Rhythm) => Next::Push(rhythm::options(services)),
            Some(OptionsRequest::Back) => Next::LEAVE,
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        self.request = self.screen.show(ui, &services.settings);
    }
}
