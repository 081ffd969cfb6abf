//! The number in a cell, which Tiled calls a global tile id.

use bytemuck::{Pod, Zeroable};

/// A tile's number among all tilesets of a map, with flip flags in its top four bits. 0 is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Gid(pub u32);

impl Gid {
    /// No tile.
    pub const EMPTY: Self = Self(0);
    /// Mirrors left to right.
    pub const FLIP_X: u32 = 0x8000_0000;
    /// Mirrors top to bottom.
    pub const FLIP_Y: u32 = 0x4000_0000;
    /// Swaps x and y before any mirroring; on a hexagonal map, turns by 60 degrees.
    pub const DIAGONAL: u32 = 0x2000_0000;
    /// Turns by 120 degrees on a hexagonal map.
    pub const TURN_120: u32 = 0x1000_0000;
    /// The highest tile number.
    pub const MAX_NUMBER: u32 = 0x0fff_ffff;

    /// The tile's number, without flags.
    #[inline]
    pub const fn number(self) -> u32 {
        self.0 & Self::MAX_NUMBER
    }

    /// The flag bits alone.
    #[inline]
    pub const fn flags(self) -> u32 {
        self.0 & !Self::MAX_NUMBER
    }

    /// Whether it is no tile.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.number() == 0
    }

    /// Whether `flag`, such as [`Self::FLIP_X`], is set.
    #[inline]
    pub const fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    /// Another tile, flipped as this one is.
    #[inline]
    pub const fn with_number(self, number: u32) -> Self {
        Self(self.flags() | (number & Self::MAX_NUMBER))
    }
}
