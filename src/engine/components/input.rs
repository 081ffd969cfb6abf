//! Brings the player's input to an actor.

use super::MoveComponent;
use crate::engine::actor::{Command, Component, Cx, update_order};

/// Holds the player's input for its actor's other components to read, and can steer the actor by it.
///
/// The default one does not steer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct InputComponent {
    /// What the player asks for on this tick.
    pub command: Command,
    /// The speed at which it steers, in pixels a second.
    speed: Option<f32>,
}

impl InputComponent {
    /// Sets the velocity of the actor's [`MoveComponent`] from the direction keys. Diagonals are no faster.
    pub fn steering(speed: f32) -> Self {
        Self {
            command: Command::default(),
            speed: Some(speed),
        }
    }
}

impl Component for InputComponent {
    const ORDER: i32 = update_order::STEER;

    fn update(&mut self, cx: &mut Cx<'_>) {
        self.command = cx.stage.command;
        let Some(speed) = self.speed else {
            return;
        };
        let direction = self.command.direction().as_vec2();
        cx.actor.face(direction.x);
        let Some(mover) = cx.siblings.get::<MoveComponent>() else {
            return;
        };
        if mover.gravity == 0.0 {
            mover.velocity = direction.normalize_or_zero() * speed;
        } else {
            mover.velocity.x = direction.x * speed;
        }
    }
}
