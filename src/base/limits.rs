//! Limits on the size of input. Each is checked before memory is allocated for that input.

use super::{Diagnostic, Result};

/// An upper bound, with the words that its error message uses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit {
    /// The largest amount that is accepted.
    pub max: u64,
    /// What is counted, in the plural.
    pub what: &'static str,
}

impl Limit {
    /// Refuses an `amount` past the limit.
    pub(crate) fn check(self, amount: u64) -> Result<()> {
        let Self { max, what } = self;
        if amount > max {
            let message = format!("too many {what}: {amount}, and the limit is {max}");
            return Err(Diagnostic::error(message));
        }
        Ok(())
    }
}

const fn limit(max: u64, what: &'static str) -> Limit {
    Limit { max, what }
}

/// The size of one file, and of what one compressed stream or archive entry unpacks to.
pub(crate) const FILE_BYTES: Limit = limit(256 << 20, "bytes in one file");
/// Cells in all tile layers of a level together: 4096x4096 in three layers.
pub(crate) const CELLS: Limit = limit(48 << 20, "cells in the level");
/// Layers in a map, groups included.
pub(crate) const LAYERS: Limit = limit(4096, "layers");
/// Maps in a Tiled world.
pub(crate) const WORLD_MAPS: Limit = limit(4096, "maps in the world");
/// Layers in all of those together. Each takes a draw order of its own, and there are 90,000 to spare.
pub(crate) const WORLD_LAYERS: Limit = limit(65_536, "layers in the world");
/// Objects in a level.
pub(crate) const OBJECTS: Limit = limit(500_000, "objects");
/// How deep groups, class properties and files that name other files may nest.
pub(crate) const NESTING: Limit = limit(32, "levels of nesting");
/// The side of one tile.
pub(crate) const TILE_SIDE: Limit = limit(16_384, "pixels on a tile's side");
/// How far anything in a level may lie from its origin; `f32` holds whole pixels up to here.
pub(crate) const COORDINATE: Limit = limit(1 << 24, "pixels from the map's origin");
/// Pixels in one picture: 8192x8192.
pub(crate) const PICTURE_PIXELS: Limit = limit(64 << 20, "pixels in one picture");
/// Pixels in the picture that `render` writes, band by band: 32768x32768.
pub(crate) const EXPORT_PIXELS: Limit = limit(1 << 30, "pixels in the exported picture");
/// Notes in all charts of one file, or in one score.
pub(crate) const NOTES: Limit = limit(2_000_000, "notes");
/// Pictures in the folder of one skin for notes.
pub(crate) const SKIN_PICTURES: Limit = limit(256, "pictures in one skin");
/// The side of one of those.
pub(crate) const SKIN_PICTURE_SIDE: Limit = limit(1024, "pixels on a side of a skin's picture");
/// Lines in an input file.
pub(crate) const KEY_EVENTS: Limit = limit(4_000_000, "key events");
/// The length of a chart, of its audio or of an input file: six hours.
pub(crate) const SONG_SECONDS: Limit = limit(6 * 3600, "seconds");
