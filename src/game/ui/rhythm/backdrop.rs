//! The scrolling scenery behind a song.

use std::sync::Arc;

use crate::content::model::picture::Picture;
use crate::game::ui::toolkit::{Ui, colors};

/// The most rows of a backdrop's pixels that a window shows.
const VIEW_HEIGHT: f32 = 216.0;
/// How many pixels each layer scrolls in a second, back to front.
const SCROLL_SPEEDS: [f64; 3] = [1.0, 2.5, 5.0];

/// Parallax layers that repeat sideways, back to front.
#[derive(Clone, Debug, Default)]
pub(crate) struct Backdrop(pub Vec<Arc<Picture>>);

impl Backdrop {
    /// Fills the frame's world with the backdrop as it is `seconds` into a song.
    pub(super) fn draw(&self, ui: &mut Ui, seconds: f64) {
        ui.frame.background = colors::NIGHT;
        ui.frame.world_scale = (ui.frame.size.y as f32 / VIEW_HEIGHT).ceil().max(1.0);
        for (layer, speed) in self.0.iter().zip(SCROLL_SPEEDS) {
            let scroll = (seconds * speed) as i32;
            let width = layer.size().x.max(1);
            ui.repeat_across_world(layer, -scroll.rem_euclid(width));
        }
    }
}
