//! What a tile looks like, as far as that tells what it is for.

use rustc_hash::FxHashMap;

use super::home::share_of;
use super::shapes::{is_painted, samples};
use crate::base::Color;
use crate::content::model::map::{Gid, Map, Tile};
use crate::content::model::picture::unpremultiply;

/// More tiles than this in one window are noise, and are taken as plain blocks.
const MAX_TILES: usize = 2048;

/// A summary of a tile's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The share of it that is painted.
    pub painted: f32,
    /// Whether some row is painted nearly from side to side, as a thing to stand on is.
    pub is_wide: bool,
    /// The mean colour of its top quarter.
    pub top: Color,
    /// The mean colour of its bottom quarter.
    pub bottom: Color,
}

impl Look {
    const BLOCK: Self = Self {
        painted: 1.0,
        is_wide: true,
        top: Color::BLACK,
        bottom: Color::BLACK,
    };

    fn of(tile: Tile<'_>) -> Self {
        let pixels: Vec<_> = samples(tile).map(|(area, pixel)| (area.y, pixel)).collect();
        let rows: Vec<_> = pixels.chunk_by(|a, b| a.0 == b.0).collect();
        let cover = |row: &[(i32, u32)]| share_of(row.iter().map(|(_, pixel)| is_painted(*pixel)));
        let mean = |rows: &[&[(i32, u32)]]| {
            let colors = rows
                .iter()
                .copied()
                .flatten()
                .filter(|(_, pixel)| is_painted(*pixel))
                .map(|(_, pixel)| unpremultiply(*pixel));
            let sums = colors.fold([0; 4], |[r, g, b, n], color| {
                [
                    r + u32::from(color.r),
                    g + u32::from(color.g),
                    b + u32::from(color.b),
                    n + 1,
                ]
            });
            let [r, g, b, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
            Color { r, g, b, a: 255 }
        };
        let quarter = rows.len().div_ceil(4);
        Self {
            painted: cover(&pixels),
            is_wide: rows.iter().filter(|row| cover(row) >= 0.8).count() * 6 > rows.len(),
            top: mean(&rows[..quarter]),
            bottom: mean(&rows[rows.len() - quarter..]),
        }
    }

    pub fn is_grass_topped(self) -> bool {
        is_green(self.top) && !is_green(self.bottom)
    }

    pub fn is_grass(self) -> bool {
        self.painted > 0.9 && is_green(self.top) && is_green(self.bottom)
    }
}

fn is_green(Color { r, g, b, .. }: Color) -> bool {
    i32::from(g) > i32::from(r) + 8 && i32::from(g) > i32::from(b) + 25
}

pub fn is_sky_blue(Color { r, g, b, .. }: Color) -> bool {
    b >= 190 && b >= g && g >= 130 && i32::from(b) > i32::from(r) + 20
}

/// The looks of a map's tiles, each worked out when it is first asked for.
pub struct Looks<'a> {
    map: &'a Map,
    known: FxHashMap<u32, Look>,
}

impl<'a> Looks<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self {
            map,
            known: FxHashMap::default(),
        }
    }

    /// A tile whose picture is missing looks like a black block.
    pub fn of(&mut self, gid: Gid) -> Look {
        if let Some(&look) = self.known.get(&gid.number()) {
            return look;
        }
        let tile = self.real_tile(gid).filter(|_| self.known.len() < MAX_TILES);
        *self
            .known
            .entry(gid.number())
            .or_insert(tile.map_or(Look::BLOCK, Look::of))
    }

    /// The share of a tile that has the flat colour of the tile `sky`, as a cloud painted on that sky does.
    pub fn sky_in(&self, gid: Gid, sky: Gid) -> f32 {
        let (Some(tile), Some(sky)) = (self.real_tile(gid), self.real_tile(sky)) else {
            return 0.0;
        };
        let color = sky.picture.pixel(sky.source.x, sky.source.y);
        share_of(samples(tile).map(|(_, pixel)| pixel == color))
    }

    fn real_tile(&self, gid: Gid) -> Option<Tile<'a>> {
        let is_placeholder = |tile: &Tile<'_>| {
            std::sync::Arc::ptr_eq(
                tile.picture,
                crate::content::model::map::Image::placeholder(),
            )
        };
        self.map.tile(gid).filter(|tile| !is_placeholder(tile))
    }
}
