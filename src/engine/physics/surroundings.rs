//! What a body can bump into on one tick: the terrain, and the doors, blocks and platforms near it.

use super::{Surface, Terrain};
use crate::base::{IVec2, PixelRect};

/// A box that blocks or carries and is not part of the terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// Where it is now.
    pub area: PixelRect,
    /// Solid or one-way.
    pub surface: Surface,
    /// How far it moved on this tick.
    pub moved: IVec2,
}

impl Block {
    /// A solid block that stands still.
    pub fn solid(area: PixelRect) -> Self {
        Self {
            area,
            surface: Surface::SOLID,
            moved: IVec2::ZERO,
        }
    }
}

/// The terrain and the blocks near a body.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings<'a> {
    /// What never moves.
    pub terrain: &'a Terrain,
    /// Every query reads all of these, so keep them few.
    pub blocks: &'a [Block],
}

impl<'a> Surroundings<'a> {
    /// The terrain with no blocks.
    pub fn from_terrain(terrain: &'a Terrain) -> Self {
        Self {
            terrain,
            blocks: &[],
        }
    }

    /// Whether `area` touches any of the `wanted` surfaces.
    pub fn touches(&self, area: PixelRect, wanted: Surface) -> bool {
        self.blocks
            .iter()
            .any(|block| block.surface.intersects(wanted) && block.area.overlaps(area))
            || self.terrain.touches(area, wanted)
    }

    /// Whether `area` is clear of solids.
    pub fn is_free(&self, area: PixelRect) -> bool {
        !self.touches(area, Surface::SOLID)
    }

    /// Whether a body at `area` stands on something.
    pub fn has_footing(&self, area: PixelRect) -> bool {
        !self.is_free(area.moved(IVec2::Y)) || self.has_ledge_under(area)
    }

    /// Whether a body at `area` stands on a one-way ledge or on the top of a ladder.
    pub fn has_ledge_under(&self, area: PixelRect) -> bool {
        let soles = PixelRect::new(area.x, area.bottom() - 1, area.w, 1);
        let below = soles.moved(IVec2::Y);
        self.blocks
            .iter()
            .any(|block| block.area.y == below.y && block.area.overlaps(below))
            || self
                .terrain
                .any_collider(below, Surface::ONE_WAY, |ledge| !ledge.touches(soles))
            || (self.terrain.touches(below, Surface::LADDER)
                && !self.terrain.touches(soles, Surface::LADDER))
    }
}
