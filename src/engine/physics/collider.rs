//! One shape of the terrain, and what it does to a body.

use bitflags::bitflags;

use super::Outline;
use crate::base::{IVec2, PixelRect};

bitflags! {
    /// What a shape does to a body.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Surface: u16 {
        /// Blocks from every side.
        const SOLID = 1;
        /// Blocks only from above.
        const ONE_WAY = 2;
        /// Can be climbed, and stood on at its top.
        const LADDER = 4;
        /// Can be swum in.
        const WATER = 8;
        /// Hurts.
        const HAZARD = 16;
        /// Is slippery.
        const ICE = 1 << 5;
        /// Throws back what runs into it or lands on it.
        const BOUNCE = 1 << 6;
        /// Carries what is on it to the left.
        const CONVEYOR_LEFT = 1 << 7;
        /// Carries it to the right.
        const CONVEYOR_RIGHT = 1 << 8;
        /// Carries it up, when seen from above.
        const CONVEYOR_UP = 1 << 9;
        /// Carries it down, when seen from above.
        const CONVEYOR_DOWN = 1 << 10;
    }
}

impl Surface {
    /// The conveyors in all directions.
    pub const CONVEYORS: Self = Self::CONVEYOR_LEFT
        .union(Self::CONVEYOR_RIGHT)
        .union(Self::CONVEYOR_UP)
        .union(Self::CONVEYOR_DOWN);
    /// The surfaces that change how a body on them moves.
    pub const FLOORS: Self = Self::CONVEYORS.union(Self::ICE).union(Self::BOUNCE);

    /// Where its conveyors lead: -1, 0 or 1 on each axis. Opposite ones cancel out.
    pub fn conveyor_direction(self) -> IVec2 {
        let amount = |surface| i32::from(self.contains(surface));
        IVec2::new(
            amount(Self::CONVEYOR_RIGHT) - amount(Self::CONVEYOR_LEFT),
            amount(Self::CONVEYOR_DOWN) - amount(Self::CONVEYOR_UP),
        )
    }

    /// The same surface with its conveyor leading along `direction`.
    pub(crate) fn with_conveyor_direction(self, direction: IVec2) -> Self {
        let mut surface = self;
        surface.set(Self::CONVEYOR_LEFT, direction.x < 0);
        surface.set(Self::CONVEYOR_RIGHT, direction.x > 0);
        surface.set(Self::CONVEYOR_UP, direction.y < 0);
        surface.set(Self::CONVEYOR_DOWN, direction.y > 0);
        surface
    }
}

/// An outline where it lies in the level.
#[derive(Clone, Copy, Debug)]
pub struct Collider<'a> {
    /// Its shape.
    pub outline: &'a Outline,
    /// Where the outline's origin is.
    pub at: IVec2,
    /// What it does.
    pub surface: Surface,
}

impl Collider<'_> {
    /// Whether it shares a pixel with `area`.
    pub fn touches(&self, area: PixelRect) -> bool {
        self.outline.touches(area.moved(-self.at))
    }
}
