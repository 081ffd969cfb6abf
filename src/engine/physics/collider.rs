//! One shape of the terrain, and what it does to a body.

use bitflags::bitflags;

use super::Outline;
use crate::base::{IVec2, PixelRect};

bitflags! {
    /// What a shape does to a body.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Surface: u8 {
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
