//! Level formats and `convert`.

mod bad_files;
mod convert;
mod csv;
mod encodings;
mod grid;
mod json;
mod ldtk;
mod legacy;
mod objects;
mod round_trip;
mod strays;
mod tiled;

use std::path::Path;

use tilebeat::base::{Color, Result, ivec2};
use tilebeat::formats::{Files, MemoryFiles, level, picture};
use tilebeat::library::built_in;
use tilebeat::model::map::Map;
use tilebeat::model::picture::Picture;

/// A sheet of 4x3 tiles of 16 pixels.
const SHEET: &str = r#"<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>"#;

/// An opaque picture in which each pixel tells where it is.
fn png(width: i32, height: i32) -> Vec<u8> {
    let picture = Picture::from_fn(ivec2(width, height), |at| Color {
        r: at.x as u8,
        g: at.y as u8,
        b: 7,
        a: 255,
    });
    picture::encode_png(&picture).unwrap()
}

/// The built-in sheet, and nothing else.
fn no_files() -> MemoryFiles {
    let mut files = MemoryFiles::default();
    for path in ["assets/basic.tsx", "assets/basic.png"] {
        files.insert(path, built_in().read(Path::new(path)).unwrap());
    }
    files
}

/// The built-in sheet, and the picture of [`SHEET`].
fn files() -> MemoryFiles {
    no_files().with("sheet.png", png(64, 48))
}

/// A map of 3x2 cells of 16 pixels, unless `attributes` say otherwise.
fn tmx(attributes: &str, body: &str) -> String {
    let stated = format!(" {attributes}");
    let mut usual = String::new();
    for (key, value) in [
        ("width", 3),
        ("height", 2),
        ("tilewidth", 16),
        ("tileheight", 16),
    ] {
        if !stated.contains(&format!(" {key}=")) {
            usual += &format!(" {key}=\"{value}\"");
        }
    }
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map{usual} {attributes}>\n{body}\n</map>\n"
    )
}

/// A JSON map of 3x2 cells of 16 pixels.
fn tmj(members: &str) -> String {
    format!(r#"{{"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, {members}}}"#)
}

/// Adds a level to `files`, and reads it.
fn try_read(files: MemoryFiles, name: &str, content: impl Into<Vec<u8>>) -> Result<Map> {
    level::read(&files.with(name, content), Path::new(name))
}

/// Reads a level that must have nothing wrong.
fn read(files: MemoryFiles, name: &str, content: impl Into<Vec<u8>>) -> Map {
    let map = try_read(files, name, content).unwrap();
    assert_eq!(map.diagnostics, []);
    map
}

/// Reads a [`tmx`] that must have nothing wrong.
fn read_tmx(body: &str) -> Map {
    read(files(), "a.tmx", tmx("", body))
}

/// The numbers in a layer, over the map's stated size.
fn numbers(map: &Map, layer: usize) -> Vec<u32> {
    let cells = map.layers[layer].cells().unwrap();
    let gids = cells.rectangle(map.grid.cells());
    gids.iter().map(|gid| gid.0).collect()
}
