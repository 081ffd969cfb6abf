//! Saves what the options screen changes.

use super::{Next, Scene, Services, rhythm};
use crate::game::ui::screens::options::{Options, Request};
use crate::game::ui::toolkit::Ui;

#[derive(Default)]
pub struct OptionsScene(Options);

impl Scene for OptionsScene {
    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Next {
        match self.0.show(ui, &services.settings) {
            None => {}
            Some(Request::Change(change)) => services
                .settings
                .change(move |settings| change.apply(settings)),
            Some(Request::Rhythm) => return Next::Push(rhythm::options(services)),
            Some(Request::Back) => return Next::LEAVE,
        }
        Next::Stay
    }
}
