//! What every actor has.

use crate::base::Vec2;

slotmap::new_key_type! {
    /// Names one actor. Once that actor is dead it names nothing, even after its memory is reused.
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
    /// Neither; it is gone for good.
    Dead,
}

/// A thing in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Actor {
    /// Whether it takes part.
    pub state: State,
    /// Where it is in map pixels; for a body, its feet.
    pub position: Vec2,
    /// Its size; a negative axis mirrors it.
    pub scale: Vec2,
    /// Radians clockwise.
    pub rotation: f32,
    /// Where it was a tick ago.
    pub(super) previous: Vec2,
}

impl Actor {
    /// An active actor at `position`.
    pub fn at(position: Vec2) -> Self {
        Self {
            state: State::Active,
            position,
            scale: Vec2::ONE,
            rotation: 0.0,
            previous: position,
        }
    }

    /// Puts it somewhere without drawing it on the way there.
    pub fn teleport(&mut self, to: Vec2) {
        (self.position, self.previous) = (to, to);
    }

    /// How far it has moved on this tick.
    pub fn moved(&self) -> Vec2 {
        self.position - self.previous
    }

    /// Turns it to the right for a positive `way` and to the left for a negative one.
    pub fn face(&mut self, way: f32) {
        if way != 0.0 {
            self.scale.x = self.scale.x.copysign(way);
        }
    }

    /// As it was `progress` (0 to 1) of the way through the last tick.
    pub fn interpolated(&self, progress: f32) -> Self {
        Self {
            position: self.previous + self.moved() * progress,
            ..*self
        }
    }
}
