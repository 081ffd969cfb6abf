//! How much a picture looks like a tile sheet.
//!
//! A sheet's colours jump at the seams where one tile meets the next, which a photo's do not. A picture of a level has
//! such seams too, but it repeats its tiles.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::tile_size::exact_sides;
use crate::base::{Color, IVec2, PixelRect};
use crate::content::model::picture::{Picture, Pixel, premultiply};

/// Seams are faint if their contrast is more than this many times that inside tiles.
const SEAM_FACTOR: f64 = 1.3;
/// They are clear if it is this much higher still.
const SEAM_MARGIN: f64 = 10.0;
/// In a sheet, at least this share of the tiles differ from each other.
const MIN_DISTINCT_SHARE: f64 = 0.4;
/// Smaller squares repeat in any sheet, so they are not checked for repeats.
const MIN_SIDE_FOR_REPEATS: i32 = 16;
/// The colour in which version 0.1 marked the start in the picture of `check --map`.
const OLD_START_MARK: Color = Color::hex(0xff_e14d);
const TRANSPARENT: Pixel = 0;

/// How sure it is that a picture is a tile sheet.
#[derive(Clone, Copy)]
pub(crate) enum SheetLikeness {
    /// Nothing suggests it.
    Unlikely,
    /// It has faint seams, or transparent gaps as drawn art has.
    Possible,
    /// It has clear seams, and does not repeat its tiles.
    Clear,
}

/// Rates `picture` as a sheet of at least `tile_count` tiles.
pub(crate) fn rate(picture: &Picture, tile_count: u32) -> SheetLikeness {
    let sides = exact_sides(picture.size(), tile_count);
    let has_repeats = sides.iter().any(|side| repeats_its_tiles(picture, *side));
    let mut has_faint_seams = false;
    for side in sides {
        let Contrast { at_seams, inside } = Contrast::measure(picture, side);
        if at_seams >= inside * SEAM_FACTOR + SEAM_MARGIN && !has_repeats {
            return SheetLikeness::Clear;
        }
        has_faint_seams |= at_seams > inside * SEAM_FACTOR;
    }
    if has_faint_seams || picture.pixels().contains(&TRANSPARENT) {
        SheetLikeness::Possible
    } else {
        SheetLikeness::Unlikely
    }
}

/// Whether version 0.1 drew `picture` with `check --map`, for a level of `level_size` cells.
///
/// Later versions say so in the PNG's metadata.
pub(crate) fn is_old_check_map(picture: &Picture, level_size: IVec2) -> bool {
    let tile_side = picture.size().x / level_size.x.max(1);
    let has_level_shape = picture.size() == level_size.saturating_mul(IVec2::splat(tile_side));
    has_level_shape && picture.pixels().contains(&premultiply(OLD_START_MARK))
}

/// The mean difference in colour between neighbouring pixels.
struct Contrast {
    at_seams: f64,
    inside: f64,
}

impl Contrast {
    /// Cuts `picture` into tiles of `side` pixels, and compares each pixel with the ones left of and above it.
    fn measure(picture: &Picture, side: i32) -> Self {
        let mut at_seams = Mean::default();
        let mut inside = Mean::default();
        let mut add = |position: i32, difference: u64| {
            if position % side == 0 {
                at_seams.add(difference);
            } else {
                inside.add(difference);
            }
        };
        for IVec2 { x, y } in picture.bounds().points() {
            let pixel = picture.pixel(x, y);
            if x > 0 {
                add(x, color_difference(pixel, picture.pixel(x - 1, y)));
            }
            if y > 0 {
                add(y, color_difference(pixel, picture.pixel(x, y - 1)));
            }
        }
        Self {
            at_seams: at_seams.value(),
            inside: inside.value(),
        }
    }
}

fn color_difference(first: Pixel, second: Pixel) -> u64 {
    let channels = std::iter::zip(first.to_ne_bytes(), second.to_ne_bytes());
    channels.map(|(a, b)| u64::from(a.abs_diff(b))).sum()
}

fn repeats_its_tiles(picture: &Picture, side: i32) -> bool {
    if side < MIN_SIDE_FOR_REPEATS {
        return false;
    }
    let mut distinct_hashes = FxHashSet::default();
    let mut tile_count = 0;
    for cell in PixelRect::at(IVec2::ZERO, picture.size() / side).points() {
        let tile = PixelRect::at(cell * side, IVec2::splat(side));
        let pixels: Vec<Pixel> = tile.points().map(|at| picture.pixel(at.x, at.y)).collect();
        // A sheet's unused places are of one colour, and repeat.
        let is_blank = pixels.iter().all(|pixel| *pixel == pixels[0]);
        if !is_blank {
            distinct_hashes.insert(FxBuildHasher.hash_one(&pixels));
            tile_count += 1;
        }
    }
    (distinct_hashes.len() as f64) < f64::from(tile_count) * MIN_DISTINCT_SHARE
}

/// A running average.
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
