//! How much of each limit a level has used, over all the files that it is made of.

use crate::base::limits::{self, Limit};
use crate::base::{Diagnostic, IVec2, PixelRect, Result};
use crate::content::model::map::{Gid, Grid};

const LEVEL_PIXELS: Limit = Limit {
    max: 96 << 20,
    what: "pixels in all pictures of the level",
};
const TILESETS: Limit = Limit {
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
pub const PROPERTIES: Limit = Limit {
    max: 4096,
    what: "properties on one thing",
};

/// A running count against a limit.
#[derive(Clone, Copy)]
pub struct Tally {
    limit: Limit,
    used: u64,
}

impl Tally {
    const fn of(limit: Limit) -> Self {
        Self { limit, used: 0 }
    }

    /// Counts `amount` more, unless that would pass the limit.
    #[inline]
    pub fn spend(&mut self, amount: u64) -> Result<()> {
        let total = self.used.saturating_add(amount);
        if total > self.limit.max {
            return self.limit.check(total);
        }
        self.used = total;
        Ok(())
    }

    pub fn refund(&mut self, amount: u64) {
        self.used = self.used.saturating_sub(amount);
    }
}

pub struct Budget {
    pub bytes: Tally,
    pub cells: Tally,
    pub layers: Tally,
    pub objects: Tally,
    pub pixels: Tally,
    pub tilesets: Tally,
    pub tile_entries: Tally,
    pub details: Tally,
    pub depth: Tally,
}

impl Budget {
    pub const fn new() -> Self {
        Self {
            bytes: Tally::of(Limit {
                what: "bytes in the level's files",
                ..limits::FILE_BYTES
            }),
            cells: Tally::of(limits::CELLS),
            layers: Tally::of(limits::LAYERS),
            objects: Tally::of(limits::OBJECTS),
            pixels: Tally::of(LEVEL_PIXELS),
            tilesets: Tally::of(TILESETS),
            tile_entries: Tally::of(TILE_ENTRIES),
            details: Tally::of(DETAILS),
            depth: Tally::of(limits::NESTING),
        }
    }

    /// Empty cells for `area`. The system lends their memory only once they are written.
    pub fn take_cells(&mut self, area: PixelRect) -> Result<Vec<Gid>> {
        self.cells.spend(area.area())?;
        let cells = bytemuck::try_zeroed_vec(area.area() as usize);
        cells
            .inspect(|cells| ask_for_large_pages(cells))
            .map_err(|()| Diagnostic::error("there is not enough memory for the cells"))
    }
}

/// Being lent a large layer 4 KB at a time takes as long as decoding it.
#[cfg(target_os = "linux")]
fn ask_for_large_pages(cells: &[Gid]) {
    const LARGE_PAGE: usize = 2 << 20;
    let memory = cells.as_ptr_range();
    let (start, end) = (
        memory.start.addr().next_multiple_of(LARGE_PAGE),
        memory.end.addr() / LARGE_PAGE * LARGE_PAGE,
    );
    if start < end {
        // SAFETY: the range lies inside `cells`, and this advice changes nothing that is stored there.
        unsafe {
            libc::madvise(
                memory.start.with_addr(start).cast_mut().cast(),
                end - start,
                libc::MADV_HUGEPAGE,
            )
        };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_large_pages(_: &[Gid]) {}

/// Refuses a grid that drawing and play could not handle.
pub fn check_grid(grid: &Grid) -> Result<()> {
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
    check_reach(grid, grid.cells())
}

pub fn check_tile_size(size: IVec2) -> Result<()> {
    if size.min_element() < 1 {
        return Err(Diagnostic::error(format!(
            "tiles are {}x{} pixels; they need a width and a height",
            size.x, size.y
        )));
    }
    limits::TILE_SIDE.check(size.max_element() as u64)
}

/// Refuses cells that lie too far out.
pub fn check_reach(grid: &Grid, cells: PixelRect) -> Result<()> {
    let steps = cells
        .min()
        .as_i64vec2()
        .abs()
        .max(cells.max().as_i64vec2().abs());
    let skew = grid.skew.as_i64vec2().abs();
    let reach = steps * grid.tile_size.as_i64vec2() + skew * glam::I64Vec2::new(steps.y, steps.x);
    limits::COORDINATE.check(reach.max_element() as u64)
}
