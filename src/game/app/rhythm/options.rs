//! The scene of the rhythm mode's options. It saves each change at once.

use std::path::Path;

use super::calibration::CalibrationScene;
use crate::content::library::{Watch, songs};
use crate::content::model::input::KeyEvent;
use crate::game::app::{Next, Scene, Services};
use crate::game::ui::rhythm::options::{RhythmOptionsRequest, RhythmOptionsScreen};
use crate::game::ui::toolkit::Ui;

const USUAL_LANES: usize = 4;

pub(crate) struct RhythmOptionsScene {
    screen: RhythmOptionsScreen,
    request: Option<RhythmOptionsRequest>,
    /// Watches the skins, so that the preview shows a picture as soon as it is saved. The first update starts it.
    skin_watch: Option<Watch>,
}

impl RhythmOptionsScene {
    /// It first shows the keys for the `lanes` of the current chart, if there is one.
    pub(crate) fn new(lanes: Option<usize>) -> Self {
        Self {
            screen: RhythmOptionsScreen::new(lanes.unwrap_or(USUAL_LANES)),
            request: None,
            skin_watch: None,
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

    fn update(&mut self, services: &mut Services) -> Next {
        if self.skin_watch.as_ref().is_none_or(Watch::changed) {
            self.screen.skin_names = songs::skin_names(&*services.files);
            services.skin.mark_changed();
        }
        if self.skin_watch.is_none() {
            self.skin_watch = Some(services.watch_tree(Path::new(songs::SKIN_FOLDER)));
        }
        Next::Stay
    }

    fn show(&mut self, ui: &mut Ui, services: &Services) {
        self.request = self.screen.show(ui, &services.rhythm.preferences);
    }
}
