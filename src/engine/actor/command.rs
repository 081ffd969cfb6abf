//! What the player asks for on one tick.

use bitflags::bitflags;

use crate::base::{IVec2, ivec2};

bitflags! {
    /// The controls of a level, whichever keys they are bound to.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Buttons: u8 {
        /// Go left.
        const LEFT = 1;
        /// Go right.
        const RIGHT = 2;
        /// Go up, or climb.
        const UP = 4;
        /// Go down, or drop through a ledge.
        const DOWN = 8;
        /// Jump, or swim a stroke.
        const JUMP = 16;
        /// Punch.
        const ATTACK = 32;
    }
}

/// All the input of one tick. A level is a pure function of its commands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Command {
    /// Down on this tick; a press shorter than a tick counts as held for one.
    pub held: Buttons,
    /// Went down since the last tick.
    pub pressed: Buttons,
    /// The number key that went down since the last tick.
    pub digit: Option<u8>,
}

impl Command {
    /// Holding `held` when `before` was held on the last tick.
    pub fn holding(held: Buttons, before: Buttons) -> Self {
        Self {
            held,
            pressed: held - before,
            digit: None,
        }
    }

    /// -1, 0 or 1 on each axis; opposites cancel.
    pub fn direction(self) -> IVec2 {
        let amount = |button| i32::from(self.held.contains(button));
        ivec2(
            amount(Buttons::RIGHT) - amount(Buttons::LEFT),
            amount(Buttons::DOWN) - amount(Buttons::UP),
        )
    }
}
