//! What is learnt by reading a tile's pixels, remembered so that each tile is read once.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::Vec4;

use crate::base::{IVec2, PixelRect};
use crate::content::model::map::{Gid, Map, RenderSize, Tile};
use crate::content::model::picture::Pixel;

const MAX_SLOTS: u32 = 1 << 16;
/// A tile with a longer side is sampled rather than read in full.
const MAX_SAMPLES_ACROSS: i32 = 256;
const OPAQUE: u64 = 1 << 32;
const NUMBER_SHIFT: u32 = 33;

/// What a tile's pixels come to.
#[derive(Clone, Copy, Default)]
pub struct Survey {
    /// The colour that it gives a cell which is seen from too far to show any detail.
    pub dot: Pixel,
    /// Whether every pixel is known to be opaque.
    pub opaque: bool,
}

/// Surveys by tile number. Each slot packs a number with its survey, so threads share it without a lock.
pub struct Surveys {
    slots: Box<[AtomicU64]>,
}

impl Surveys {
    pub fn new(map: &Map) -> Self {
        Self {
            slots: (0..map.next_gid().min(MAX_SLOTS).next_power_of_two())
                .map(|_| AtomicU64::new(0))
                .collect(),
        }
    }

    #[inline]
    pub fn of(&self, map: &Map, gid: Gid) -> Survey {
        let slot = &self.slots[gid.number() as usize & (self.slots.len() - 1)];
        let (number, packed) = (u64::from(gid.number()), slot.load(Ordering::Relaxed));
        if packed >> NUMBER_SHIFT == number {
            return Survey {
                dot: packed as Pixel,
                opaque: packed & OPAQUE != 0,
            };
        }
        let survey = map
            .tile(gid)
            .map_or_else(Survey::default, |tile| survey(map, &tile));
        slot.store(
            number << NUMBER_SHIFT | if survey.opaque { OPAQUE } else { 0 } | u64::from(survey.dot),
            Ordering::Relaxed,
        );
        survey
    }
}

#[cold]
fn survey(map: &Map, tile: &Tile) -> Survey {
    let step =
        ((tile.source.size() + (MAX_SAMPLES_ACROSS - 1)) / MAX_SAMPLES_ACROSS).max(IVec2::ONE);
    let samples = PixelRect::at(IVec2::ZERO, tile.source.size() / step);
    let mut sums = [0u32; 4];
    for point in samples
        .points()
        .map(|sample| tile.source.min() + sample * step)
    {
        let channels = tile.picture.pixel(point.x, point.y).to_le_bytes();
        sums.iter_mut()
            .zip(channels)
            .for_each(|(sum, channel)| *sum += u32::from(channel));
    }
    let mean = Vec4::from_array(sums.map(|sum| sum as f32)) / samples.area().max(1) as f32;

    // A tile that is larger than its cell, as every isometric one is, covers it more densely than its mean says.
    let grid = &map.grid;
    let along = |step: IVec2| (grid.anchor(step * 2) - grid.anchor(IVec2::ZERO)) / 2.0;
    let size = if tile.tileset.render_size == RenderSize::Grid {
        grid.tile_size
    } else {
        tile.size
    };
    let density =
        size.as_vec2().element_product() / along(IVec2::X).perp_dot(along(IVec2::Y)).abs().max(1.0);
    let dot = mean * density.min(255.0 / mean.w.max(1.0)) + 0.5;
    Survey {
        dot: Pixel::from_le_bytes(dot.to_array().map(|channel| channel as u8)),
        opaque: step == IVec2::ONE && u64::from(sums[3]) == 255 * samples.area(),
    }
}
