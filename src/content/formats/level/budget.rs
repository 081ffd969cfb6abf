//! How much of each limit a level has used, over all the files that it is made of.

use glam::I64Vec2;

use crate::base::limits::{self, Limit};
use crate::base::{Diagnostic, IVec2, PixelRect, Result};
use crate::content::model::map::{Gid, Grid};

/// The properties of one map, layer, object, tile or sidecar table.
pub(crate) const PROPERTIES: Limit = Limit {
    max: 4096,
    what: "properties on one thing",
};
const LEVEL_BYTES: Limit = Limit {
    what: "bytes in the level's files",
    ..limits::FILE_BYTES
};
/// The pictures of one level together.
pub(crate) const LEVEL_PIXELS: Limit = Limit {
    max: 96 << 20,
    what: "pixels in all pictures of the level",
};
/// The tilesets of one level.
pub(crate) const TILESETS: Limit = Limit {
    max: 4096,
    what: "tilesets",
};
const TILE_ENTRIES: Limit = Limit {
    max: 250_000,
    what: "tiles with data of their own",
};
const DETAILS: Limit = Limit {
    max: 2_000_000,
    what: "properties, points and animation frames",
};

/// A running count against a limit.
pub(crate) struct LimitCounter {
    limit: Limit,
    used: u64,
}

impl LimitCounter {
    /// A count of 0.
    pub(crate) const fn new(limit: Limit) -> Self {
        Self { limit, used: 0 }
    }

    /// Counts `amount` more, or fails if that would pass the limit.
    #[inline]
    pub(crate) fn spend(&mut self, amount: u64) -> Result<()> {
        let total = self.used.saturating_add(amount);
        // This runs for every object and property, so the call is made only to word the error.
        if total > self.limit.max {
            return self.limit.check(total);
        }
        self.used = total;
        Ok(())
    }

    /// Gives what has been counted, and starts again from nothing.
    pub(crate) fn take(&mut self) -> u64 {
        std::mem::take(&mut self.used)
    }

    /// Takes back an amount that is no longer used.
    pub(crate) fn refund(&mut self, amount: u64) {
        self.used = self.used.saturating_sub(amount);
    }
}

/// A counter for each thing that a level can have too much of. A reader spends before it allocates.
pub(crate) struct LevelBudget {
    /// Bytes in Tiled and LDtk files.
    pub bytes: LimitCounter,
    /// Cells in all tile layers. [`Self::take_cells`] spends them.
    pub cells: LimitCounter,
    /// Layers, groups included.
    pub layers: LimitCounter,
    /// Objects.
    pub objects: LimitCounter,
    /// Pixels in all pictures.
    pub pixels: LimitCounter,
    /// Tilesets.
    pub tilesets: LimitCounter,
    /// Tiles that have a class, properties, shapes or an animation.
    pub tile_entries: LimitCounter,
    /// Properties, polygon points and animation frames.
    pub details: LimitCounter,
    /// The current depth of nested elements and files.
    pub depth: LimitCounter,
}

impl LevelBudget {
    /// A budget with nothing spent.
    pub(crate) const fn new() -> Self {
        Self {
            bytes: LimitCounter::new(LEVEL_BYTES),
            cells: LimitCounter::new(limits::CELLS),
            layers: LimitCounter::new(limits::LAYERS),
            objects: LimitCounter::new(limits::OBJECTS),
            pixels: LimitCounter::new(LEVEL_PIXELS),
            tilesets: LimitCounter::new(TILESETS),
            tile_entries: LimitCounter::new(TILE_ENTRIES),
            details: LimitCounter::new(DETAILS),
            depth: LimitCounter::new(limits::NESTING),
        }
    }

    /// Empty cells for `area`, row by row. They are zeroed pages, which take memory only once they are written.
    pub(crate) fn take_cells(&mut self, area: PixelRect) -> Result<Vec<Gid>> {
        self.cells.spend(area.area())?;
        bytemuck::try_zeroed_vec(area.area() as usize)
            .map_err(|()| Diagnostic::error("there is not enough memory for the cells"))
    }
}

/// Refuses a grid that drawing and play could not handle.
pub(crate) fn check_grid(grid: &Grid) -> Result<()> {
    check_tile_size(grid.tile_size)?;
    if !grid.infinite {
        if grid.cells().is_empty() {
            let IVec2 { x, y } = grid.size;
            return Err(Diagnostic::error(format!(
                "the map is {x}x{y} cells; it needs a width and a height"
            )));
        }
        limits::CELLS.check(grid.cells().area())?;
    }
    check_coordinates(grid, grid.cells())
}

/// Refuses tiles that are empty or too large.
pub(crate) fn check_tile_size(size: IVec2) -> Result<()> {
    if size.min_element() < 1 {
        let IVec2 { x, y } = size;
        return Err(Diagnostic::error(format!(
            "tiles are {x}x{y} pixels; they need a width and a height"
        )));
    }
    limits::TILE_SIDE.check(size.max_element() as u64)
}

/// Refuses cells that lie too many pixels from the map's origin.
pub(crate) fn check_coordinates(grid: &Grid, cells: PixelRect) -> Result<()> {
    let top_left = cells.min().as_i64vec2().abs();
    let bottom_right = cells.max().as_i64vec2().abs();
    let farthest = top_left.max(bottom_right);
    let skew = grid.skew.as_i64vec2().abs() * I64Vec2::new(farthest.y, farthest.x);
    let pixels = farthest * grid.tile_size.as_i64vec2() + skew;
    limits::COORDINATE.check(pixels.max_element() as u64)
}
