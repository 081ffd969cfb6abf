//! How much a picture looks like a tile sheet.
//!
//! A sheet's colours jump where one tile meets the next, which a photo's do not. A picture of a level has such seams
//! too, but it repeats its tiles.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::sheet::fitting_sizes;
use crate::base::{Color, IVec2, PixelRect};
use crate::content::model::picture::{Picture, Pixel, premultiply};

/// Seams are plain if they differ this many times as much as the pixels inside tiles, and this much more.
const SEAM_FACTOR: f64 = 1.3;
const SEAM_MARGIN: f64 = 10.0;
/// In a sheet, at least this share of the tiles differ from each other.
const MIN_DISTINCT_SHARE: f64 = 0.4;
/// Smaller squares repeat in any sheet.
const SMALLEST_TELLING_SIDE: i32 = 16;
/// The colour in which `check --map` marks the start.
const START_MARK: Color = Color::hex(0xff_e14d);

/// What speaks for a picture being a tile sheet, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// It has faint seams, or gaps as drawn art has.
    Possible,
    /// It has clear seams, and does not repeat itself.
    Plain,
}

/// Judges `picture` as a sheet of at least `tile_count` tiles.
pub fn judge(picture: &Picture, tile_count: u32) -> Evidence {
    let sides = fitting_sizes(picture.size(), tile_count);
    let repeats = sides
        .iter()
        .any(|&side| side >= SMALLEST_TELLING_SIDE && repeats_its_tiles(picture, side));
    let has_gaps = picture.pixels().contains(&0);
    let mut evidence = if has_gaps {
        Evidence::Possible
    } else {
        Evidence::None
    };
    for side in sides {
        let (seams, inside) = contrast(picture, side);
        if seams >= inside * SEAM_FACTOR + SEAM_MARGIN && !repeats {
            return Evidence::Plain;
        }
        if seams > inside * SEAM_FACTOR {
            evidence = Evidence::Possible;
        }
    }
    evidence
}

/// Whether version 0.1, which did not mark them, drew `picture` with `check --map` for a level of `cells`.
pub fn is_unmarked_reach_map(picture: &Picture, cells: IVec2) -> bool {
    let tile_side = picture.size().x / cells.x.max(1);
    picture.size() == cells.saturating_mul(IVec2::splat(tile_side))
        && picture.pixels().contains(&premultiply(START_MARK))
}

/// The mean difference between neighbouring pixels: across the edges of tiles of `side`, and inside them.
fn contrast(picture: &Picture, side: i32) -> (f64, f64) {
    let mut seams = Mean::default();
    let mut inside = Mean::default();
    for point in picture.bounds().points() {
        for (position, step) in [(point.x, IVec2::X), (point.y, IVec2::Y)] {
            if position > 0 {
                let before = point - step;
                let mean = if position % side == 0 {
                    &mut seams
                } else {
                    &mut inside
                };
                mean.add(difference(
                    picture.pixel(point.x, point.y),
                    picture.pixel(before.x, before.y),
                ));
            }
        }
    }
    (seams.value(), inside.value())
}

fn difference(first: Pixel, second: Pixel) -> u64 {
    first
        .to_ne_bytes()
        .into_iter()
        .zip(second.to_ne_bytes())
        .map(|(a, b)| u64::from(a.abs_diff(b)))
        .sum()
}

/// Tiles of one colour do not count, since a sheet's unused places are such.
fn repeats_its_tiles(picture: &Picture, side: i32) -> bool {
    let mut distinct = FxHashSet::default();
    let mut count = 0;
    for cell in PixelRect::at(IVec2::ZERO, picture.size() / side).points() {
        let area = PixelRect::at(cell * side, IVec2::splat(side));
        let pixels: Vec<Pixel> = area
            .points()
            .map(|point| picture.pixel(point.x, point.y))
            .collect();
        if pixels.iter().any(|pixel| *pixel != pixels[0]) {
            distinct.insert(FxBuildHasher.hash_one(&pixels));
            count += 1;
        }
    }
    (distinct.len() as f64) < f64::from(count) * MIN_DISTINCT_SHARE
}

#[derive(Default)]
struct Mean {
    sum: u64,
    count: u64,
}

impl Mean {
    fn add(&mut self, value: u64) {
        self.sum += value;
        self.count += 1;
    }

    fn value(&self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64
    }
}
