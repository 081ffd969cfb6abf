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
        for block in self.blocks {
            if block.surface.intersects(wanted) && block.area.overlaps(area) {
                return true;
            }
        }
        self.terrain.touches(area, wanted)
    }

    /// Whether `area` is clear of solids.
    pub fn is_free(&self, area: PixelRect) -> bool {
        !self.touches(area, Surface::SOLID)
    }

    /// Whether a body at `area` stands on something.
    pub fn has_footing(&self, area: PixelRect) -> bool {
        !self.is_free(area.moved(IVec2::Y)) || self.has_ledge_under(area)
    }

    /// Whether a body at `area` stands on a block, on a one-way ledge or on the top of a ladder.
    pub fn has_ledge_under(&self, area: PixelRect) -> bool {
        let lowest_row = PixelRect::new(area.x, area.bottom() - 1, area.w, 1);
        let below = lowest_row.moved(IVec2::Y);
        for block in self.blocks {
            if block.area.y == below.y && block.area.overlaps(below) {
                return true;
            }
        }
        // A body that is part way through a ledge or up a ladder does not stand on it.
        let terrain = self.terrain;
        if terrain.any_collider(below, Surface::ONE_WAY, |ledge| !ledge.touches(lowest_row)) {
            return true;
        }
        terrain.touches(below, Surface::LADDER) && !terrain.touches(lowest_row, Surface::LADDER)
    }
}
