//! Tiny Tiled maps, and what `render` makes of them.

use std::path::Path;

use tilebeat::formats::{MemoryFiles, level};
use tilebeat::model::picture::Picture;
use tilebeat::render::map::render_map;

use super::letters::{from_letters, png, to_letters};

/// The pictures that lie beside every test map.
fn pictures() -> MemoryFiles {
    MemoryFiles::default()
        .with("dots.png", png(&from_letters(&["abcdefgh"])))
        .with("square.png", png(&from_letters(&["ab", "cd"])))
        .with("wide.png", png(&from_letters(&["abc", "def"])))
        .with("blocks.png", png(&from_letters(&["aabbccdd", "aabbccdd"])))
}

/// A TMX map that is put together piece by piece.
pub struct Tmx {
    size: [i32; 2],
    tile_size: [i32; 2],
    attributes: String,
    elements: String,
    files: MemoryFiles,
}

impl Tmx {
    /// An empty map of `size` cells. It is orthogonal unless its attributes say otherwise.
    pub fn new(size: [i32; 2], tile_size: [i32; 2]) -> Self {
        Self {
            size,
            tile_size,
            attributes: String::new(),
            elements: String::new(),
            files: pictures(),
        }
    }

    pub fn attributes(mut self, attributes: &str) -> Self {
        self.attributes = attributes.to_owned();
        self
    }

    /// Adds the XML of a tileset or a layer.
    pub fn with(mut self, element: impl AsRef<str>) -> Self {
        self.elements += element.as_ref();
        self
    }

    /// Puts a file beside the map.
    pub fn with_file(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(name, bytes.into());
        self
    }

    pub fn xml(&self) -> String {
        let [width, height] = self.size;
        let [tile_width, tile_height] = self.tile_size;
        let mut attributes = self.attributes.clone();
        if !attributes.contains("orientation") {
            attributes += " orientation='orthogonal'";
        }
        format!(
            "<map {attributes} width='{width}' height='{height}' \
             tilewidth='{tile_width}' tileheight='{tile_height}'>{}</map>",
            self.elements
        )
    }

    pub fn render(self) -> Picture {
        let xml = self.xml();
        render_file(self.files, "map.tmx", &xml)
    }

    pub fn letters(self) -> Vec<String> {
        to_letters(&self.render())
    }
}

/// The picture of a JSON map, as letters.
pub fn json_letters(json: &str) -> Vec<String> {
    to_letters(&render_file(pictures(), "map.tmj", json))
}

fn render_file(files: MemoryFiles, name: &str, text: &str) -> Picture {
    let map = level::read(&files.with(name, text), Path::new(name)).unwrap();
    assert_eq!(map.first_error(), None);
    render_map(&map).unwrap()
}

/// A tileset that is cut from the file `picture`. Its numbers start at 1.
pub fn tileset(picture: &str, tile_size: [i32; 2]) -> String {
    tileset_with(picture, tile_size, "", "")
}

/// The same, with more attributes and with elements after its image.
pub fn tileset_with(
    picture: &str,
    [width, height]: [i32; 2],
    attributes: &str,
    elements: &str,
) -> String {
    format!(
        "<tileset firstgid='1' name='t' tilewidth='{width}' tileheight='{height}' {attributes}>\
         <image source='{picture}'/>{elements}</tileset>"
    )
}

/// A tile layer with these rows of tile numbers.
pub fn layer<const WIDTH: usize>(rows: &[[u32; WIDTH]]) -> String {
    layer_with(rows, "")
}

/// The same, with more attributes.
pub fn layer_with<const WIDTH: usize>(rows: &[[u32; WIDTH]], attributes: &str) -> String {
    let height = rows.len();
    let numbers: Vec<String> = rows.as_flattened().iter().map(u32::to_string).collect();
    let csv = numbers.join(",");
    format!(
        "<layer name='l' width='{WIDTH}' height='{height}' {attributes}>\
         <data encoding='csv'>{csv}</data></layer>"
    )
}

pub fn group(attributes: &str, layers: &str) -> String {
    format!("<group {attributes}>{layers}</group>")
}

pub fn object_layer(attributes: &str, objects: &[&str]) -> String {
    format!(
        "<objectgroup {attributes}>{}</objectgroup>",
        objects.concat()
    )
}

pub fn image_layer(picture: &str, attributes: &str) -> String {
    format!("<imagelayer {attributes}><image source='{picture}'/></imagelayer>")
}
