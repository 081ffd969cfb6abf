//! What a tile's pixels say about what it is for.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::{Color, IVec2, PixelRect, Rect};
use crate::content::model::map::{Gid, Image, Map, Tile};
use crate::content::model::picture::unpremultiply;
use crate::tools::import::cell_grid::CellGrid;
use crate::tools::import::fraction::fraction_true;

/// Only this many different tiles are examined. The rest count as plain blocks.
const MAX_TILES: usize = 2048;
/// A tile is sampled at up to this many points along each side.
const MAX_SAMPLES_PER_SIDE: i32 = 32;
/// The fraction of a row that has to be opaque for the row to reach from side to side.
const FULL_ROW: f32 = 0.8;
/// The fraction of a tile that has to be opaque for the tile to cover its cell.
const FULL_TILE: f32 = 0.9;
/// No channel of a dark colour is brighter than this.
const DARK: u8 = 56;
/// A tile that collides by its pixels is cut into this many blocks along each side.
const BLOCKS_PER_SIDE: i32 = 8;
/// The most colours that a flat tile has.
const FLAT_COLORS: usize = 2;

/// A summary of a tile's pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TileAppearance {
    /// Whether over a sixth of its rows reach from side to side, as those of a thing to stand on do.
    pub is_wide: bool,
    /// Whether all of it is too dark to be seen against the usual background.
    pub is_dark: bool,
    /// Whether it has only a colour or two, as a mark has and art has not.
    pub is_flat: bool,
    /// The mean colour of its top quarter.
    pub top: Color,
    /// The mean colour of its bottom quarter.
    bottom: Color,
    /// The fraction of it that is opaque.
    coverage: f32,
}

impl TileAppearance {
    const BLOCK: Self = Self {
        is_wide: true,
        is_dark: false,
        is_flat: false,
        top: Color::BLACK,
        bottom: Color::BLACK,
        coverage: 1.0,
    };

    fn new(tile: Tile<'_>) -> Self {
        let samples: Vec<PixelSample> = sample(tile).collect();
        let rows: Vec<&[PixelSample]> = samples.chunk_by(|a, b| a.area.y == b.area.y).collect();
        let full_rows = rows.iter().filter(|row| coverage(row) >= FULL_ROW).count();
        let quarter = rows.len().div_ceil(4);
        let opaque = || samples.iter().filter(|sample| sample.is_opaque());
        let colors: FxHashSet<u32> = samples.iter().map(|sample| sample.pixel).collect();
        Self {
            is_dark: fraction_true(opaque().map(PixelSample::is_dark)) > FULL_TILE,
            is_flat: colors.iter().filter(|&&pixel| pixel != 0).count() <= FLAT_COLORS,
            is_wide: full_rows * 6 > rows.len(),
            top: mean_color(&rows[..quarter]),
            bottom: mean_color(&rows[rows.len() - quarter..]),
            coverage: coverage(&samples),
        }
    }

    /// Whether it looks like the nothing around a cave or a house.
    pub(crate) fn is_void(self) -> bool {
        self.is_dark && self.is_flat
    }

    /// Whether it looks like earth with grass on it, seen from the side.
    pub(crate) fn is_grass_topped(self) -> bool {
        is_green(self.top) && !is_green(self.bottom)
    }

    /// Whether it looks like a lawn, seen from above.
    pub(crate) fn is_grass(self) -> bool {
        self.coverage > FULL_TILE && is_green(self.top) && is_green(self.bottom)
    }
}

/// The appearances of a map's tiles, each worked out when it is first asked for.
pub(crate) struct TileAppearances<'a> {
    map: &'a Map,
    cache: RefCell<FxHashMap<u32, TileAppearance>>,
}

impl<'a> TileAppearances<'a> {
    pub(crate) fn new(map: &'a Map) -> Self {
        Self {
            map,
            cache: RefCell::default(),
        }
    }

    /// A tile whose picture is missing looks like a plain block.
    pub(crate) fn get(&self, gid: Gid) -> TileAppearance {
        let mut cache = self.cache.borrow_mut();
        if let Some(&appearance) = cache.get(&gid.number()) {
            return appearance;
        }
        let appearance = match tile_with_picture(self.map, gid) {
            Some(tile) if cache.len() < MAX_TILES => TileAppearance::new(tile),
            _ => TileAppearance::BLOCK,
        };
        cache.insert(gid.number(), appearance);
        appearance
    }
}

