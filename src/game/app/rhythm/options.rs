//! Saves what the options screen changes.

use super::calibration::CalibrationScene;
use crate::content::model::input::KeyEvent;
use crate::game::app::{Next, Scene, Services};
use crate::game::ui::rhythm::options::{
    PreferenceChange, RhythmOptionsRequest, RhythmOptionsScreen,
};
use crate::game::ui::toolkit::Ui;

pub struct OptionsScene {
    screen: RhythmOptionsScreen,
    request: Option<RhythmOptionsRequest>,
}

impl OptionsScene {
    pub fn new(lanes: usize) -> Self {
        Self {
            screen: RhythmOptionsScreen::new(lanes),
            request: None,
        }
    }
}

fn save(change: PreferenceChange, services: &mut Services) {
    services
        .rhythm
        .preferences
        .change(move |preferences| change.apply(preferences));
}

impl Scene for OptionsScene {
    fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        let is_wanted = event.down && self.screen.is_binding();
        if let Some(change) = is_wanted.then(|| self.screen.bind(event.key)).flatten() {
            save(change, services);
        }
        is_wanted
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        self.request = self.screen.show(ui, &services.rhythm.preferences);
    }

    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            Some(RhythmOptionsRequest::Change(change)) => save(change, services),
            Some(RhythmOptionsRequest::Calibrate) => return Next::push(CalibrationScene::new()),
            Some(RhythmOptionsRequest::Back) => return Next::LEAVE,
            None => {}
        }
        Next::Stay
    }
}
