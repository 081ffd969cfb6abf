//! What every actor has: an id, a state and a transform.

use crate::base::Vec2;

slotmap::new_key_type! {
    /// A generational handle to one actor. Once that actor is dead, it refers to nothing.
    pub struct ActorId;
}

/// Whether an actor takes part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// Updated and drawn.
    #[default]
    Active,
    /// Drawn, but not updated.
    Paused,
    /// Neither updated nor drawn, but kept for later.
    Hidden,
    /// Neither updated nor drawn. The world will remove it.
    Dead,
}

/// A thing in the world. Its components give it its behaviour and its looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Actor {
    /// Whether it takes part.
    pub state: State,
    /// Where it is, in map pixels. For an actor that collides, this is the middle of its box's bottom edge.
    pub position: Vec2,
    /// How much it is enlarged. A negative axis mirrors it.
    pub scale: Vec2,
    /// Radians clockwise.
    pub rotation: f32,
    /// Where it was a tick ago.
    pub(super) previous_position: Vec2,
}

impl Actor {
    /// An active actor at `position`.
    pub fn at(position: Vec2) -> Self {
        Self {
            state: State::Active,
            position,
            scale: Vec2::ONE,
            rotation: 0.0,
            previous_position: position,
        }
    }

    /// Moves it with no interpolation, so that it is never drawn on the way.
    pub fn teleport(&mut self, to: Vec2) {
        self.position = to;
        self.previous_position = to;
    }

    /// How far it has moved on this tick.
    pub fn moved(&self) -> Vec2 {
        self.position - self.previous_position
    }

    /// Turns it to the right for a positive `direction` and to the left for a negative one.
    pub fn face(&mut self, direction: f32) {
        if direction != 0.0 {
            self.scale.x = self.scale.x.copysign(direction);
        }
    }

    /// As it was `progress` (0 to 1) of the way through the last tick.
    pub fn interpolated(&self, progress: f32) -> Self {
        Self {
            position: self.previous_position + self.moved() * progress,
            ..*self
        }
    }
}
