//! What the player asks for on one tick.

use bitflags::bitflags;

use crate::base::{IVec2, ivec2};

bitflags! {
    /// The player's controls, whichever keys they are bound to.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Buttons: u8 {
        /// Go left.
        const LEFT = 1;
        /// Go right.
        const RIGHT = 2;
        /// Go up.
        const UP = 4;
        /// Go down.
        const DOWN = 8;
        /// Jump.
        const JUMP = 16;
        /// Attack.
        const ATTACK = 32;
        /// Talk, or use what is near.
        const TALK = 64;
        /// Dash.
        const DASH = 128;
    }
}

impl Buttons {
    /// The four that make the hero go somewhere.
    pub const DIRECTIONS: Self = Self::LEFT
        .union(Self::RIGHT)
        .union(Self::UP)
        .union(Self::DOWN);
}

/// All the input of one tick. The same commands always give the same world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Command {
    /// The buttons that are down. A press that is shorter than a tick counts as held for one tick.
    pub held: Buttons,
    /// The buttons that went down since the last tick.
    pub pressed: Buttons,
    /// The number key that went down since the last tick.
    pub digit: Option<u8>,
}

impl Command {
    /// The command for holding `held`, if `before` was held on the last tick.
    pub fn holding(held: Buttons, before: Buttons) -> Self {
        Self {
            held,
            pressed: held - before,
            digit: None,
        }
    }

    /// The direction that is held: -1, 0 or 1 on each axis. Opposite buttons cancel out.
    pub fn direction(self) -> IVec2 {
        let amount = |button| i32::from(self.held.contains(button));
        ivec2(
            amount(Buttons::RIGHT) - amount(Buttons::LEFT),
            amount(Buttons::DOWN) - amount(Buttons::UP),
        )
    }
}
