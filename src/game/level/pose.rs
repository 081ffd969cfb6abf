//! How the hero looks at one moment, so that a ghost can look the same.

use super::Level;
use crate::base::{Color, Vec2};
use crate::engine::actor::{Actor, DrawContext};
use crate::engine::components::{AnimSpriteComponent, Look};
use crate::engine::render::{Camera, Frame};

const GHOST_COLOR: Color = Color::hex(0xb8_e4ff);
const GHOST_OPACITY: f32 = 0.45;

/// The hero's place and picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GhostPose {
    pub feet: Vec2,
    /// The index of a frame of its sheet.
    pub frame: u32,
    pub faces_left: bool,
}

impl Level {
    /// The hero's pose at the last tick. A headless level has none.
    pub(crate) fn hero_pose(&self) -> Option<GhostPose> {
        let sprite = self.world.get::<AnimSpriteComponent>(self.hero)?;
        Some(GhostPose {
            feet: self.world.actor(self.hero)?.position,
            frame: sprite.frame(),
            faces_left: sprite.look.flip_x,
        })
    }

    /// Adds a faint hero in `pose` to a frame that the level has been drawn in with `camera`.
    pub(crate) fn draw_ghost(&self, pose: GhostPose, camera: Camera, frame: &mut Frame) {
        let Some(sprite) = self.world.get::<AnimSpriteComponent>(self.hero) else {
            return;
        };
        let mut actor = Actor::at(pose.feet);
        if let Some(hero) = self.world.actor(self.hero) {
            actor.scale = hero.scale;
        }
        let look = Look {
            color: GHOST_COLOR.faded(GHOST_OPACITY),
            flip_x: pose.faces_left,
            ..Look::default()
        };
        let mut context = DrawContext {
            frame,
            camera,
            time: self.time,
            progress: 1.0,
            by_depth: false,
        };
        look.draw(sprite.quad(pose.frame), &actor, &mut context);
    }
}