/// The fraction of a tile that has the colour of the tile `sky`, as a cloud painted on that sky does.
pub(crate) fn sky_fraction(map: &Map, gid: Gid, sky: Gid) -> f32 {
    let Some(tile) = tile_with_picture(map, gid) else {
        return 0.0;
    };
    let Some(sky) = tile_with_picture(map, sky) else {
        return 0.0;
    };
    let sky_pixel = sky.picture.pixel(sky.source.x, sky.source.y);
    fraction_true(sample(tile).map(|sample| sample.pixel == sky_pixel))
}

/// The box around a tile's opaque pixels; none if it has none, or if it is drawn stretched.
pub(crate) fn opaque_box(tile: Tile<'_>) -> Option<Rect> {
    if tile.size != tile.source.size() {
        return None;
    }
    let opaque = sample(tile).filter(PixelSample::is_opaque);
    let bounds = opaque.map(|sample| sample.area).reduce(PixelRect::union)?;
    Some(bounds.to_rect())
}

/// A few boxes that cover a tile's opaque pixels.
pub(crate) fn opaque_boxes(tile: Tile<'_>) -> Vec<Rect> {
    let size = tile.source.size();
    let counts = size.min(IVec2::splat(BLOCKS_PER_SIDE)).max(IVec2::ONE);
    let mut is_opaque = CellGrid::new(PixelRect::at(IVec2::ZERO, counts));
    for sample in sample(tile).filter(PixelSample::is_opaque) {
        is_opaque.set(sample.area.min() * counts / size, true);
    }
    let block_size = tile.size.as_vec2() / counts.as_vec2();
    let to_pixels = |blocks: PixelRect| {
        Rect::between(
            blocks.min().as_vec2() * block_size,
            blocks.max().as_vec2() * block_size,
        )
    };
    is_opaque.boxes().into_iter().map(to_pixels).collect()
}

pub(crate) fn is_sky_blue(color: Color) -> bool {
    let Color { r, g, b, .. } = color;
    b >= 190 && b >= g && g >= 130 && b > r.saturating_add(20)
}

fn is_green(color: Color) -> bool {
    let Color { r, g, b, .. } = color;
    g > r.saturating_add(8) && g > b.saturating_add(25)
}

fn tile_with_picture(map: &Map, gid: Gid) -> Option<Tile<'_>> {
    let tile = map.tile(gid)?;
    let is_missing = Arc::ptr_eq(tile.picture, Image::placeholder());
    (!is_missing).then_some(tile)
}

/// One pixel, which stands for a small area of a tile.
struct PixelSample {
    area: PixelRect,
    pixel: u32,
}

impl PixelSample {
    fn is_opaque(&self) -> bool {
        let alpha = self.pixel >> 24;
        alpha >= 128
    }

    fn is_dark(&self) -> bool {
        let Color { r, g, b, .. } = unpremultiply(self.pixel);
        r.max(g).max(b) <= DARK
    }
}

/// Samples a tile row by row.
fn sample(tile: Tile<'_>) -> impl Iterator<Item = PixelSample> {
    let size = tile.source.size();
    let step = ((size + MAX_SAMPLES_PER_SIDE - 1) / MAX_SAMPLES_PER_SIDE).max(IVec2::ONE);
    let points = PixelRect::at(IVec2::ZERO, size / step).points();
    points.map(move |point| {
        let in_picture = tile.source.min() + point * step;
        PixelSample {
            area: PixelRect::at(point * step, step),
            pixel: tile.picture.pixel(in_picture.x, in_picture.y),
        }
    })
}

fn coverage(samples: &[PixelSample]) -> f32 {
    fraction_true(samples.iter().map(PixelSample::is_opaque))
}

/// The mean colour of the opaque samples in `rows`.
fn mean_color(rows: &[&[PixelSample]]) -> Color {
    let mut sums = [0; 3];
    let mut count = 0;
    for sample in rows.iter().copied().flatten() {
        if sample.is_opaque() {
            let color = unpremultiply(sample.pixel);
            sums[0] += u32::from(color.r);
            sums[1] += u32::from(color.g);
            sums[2] += u32::from(color.b);
            count += 1;
        }
    }
    let [r, g, b] = sums.map(|sum| (sum / count.max(1)) as u8);
    Color { r, g, b, a: 255 }
}
