//! A camera that keeps one actor in the middle of the window.

use crate::base::{IVec2, Rect, Vec2, vec2};
use crate::engine::actor::{ActorId, World};
use crate::engine::render::Camera;

const DEFAULT_VIEW_SIZE: Vec2 = vec2(384.0, 216.0);

/// Chooses the [`Camera`] for each frame of a [`WorldGame`](super::WorldGame).
#[derive(Clone, Copy, Debug)]
pub struct FollowCamera {
    /// The actor to follow. If there is none, or once it is dead, the camera stays at `center`.
    pub target: Option<ActorId>,
    /// The point of the map that it looks at. At first, that puts the map's origin at the top left of the view.
    pub center: Vec2,
    /// The camera shows nothing outside this part of the map, unless the part is smaller than the view.
    pub bounds: Option<Rect>,
    /// How many map pixels the window shows at least; 384 by 216 at first. The zoom is the largest whole number
    /// that allows that, so that pixel art stays sharp.
    pub view_size: Vec2,
}

impl Default for FollowCamera {
    fn default() -> Self {
        Self {
            target: None,
            center: DEFAULT_VIEW_SIZE / 2.0,
            bounds: None,
            view_size: DEFAULT_VIEW_SIZE,
        }
    }
}

impl FollowCamera {
    /// Moves to where the target is, `progress` (0 to 1) of the way through the last tick.
    pub(super) fn follow(&mut self, world: &World, progress: f32) {
        if let Some(id) = self.target
            && let Some(actor) = world.actor(id)
        {
            self.center = actor.interpolated(progress).position;
        }
    }

    /// The camera for a window of `size` pixels.
    pub fn for_window(&self, size: IVec2) -> Camera {
        let exact_zoom = (size.as_vec2() / self.view_size.max(Vec2::ONE)).min_element();
        let camera = Camera::new(self.center, exact_zoom.floor().max(1.0), size);
        match self.bounds {
            Some(bounds) => camera.clamped_to(bounds),
            None => camera,
        }
    }
}
