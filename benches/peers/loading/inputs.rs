//! Levels made from a seed, written as Tiled writes them.

use std::fmt::Write as _;
use std::io::Write as _;

use tilebeat::base::{Color, Random, ivec2};
use tilebeat::formats::picture;
use tilebeat::model::picture::Picture;

/// How many of a hundred cells hold a tile, in each layer.
const LAYERS: [(&str, u32); 4] = [
    ("ground", 100),
    ("details", 50),
    ("collision", 25),
    ("over", 10),
];

#[derive(Clone, Copy)]
pub enum Encoding {
    Csv,
    Base64,
    Zlib,
    Zstd,
}

impl Encoding {
    pub fn name(self) -> &'static str {
        ["CSV", "base64", "zlib", "zstd"][self as usize]
    }

    fn data(self, gids: &[u32], width: usize) -> String {
        let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
        let (attributes, bytes) = match self {
            Self::Csv => return format!("<data encoding=\"csv\">\n{}\n</data>", rows(gids, width)),
            Self::Base64 => ("", bytes),
            Self::Zstd => (
                " compression=\"zstd\"",
                zstd::encode_all(&bytes[..], 0).unwrap(),
            ),
            Self::Zlib => {
                let mut encoder =
                    flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
                encoder.write_all(&bytes).unwrap();
                (" compression=\"zlib\"", encoder.finish().unwrap())
            }
        };
        format!(
            "<data encoding=\"base64\"{attributes}>\n   {}\n  </data>",
            base64_simd::STANDARD.encode_to_string(bytes)
        )
    }
}

/// 256 tiles of 16 pixels.
pub fn sheet() -> Vec<u8> {
    let color = |at: glam::IVec2| Color {
        r: at.x as u8,
        g: at.y as u8,
        b: 128,
        a: 255,
    };
    picture::encode_png(&Picture::from_fn(ivec2(256, 256), color)).unwrap()
}

pub fn layers(random: &mut Random, side: usize, encoding: Encoding) -> String {
    let layer = |(name, full)| {
        tile_layer(
            name,
            side,
            &encoding.data(&gids(random, side * side, full), side),
        )
    };
    map(side, false, &LAYERS.map(layer).concat())
}

pub fn chunks(random: &mut Random, side: usize) -> String {
    let mut data = String::from("<data encoding=\"csv\">\n");
    let corners = (0..side as i32).step_by(16).map(|corner| corner - 64);
    for (x, y) in corners
        .clone()
        .flat_map(|y| corners.clone().map(move |x| (x, y)))
    {
        let rows = rows(&gids(random, 256, 50), 16);
        writeln!(
            data,
            "   <chunk x=\"{x}\" y=\"{y}\" width=\"16\" height=\"16\">\n{rows}\n</chunk>"
        )
        .unwrap();
    }
    map(
        side,
        true,
        &tile_layer("ground", side, &(data + "  </data>")),
    )
}

/// Objects with two properties each.
pub fn objects(random: &mut Random, count: usize) -> String {
    map(1024, false, &object_layer(random, count, ["arg1", "arg2"]))
}

/// As much as a mkstg stage holds.
pub fn stage(random: &mut Random) -> String {
    let cells = tile_layer(
        "map",
        90,
        &Encoding::Csv.data(&gids(random, 90 * 90, 50), 90),
    );
    map(
        90,
        false,
        &(cells + &object_layer(random, 1024, ["type", "cnum"])),
    )
}

pub fn maze(random: &mut Random, side: usize) -> String {
    let mut cell = |index: usize| match random.rand_range(0..50) {
        _ if index % (side + 1) == side => '\n',
        0 => '.',
        1..16 => '#',
        _ => ' ',
    };
    (0..side * (side + 1)).map(&mut cell).collect()
}

fn gids(random: &mut Random, count: usize, full: u32) -> Vec<u32> {
    (0..count)
        .map(|_| {
            if random.rand_range(0..100) < full {
                random.rand_range(2..256)
            } else {
                0
            }
        })
        .collect()
}

fn rows(gids: &[u32], width: usize) -> String {
    let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    gids.chunks(width).map(row).collect::<Vec<_>>().join(",\n")
}

fn tile_layer(name: &str, side: usize, data: &str) -> String {
    format!(" <layer name=\"{name}\" width=\"{side}\" height=\"{side}\">\n  {data}\n </layer>\n")
}

fn object_layer(random: &mut Random, count: usize, [first, second]: [&str; 2]) -> String {
    let mut text = String::from(" <objectgroup name=\"things\">\n");
    for id in 1..=count {
        let [x, y, a, b] = [16_000, 16_000, 100, 1000].map(|end| random.rand_range(0..end));
        let class = ["coin", "crate", "tree", "rock"][id % 4];
        writeln!(
            text,
            r#"  <object id="{id}" name="thing {id}" type="{class}" x="{x}" y="{y}.5" width="16" height="16">
   <properties>
    <property name="{first}" type="int" value="{a}"/>
    <property name="{second}" value="{b}"/>
   </properties>
  </object>"#
        )
        .unwrap();
    }
    text + " </objectgroup>\n"
}

fn map(side: usize, infinite: bool, layers: &str) -> String {
    let infinite = u8::from(infinite);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{side}" height="{side}" tilewidth="16" tileheight="16" infinite="{infinite}">
 <tileset firstgid="1" name="GSLOT001" tilewidth="16" tileheight="16" tilecount="256" columns="16">
  <image source="sheet.png" width="256" height="256"/>
 </tileset>
{layers}</map>
"#
    )
}
