//! Levels made from a seed.

use tilebeat::base::{Color, IVec2, Random, ivec2};
use tilebeat::formats::picture;
use tilebeat::model::picture::Picture;

/// The side of a chunk, in cells.
pub const CHUNK_SIDE: usize = 16;
/// The column and row at which an infinite map starts.
const INFINITE_START: i32 = -64;
const STAGE_SIDE: usize = 90;
const STAGE_EVENTS: usize = 1024;

/// A square map with one tileset.
pub struct SampleMap {
    pub side: usize,
    pub layers: Vec<SampleLayer>,
}

impl SampleMap {
    pub fn is_infinite(&self) -> bool {
        self.layers
            .iter()
            .any(|layer| matches!(layer.content, SampleContent::Chunks(_)))
    }
}

pub struct SampleLayer {
    pub name: &'static str,
    pub content: SampleContent,
}

pub enum SampleContent {
    Tiles(Vec<u32>),
    Chunks(Vec<SampleChunk>),
    Objects(Vec<SampleObject>),
}

pub struct SampleChunk {
    pub corner: IVec2,
    pub gids: Vec<u32>,
}

/// An object of 16x16 pixels with two properties.
pub struct SampleObject {
    pub id: usize,
    pub class: &'static str,
    pub x: u32,
    pub y: f64,
    /// The name and value of a property that is a whole number.
    pub int_property: (&'static str, u32),
    /// The name and value of a property that is text.
    pub text_property: (&'static str, String),
}

/// A PNG with 256 tiles of 16 pixels.
pub fn sheet() -> Vec<u8> {
    let picture = Picture::from_fn(ivec2(256, 256), |at| Color {
        r: at.x as u8,
        g: at.y as u8,
        b: 128,
        a: 255,
    });
    picture::encode_png(&picture).unwrap()
}

/// Four tile layers, from full to sparse.
pub fn four_layers(random: &mut Random, side: usize) -> SampleMap {
    let layers = vec![
        tile_layer(random, "ground", side, 100),
        tile_layer(random, "details", side, 50),
        tile_layer(random, "collision", side, 25),
        tile_layer(random, "over", side, 10),
    ];
    SampleMap { side, layers }
}

/// One half-full layer of chunks, some of them left of and above the origin.
pub fn infinite(random: &mut Random, side: usize) -> SampleMap {
    let mut chunks = Vec::new();
    for y in (0..side as i32).step_by(CHUNK_SIDE) {
        for x in (0..side as i32).step_by(CHUNK_SIDE) {
            chunks.push(SampleChunk {
                corner: ivec2(x, y) + INFINITE_START,
                gids: gids(random, CHUNK_SIDE * CHUNK_SIDE, 50),
            });
        }
    }
    let layers = vec![SampleLayer {
        name: "ground",
        content: SampleContent::Chunks(chunks),
    }];
    SampleMap { side, layers }
}

/// One layer of objects.
pub fn objects(random: &mut Random, count: usize) -> SampleMap {
    let layers = vec![object_layer(random, count, "arg1", "arg2")];
    SampleMap { side: 1024, layers }
}

/// As much as a mkstg stage holds.
pub fn stage(random: &mut Random) -> SampleMap {
    let side = STAGE_SIDE;
    let layers = vec![
        tile_layer(random, "map", side, 50),
        object_layer(random, STAGE_EVENTS, "type", "cnum"),
    ];
    SampleMap { side, layers }
}

/// An ASCII level with random walls and coins.
pub fn maze(random: &mut Random, side: usize) -> String {
    let mut text = String::new();
    for _ in 0..side {
        for _ in 0..side {
            text.push(match random.rand_range(0..50) {
                0 => '.',
                1..16 => '#',
                _ => ' ',
            });
        }
        text.push('\n');
    }
    text
}

fn gids(random: &mut Random, count: usize, percent_full: u32) -> Vec<u32> {
    let mut gids = vec![0; count];
    for gid in &mut gids {
        if random.rand_range(0..100) < percent_full {
            *gid = random.rand_range(2..256);
        }
    }
    gids
}

fn tile_layer(
    random: &mut Random,
    name: &'static str,
    side: usize,
    percent_full: u32,
) -> SampleLayer {
    let content = SampleContent::Tiles(gids(random, side * side, percent_full));
    SampleLayer { name, content }
}

fn object_layer(
    random: &mut Random,
    count: usize,
    int_name: &'static str,
    text_name: &'static str,
) -> SampleLayer {
    const CLASSES: [&str; 4] = ["coin", "crate", "tree", "rock"];
    let mut objects = Vec::new();
    for id in 1..=count {
        objects.push(SampleObject {
            id,
            class: CLASSES[id % CLASSES.len()],
            x: random.rand_range(0..16_000),
            y: f64::from(random.rand_range(0..16_000)) + 0.5,
            int_property: (int_name, random.rand_range(0..100)),
            text_property: (text_name, random.rand_range(0..1000).to_string()),
        });
    }
    SampleLayer {
        name: "things",
        content: SampleContent::Objects(objects),
    }
}
