//! The tile sheet that ships with the game.

use std::path::Path;

use crate::base::Color;
use crate::content::model::map::{Gid, Tileset};

/// Its tileset file.
pub(crate) const PATH: &str = "assets/basic.tsx";
/// What a sidecar's `tileset` key calls it.
pub(crate) const SIDECAR_NAME: &str = "built-in";
/// How many tiles it has.
pub(crate) const TILE_COUNT: u32 = 40;
/// The background of the levels that use it.
pub(crate) const SKY: Color = Color::hex(0x8f_cdf0);

/// Whether `tileset` was read from [`PATH`].
pub(crate) fn is_built_in(tileset: &Tileset) -> bool {
    tileset.source.as_deref() == Some(Path::new(PATH))
}

/// The tiles of the built-in sheet that readers need to know, by id.
#[derive(Clone, Copy)]
pub(crate) enum BuiltInTile {
    Ground = 0,
    Ledge = 1,
    Start = 6,
    Goal = 7,
    Brick = 9,
    Grass = 32,
}

impl BuiltInTile {
    /// Its number in a map that has no other tileset.
    pub(crate) const fn gid(self) -> Gid {
        Gid(self as u32 + 1)
    }
}
