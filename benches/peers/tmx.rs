//! The parts of a generated TMX file.

use std::path::Path;

use tilebeat::base::Random;
use tilebeat::formats::Files;
use tilebeat::library::built_in;

use crate::harness::Bench;

// Numbers of the built-in tileset's tiles.
pub const EMPTY: u32 = 0;
pub const GROUND: u32 = 1;
pub const LEDGE: u32 = 2;
pub const SPIKE: u32 = 4;

pub const BASIC_TILESET: &str = r#"<tileset firstgid="1" source="../assets/basic.tsx"/>"#;

/// Writes the files that [`BASIC_TILESET`] needs for the maps in `folder/maps`.
pub fn write_tileset(bench: &Bench, folder: &str) {
    for name in ["assets/basic.tsx", "assets/basic.png"] {
        let bytes = built_in().read(Path::new(name)).expect("it is built in");
        bench.write(format!("{folder}/{name}"), &*bytes);
    }
}

pub fn map(width: usize, height: usize, body: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">{body}</map>"#
    )
}

pub fn tile_layer(name: &str, width: usize, cells: &[u32]) -> String {
    let height = cells.len() / width;
    let numbers: Vec<String> = cells.iter().map(u32::to_string).collect();
    let csv = numbers.join(",");
    format!(
        r#"<layer name="{name}" width="{width}" height="{height}"><data encoding="csv">{csv}</data></layer>"#
    )
}

pub fn object_layer(objects: &str) -> String {
    format!(r#"<objectgroup name="things">{objects}</objectgroup>"#)
}

pub fn object(class: &str, column: usize, row: usize) -> String {
    let x = column * 16;
    let y = row * 16;
    format!(r#"<object type="{class}" x="{x}" y="{y}" width="16" height="16"/>"#)
}

/// An object that is `columns` wide, with these `property` elements.
pub fn object_with(
    class: &str,
    column: usize,
    row: usize,
    columns: usize,
    properties: &str,
) -> String {
    let x = column * 16;
    let y = row * 16;
    let width = columns * 16;
    format!(
        r#"<object type="{class}" x="{x}" y="{y}" width="{width}" height="16"><properties>{properties}</properties></object>"#
    )
}

/// A random number from 0 up to, but not including, `end`.
pub fn below(random: &mut Random, end: usize) -> usize {
    random.rand_range(0..end as u32) as usize
}
