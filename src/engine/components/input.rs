//! Steering by the player.

use super::MoveComponent;
use crate::engine::actor::{Component, Cx, update_order};

/// Sets the velocity of its actor's [`MoveComponent`] from the direction keys; diagonals are no faster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InputComponent {
    /// Pixels a second.
    pub speed: f32,
}

impl Component for InputComponent {
    const ORDER: i32 = update_order::STEER;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let direction = cx.stage.command.direction().as_vec2();
        cx.actor.face(direction.x);
        match cx.siblings.get::<MoveComponent>() {
            Some(mover) if mover.gravity != 0.0 => mover.velocity.x = direction.x * self.speed,
            Some(mover) => mover.velocity = direction.normalize_or_zero() * self.speed,
            None => {}
        }
    }
}
