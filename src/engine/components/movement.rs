//! Velocity.

use crate::base::{TICK_SECONDS, Vec2};
use crate::engine::actor::{Component, Cx, update_order};

/// Things fall no faster than gravity makes them in this many seconds.
const SECONDS_TO_TOP_SPEED: f32 = 0.33;

/// Moves its actor. Add a [`CollisionComponent`](super::CollisionComponent) for walls to stop it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveComponent {
    /// Pixels a second.
    pub velocity: Vec2,
    /// Pixels a second squared, downward.
    pub gravity: f32,
}

impl MoveComponent {
    /// Applies a tick of gravity, and gives the way that the tick moves it.
    #[inline]
    pub fn step(&mut self) -> Vec2 {
        if self.gravity != 0.0 && self.velocity.y < self.gravity * SECONDS_TO_TOP_SPEED {
            self.velocity.y += self.gravity * TICK_SECONDS;
        }
        self.velocity * TICK_SECONDS
    }
}

impl Component for MoveComponent {
    const ORDER: i32 = update_order::MOVE;

    #[inline]
    fn update(&mut self, cx: &mut Cx<'_>) {
        cx.actor.position += self.step();
    }
}
