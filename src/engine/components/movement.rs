//! Moves an actor by its velocity, and applies gravity.

use crate::base::{TICK_SECONDS, Vec2};
use crate::engine::actor::{Component, Cx, update_order};

/// A falling actor stops speeding up after this long.
const SECONDS_TO_TERMINAL_VELOCITY: f32 = 0.33;

/// Moves its actor. Add a [`CollisionComponent`](super::CollisionComponent) for walls to stop it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveComponent {
    /// Pixels a second.
    pub velocity: Vec2,
    /// Pixels a second squared, downward.
    pub gravity: f32,
}

impl MoveComponent {
    /// Applies a tick of gravity, and returns how far the actor moves in that tick.
    #[inline]
    pub fn step(&mut self) -> Vec2 {
        let terminal_velocity = self.gravity * SECONDS_TO_TERMINAL_VELOCITY;
        if self.gravity != 0.0 && self.velocity.y < terminal_velocity {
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
