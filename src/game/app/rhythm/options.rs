//! Saves what the options screen changes.

use super::calibration::CalibrationScene;
use crate::content::model::input::KeyEvent;
use crate::game::app::{Next, Scene, Services};
use crate::game::ui::rhythm::options::{Change, Options, Request};
use crate::game::ui::toolkit::Ui;

pub struct OptionsScene(Options);

impl OptionsScene {
    pub fn new(lanes: usize) -> Self {
        Self(Options::new(lanes))
    }
}

fn save(change: Change, services: &mut Services) {
    services
        .rhythm
        .preferences
        .change(move |preferences| change.apply(preferences));
}

impl Scene for OptionsScene {
    fn key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        let is_wanted = event.down && self.0.is_binding();
        if let Some(change) = is_wanted.then(|| self.0.bind(event.key)).flatten() {
            save(change, services);
        }
        is_wanted
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Next {
        match self.0.show(ui, &services.rhythm.preferences) {
            Some(Request::Change(change)) => save(change, services),
            Some(Request::Calibrate) => return Next::push(CalibrationScene::new()),
            Some(Request::Back) => return Next::LEAVE,
            None => {}
        }
        Next::Stay
    }
}
