//! Draws a whole frame: the background, the enlarged world and the overlay.

use super::canvas::Canvas;
use crate::base::IVec2;
use crate::content::model::picture::Picture;
use crate::engine::render::{Frame, Quad};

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
            let mut enlarged =
                Quad::from_picture(&self.world, self.world.bounds(), frame.canvas_area());
            // It must replace the target's pixels, whatever the background's alpha.
            enlarged.opaque = true;
            target.draw(&enlarged);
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
