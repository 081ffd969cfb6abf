//! Level formats and `convert`.

mod bad_files;
mod convert;
mod csv;
mod encodings;
mod grid;
mod legacy;
mod objects;
mod round_trip;
mod strays;
mod tiled;

use std::path::Path;

use tilebeat::base::{Color, Result, ivec2};
use tilebeat::formats::{MemoryFiles, level, picture};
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
    let copy = |files: MemoryFiles, path| {
        files.with(
            path,
            tilebeat::formats::Files::read(built_in(), Path::new(path)).unwrap(),
        )
    };
    ["assets/basic.tsx", "assets/basic.png"]
        .into_iter()
        .fold(MemoryFiles::default(), copy)
}

/// The picture of [`SHEET`].
fn files() -> MemoryFiles {
    no_files().with("sheet.png", png(64, 48))
}

/// A map of 3x2 cells of 16 pixels, unless `attributes` say otherwise.
fn tmx(attributes: &str, body: &str) -> String {
    let usual = [
        ("width", 3),
        ("height", 2),
        ("tilewidth", 16),
        ("tileheight", 16),
    ]
    .into_iter();
    let unsaid = usual.filter(|(key, _)| !format!(" {attributes}").contains(&format!(" {key}=")));
    let usual: String = unsaid
        .map(|(key, value)| format!(" {key}=\"{value}\""))
        .collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map{usual} {attributes}>\n{body}\n</map>\n"
    )
}

fn tmj(members: &str) -> String {
    format!(r#"{{"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, {members}}}"#)
}

fn try_read(files: MemoryFiles, name: &str, content: impl Into<Vec<u8>>) -> Result<Map> {
    level::read(&files.with(name, content), Path::new(name))
}

/// Reads a level that must have nothing wrong.
fn read(files: MemoryFiles, name: &str, content: impl Into<Vec<u8>>) -> Map {
    let map = try_read(files, name, content).unwrap();
    assert_eq!(map.diagnostics, []);
    map
}

fn read_tmx(body: &str) -> Map {
    read(files(), "a.tmx", tmx("", body))
}

/// The numbers in a layer, over the map's stated size.
fn numbers(map: &Map, layer: usize) -> Vec<u32> {
    map.layers[layer]
        .cells()
        .unwrap()
        .rectangle(map.grid.cells())
        .iter()
        .map(|gid| gid.0)
        .collect()
}
