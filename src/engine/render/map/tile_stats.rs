//! Each tile's average colour and whether it is opaque, cached so that its pixels are read only once.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::UVec4;

use crate::base::{IVec2, PixelRect, Vec2};
use crate::content::model::map::{Gid, Grid, Map, RenderSize, Tile};
use crate::content::model::picture::Pixel;

const MAX_SLOTS: u32 = 1 << 16;
/// A tile with a longer side is sampled rather than read in full.
const MAX_SAMPLES_ACROSS: i32 = 256;
/// A slot holds the colour in its low 32 bits, then this bit, and then the tile's number.
const OPAQUE_BIT: u64 = 1 << 32;
const NUMBER_SHIFT: u32 = 33;

/// A summary of a tile's pixels.
#[derive(Clone, Copy, Default)]
pub(crate) struct TileStats {
    /// The colour of its cell when that is too small on screen to show any detail.
    pub average_color: Pixel,
    /// Whether every pixel is known to be opaque.
    pub opaque: bool,
}

impl TileStats {
    #[cold]
    fn measure(grid: &Grid, tile: &Tile) -> Self {
        let size = tile.source.size();
        let step = ((size + (MAX_SAMPLES_ACROSS - 1)) / MAX_SAMPLES_ACROSS).max(IVec2::ONE);
        let samples = PixelRect::at(IVec2::ZERO, size / step);
        let mut sums = UVec4::ZERO;
        for sample in samples.points() {
            let point = tile.source.min() + sample * step;
            sums += channels(tile.picture.pixel(point.x, point.y));
        }
        let mean = sums.as_vec4() / samples.area().max(1) as f32;

        // Tiles that are larger than their cells, as all isometric ones are, overlap and so look more opaque.
        let max_gain = 255.0 / mean.w.max(1.0);
        let rounded = mean * cells_covered(grid, tile).min(max_gain) + 0.5;
        Self {
            average_color: Pixel::from_le_bytes(rounded.to_array().map(|channel| channel as u8)),
            opaque: step == IVec2::ONE && u64::from(sums.w) == 255 * samples.area(),
        }
    }

    #[inline]
    fn pack(self, number: u64) -> u64 {
        let opaque_bit = if self.opaque { OPAQUE_BIT } else { 0 };
        (number << NUMBER_SHIFT) | opaque_bit | u64::from(self.average_color)
    }

    #[inline]
    fn unpack(packed: u64) -> Self {
        Self {
            average_color: packed as Pixel,
            opaque: packed & OPAQUE_BIT != 0,
        }
    }
}

/// A direct-mapped cache by tile number. Each slot is one atomic word, so threads share it without a lock.
pub(crate) struct TileStatsCache {
    /// Their count is a power of two.
    slots: Box<[AtomicU64]>,
}

impl TileStatsCache {
    pub(crate) fn new(map: &Map) -> Self {
        let count = map.next_gid().min(MAX_SLOTS).next_power_of_two();
        let slots = (0..count).map(|_| AtomicU64::new(0)).collect();
        Self { slots }
    }

    #[inline]
    pub(crate) fn get(&self, map: &Map, gid: Gid) -> TileStats {
        let number = u64::from(gid.number());
        let slot = &self.slots[number as usize & (self.slots.len() - 1)];
        let packed = slot.load(Ordering::Relaxed);
        if packed >> NUMBER_SHIFT == number {
            return TileStats::unpack(packed);
        }
        let stats = match map.tile(gid) {
            Some(tile) => TileStats::measure(&map.grid, &tile),
            None => TileStats::default(),
        };
        slot.store(stats.pack(number), Ordering::Relaxed);
        stats
    }
}

/// A pixel's blue, green, red and alpha, with room to add them up.
#[inline]
pub(crate) fn channels(pixel: Pixel) -> UVec4 {
    UVec4::from_array(pixel.to_le_bytes().map(u32::from))
}

/// The map pixels from one cell to the next in `direction`. It is measured over two cells, which evens out a stagger.
pub(crate) fn average_cell_step(grid: &Grid, direction: IVec2) -> Vec2 {
    (grid.anchor(direction * 2) - grid.anchor(IVec2::ZERO)) / 2.0
}

/// The area of a tile as it is drawn, divided by the area of a cell.
fn cells_covered(grid: &Grid, tile: &Tile) -> f32 {
    let drawn_size = match tile.tileset.render_size {
        RenderSize::Grid => grid.tile_size,
        RenderSize::Tile => tile.size,
    };
    let column_step = average_cell_step(grid, IVec2::X);
    let row_step = average_cell_step(grid, IVec2::Y);
    let cell_area = column_step.perp_dot(row_step).abs().max(1.0);
    drawn_size.as_vec2().element_product() / cell_area
}
