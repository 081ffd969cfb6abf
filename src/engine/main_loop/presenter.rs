//! Draws a game's frames, and presents those that differ from what the window shows.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;

use super::{Game, Pace};
use crate::base::{IVec2, Micros};
use crate::engine::platform::{Window, now};
use crate::engine::render::{Frame, Quad};

/// The frame that is drawn again and again, and what is known of the picture in the window.
pub(crate) struct Presenter {
    frame: Frame,
    /// The fingerprint of the frame in the window. Frames at a smooth pace are not worth hashing, and have none.
    shown: Option<u64>,
}

impl Presenter {
    pub(crate) fn new(size: IVec2) -> Self {
        Self {
            frame: Frame::new(size),
            shown: None,
        }
    }

    /// Draws a frame and presents it. Returns when its work ended, or `None` if the window did not need it.
    pub(crate) fn draw(
        &mut self,
        game: &mut impl Game,
        window: &mut Window,
        must_present: bool,
    ) -> Result<Option<Micros>> {
        self.frame.reset(window.size());
        game.draw(&mut self.frame);
        let drawn_at = now();

        if game.pace() == Pace::Smooth {
            self.shown = None;
        } else {
            // Slow scenery often has not moved a pixel since the last frame.
            let latest = Some(fingerprint(&self.frame));
            if latest == self.shown && !must_present {
                return Ok(None);
            }
            self.shown = latest;
        }

        window.present(&self.frame)?;
        // With vsync, presenting is mostly sleep, so it does not count as work.
        let finished_at = if window.has_vsync() { drawn_at } else { now() };
        Ok(Some(finished_at))
    }
}

/// A number that differs between two frames that look different.
fn fingerprint(frame: &Frame) -> u64 {
    let mut hasher = DefaultHasher::new();
    frame.background.hash(&mut hasher);
    frame.world_scale.to_bits().hash(&mut hasher);
    for quad in frame.world.quads().iter().chain(frame.overlay.quads()) {
        hash_quad(quad, &mut hasher);
    }
    hasher.finish()
}

fn hash_quad(quad: &Quad, hasher: &mut impl Hasher) {
    let picture = quad.picture.as_ref().map(|picture| picture.revision());
    picture.hash(hasher);
    quad.source.hash(hasher);
    let area = quad.destination;
    for number in [area.x, area.y, area.w, area.h, quad.rotation] {
        number.to_bits().hash(hasher);
    }
    quad.flip_x.hash(hasher);
    quad.flip_y.hash(hasher);
    quad.color.hash(hasher);
    quad.tint.hash(hasher);
    (quad.blend as u8).hash(hasher);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Color, Rect, ivec2};
    use crate::content::model::map::BlendMode;

    #[test]
    fn the_fingerprint_shows_a_change_that_moves_no_quad() {
        let fingerprint_after = |change: fn(&mut Frame, &mut Quad)| {
            let mut frame = Frame::new(ivec2(8, 8));
            let mut quad = Quad::filled(Rect::new(0.0, 0.0, 2.0, 2.0), Color::WHITE);
            change(&mut frame, &mut quad);
            frame.world.push(quad);
            fingerprint(&frame)
        };
        let unchanged = fingerprint_after(|_, _| {});
        assert_eq!(fingerprint_after(|_, _| {}), unchanged);
        for changed in [
            fingerprint_after(|frame, _| frame.background = Color::WHITE),
            fingerprint_after(|frame, _| frame.world_scale = 2.0),
            fingerprint_after(|_, quad| quad.tint = Color::BLACK),
            fingerprint_after(|_, quad| quad.blend = BlendMode::Multiply),
        ] {
            assert_ne!(changed, unchanged);
        }
    }
}
