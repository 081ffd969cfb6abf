//! The scene of the rhythm mode's options. It saves each change at once.

use super::calibration::CalibrationScene;
use crate::content::model::input::KeyEvent;
use crate::game::app::{Next, Scene, Services};
use crate::game::ui::rhythm::options::{RhythmOptionsRequest, RhythmOptionsScreen};
use crate::game::ui::toolkit::Ui;

const USUAL_LANES: usize = 4;

pub(crate) struct RhythmOptionsScene {
    screen: RhythmOptionsScreen,
    request: Option<RhythmOptionsRequest>,
}

impl RhythmOptionsScene {
    /// It first shows the keys for the `lanes` of the current chart, if there is one.
    pub(crate) fn new(lanes: Option<usize>) -> Self {
        Self {
            screen: RhythmOptionsScreen::new(lanes.unwrap_or(USUAL_LANES)),
            request: None,
        }
    }
}

impl Scene for RhythmOptionsScene {
    fn handle_request(&mut self, services: &mut Services) -> Next {
        match self.request.take() {
            Some(RhythmOptionsRequest::Change(change)) => {
                services.rhythm.preferences.change(change);
                Next::Stay
            }
            Some(RhythmOptionsRequest::Calibrate) => Next::push(CalibrationScene::new()),
            Some(RhythmOptionsRequest::Back) => Next::LEAVE,
            None => Next::Stay,
        }
    }

    fn handle_key(&mut self, event: KeyEvent, services: &mut Services) -> bool {
        if !event.down || !self.screen.is_binding() {
            return false;
        }
        if let Some(change) = self.screen.bind(event.key) {
            services.rhythm.preferences.change(change);
        }
        true
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        self.request = self.screen.show(ui, &services.rhythm.preferences);
    }
}
