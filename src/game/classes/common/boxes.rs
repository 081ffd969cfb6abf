//! The boxes of objects.

use crate::base::{IVec2, PixelRect, Vec2, vec2};
use crate::engine::actor::Actor;
use crate::engine::physics::Body;

/// The usual sizes of an object that is drawn as a point, on 16 px tiles.
pub(crate) const TILE_SIZE: Vec2 = vec2(16.0, 16.0);
pub(crate) const DOORWAY_SIZE: Vec2 = vec2(16.0, 32.0);

/// A box of `size` that stands on the actor.
pub fn box_of(actor: &Actor, size: IVec2) -> PixelRect {
    Body::standing(actor.position, size).area
}

/// The point that is `height` pixels above the actor's feet.
pub(crate) fn above(actor: &Actor, height: f32) -> Vec2 {
    actor.position - vec2(0.0, height)
}
