//! The shipped sprite sheets and the font.

mod aseprite_writer;
mod in_levels;
mod own;
mod sheet_files;
mod sheets;
mod signs;
mod text;

use std::path::Path;
use std::sync::LazyLock;

use tilebeat::formats;
use tilebeat::library::built_in;
use tilebeat::model::picture::Pixel;
use tilebeat::model::sprites::{Art, SpriteSheet};

static ART: LazyLock<Art> =
    LazyLock::new(|| formats::sprites::read(built_in(), Path::new("assets/sprites.toml")).unwrap());

/// The pixels of one frame of a sheet.
fn frame_pixels(sheet: &SpriteSheet, frame: u32) -> Vec<Pixel> {
    let points = sheet.frame(frame).points();
    points
        .map(|point| sheet.picture.pixel(point.x, point.y))
        .collect()
}
