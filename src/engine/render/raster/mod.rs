//! Our own blitter. It draws what `render` exports, the world in every window, and all of a window with no GPU.

mod blend_modes;
mod canvas;
mod placement;
mod rows;

pub use canvas::Canvas;

use super::{Frame, Quad};
use crate::base::IVec2;
use crate::content::model::picture::Picture;

/// Turns frames into pixels. It keeps the world's canvas between frames, so a steady frame allocates nothing.
#[derive(Debug)]
pub struct Rasteriser {
    world: Picture,
}

impl Default for Rasteriser {
    fn default() -> Self {
        Self {
            world: Picture::new(IVec2::ZERO),
        }
    }
}

impl Rasteriser {
    /// Draws the whole frame on a target of the frame's size.
    pub fn draw(&mut self, frame: &Frame, target: &mut Canvas) {
        if frame.world_scale == 1.0 || frame.world.is_empty() {
            Self::draw_world(frame, target);
        } else {
            if self.world.size() != frame.canvas_size() {
                self.world = Picture::new(frame.canvas_size());
            }
            Self::draw_world(frame, &mut Canvas::new(&mut self.world));
            // Marked opaque so that it replaces the target's pixels, whatever the background's alpha.
            target.draw(&Quad {
                opaque: true,
                ..Quad::from_picture(&self.world, self.world.bounds(), frame.canvas_area())
            });
        }
        target.draw_list(&frame.overlay);
    }

    /// Draws the background and the world, not enlarged, on a target of the frame's canvas size.
    pub fn draw_world(frame: &Frame, target: &mut Canvas) {
        if !frame.background_is_drawn {
            target.clear(frame.background);
        }
        target.draw_list(&frame.world);
    }
}

/// The picture that a window would show for `frame`.
pub fn rasterise(frame: &Frame) -> Picture {
    let mut picture = Picture::new(frame.size);
    Rasteriser::default().draw(frame, &mut Canvas::new(&mut picture));
    picture
}
