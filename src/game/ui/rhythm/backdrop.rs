//! What is behind a song: its own picture, or scrolling scenery.

use std::sync::Arc;

use crate::base::{Color, PixelRect, Rect, Vec2};
use crate::content::model::chart::{FieldSettings, PercentRange};
use crate::content::model::picture::Picture;
use crate::engine::render::Quad;
use crate::game::ui::toolkit::{Ui, colors};

/// The most rows of a backdrop's pixels that a window shows.
const VIEW_HEIGHT: f32 = 216.0;
/// How many pixels each layer scrolls in a second, back to front.
const SCROLL_SPEEDS: [f64; 3] = [1.0, 2.5, 5.0];

/// The pictures that can be shown behind a song.
#[derive(Clone, Debug, Default)]
pub(crate) struct Backdrop {
    /// Parallax layers that repeat sideways, back to front.
    layers: Vec<Arc<Picture>>,
    /// The song's own picture.
    picture: Option<Arc<Picture>>,
}

impl Backdrop {
    /// The scenery that these `layers` make.
    pub(crate) fn new(layers: Vec<Arc<Picture>>) -> Self {
        Self {
            layers,
            picture: None,
        }
    }

    /// The same with the song's own `picture`.
    pub(crate) fn with_picture(self, picture: Option<Picture>) -> Self {
        Self {
            picture: picture.map(Arc::new),
            ..self
        }
    }

    /// Draws what the player wants behind the notes. Returns whether that is the scenery.
    pub(super) fn draw_dimmed(&self, ui: &mut Ui, seconds: f64, settings: &FieldSettings) -> bool {
        let dim = PercentRange::BACKGROUND_DIM.fraction(settings.background_dim);
        if dim >= 1.0 {
            ui.frame.background = colors::INK;
            return false;
        }
        if settings.song_background
            && let Some(picture) = &self.picture
        {
            cover_window(ui, picture, Color::WHITE.mixed(Color::BLACK, dim));
            return false;
        }
        self.draw(ui, seconds);
        ui.dim_world(dim);
        true
    }

    /// Fills the frame's world with the scenery as it is `seconds` into a song.
    pub(super) fn draw(&self, ui: &mut Ui, seconds: f64) {
        ui.frame.background = colors::NIGHT;
        ui.frame.world_scale = (ui.frame.size.y as f32 / VIEW_HEIGHT).ceil().max(1.0);
        for (layer, speed) in self.layers.iter().zip(SCROLL_SPEEDS) {
            let scroll = (seconds * speed) as i32;
            let width = layer.size().x.max(1);
            ui.repeat_across_world(layer, -scroll.rem_euclid(width));
        }
    }
}

/// Fills the window with the middle of `picture`. It goes in the overlay, which has the window's own resolution.
fn cover_window(ui: &mut Ui, picture: &Arc<Picture>, color: Color) {
    let window = ui.frame.size.as_vec2().max(Vec2::ONE);
    let scale = (picture.size().as_vec2() / window).min_element();
    let size = (window * scale).as_ivec2().min(picture.size());
    let source = PixelRect::at((picture.size() - size) / 2, size);
    let quad = Quad::new(picture, source, Rect::at(Vec2::ZERO, window));
    ui.frame.overlay.push(quad.colored(color));
}
