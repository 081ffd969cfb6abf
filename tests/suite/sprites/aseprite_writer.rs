//! Writes small Aseprite files for the tests.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub const VISIBLE: u16 = 1;
pub const IMAGE_LAYER: u16 = 0;
pub const GROUP: u16 = 1;
pub const TILEMAP: u16 = 2;

/// One frame: its milliseconds and its chunks.
pub type FrameChunks = (u16, Vec<Vec<u8>>);

/// A file with `bits` for each pixel.
pub fn file(size: [u16; 2], bits: u16, frames: &[FrameChunks]) -> Vec<u8> {
    let mut bytes = words(&[0, 0, 0xa5e0, frames.len() as u16, size[0], size[1], bits, 1]);
    bytes.resize(128, 0);
    for (millis, chunks) in frames {
        let header = words(&[0xf1fa, chunks.len() as u16, *millis, 0, 0, 0]);
        bytes.extend(with_length(&[header, chunks.concat()].concat()));
    }
    bytes
}

pub fn layer(kind: u16, flags: u16, depth: u16, blend_mode: u16) -> Vec<u8> {
    // The zeros at the end are its empty name, and a tilemap's tileset.
    chunk(
        0x2004,
        words(&[flags, kind, depth, 0, 0, blend_mode, 255, 0, 0, 0, 0]),
    )
}

/// An image whose left edge is at `x`.
pub fn cel(layer: u16, x: i16, opacity: u8, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
    chunk(
        0x2005,
        [cel_header(layer, x, opacity, 2), words(&size), zlib(pixels)].concat(),
    )
}

pub fn linked_cel(layer: u16, frame: u16) -> Vec<u8> {
    chunk(
        0x2005,
        [cel_header(layer, 0, 255, 1), words(&[frame])].concat(),
    )
}

/// One row of tiles.
pub fn tilemap_cel(layer: u16, cells: &[u32]) -> Vec<u8> {
    let mut header = words(&[cells.len() as u16, 1, 32]);
    header.resize(32, 0);
    let cells: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    chunk(
        0x2005,
        [cel_header(layer, 0, 255, 3), header, zlib(&cells)].concat(),
    )
}

pub fn tileset(count: u16, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
    let mut header = words(&[0, 0, 2, 0, count, 0, size[0], size[1]]);
    header.resize(34, 0);
    let pixels = zlib(pixels);
    chunk(
        0x2023,
        [header, words(&[pixels.len() as u16, 0]), pixels].concat(),
    )
}

pub fn palette(colors: &[[u8; 4]]) -> Vec<u8> {
    let count = colors.len() as u16;
    let mut bytes = words(&[count, 0, 0, 0, count - 1, 0, 0, 0, 0, 0]);
    for color in colors {
        bytes.extend([0, 0]);
        bytes.extend(color);
    }
    chunk(0x2019, bytes)
}

/// Each tag is its name, its first and last frame, its direction and how often it repeats.
pub fn tags(tags: &[(&str, u16, u16, u8, u16)]) -> Vec<u8> {
    let mut bytes = words(&[tags.len() as u16, 0, 0, 0, 0]);
    for &(name, first, last, direction, repeat) in tags {
        bytes.extend(words(&[first, last]));
        bytes.push(direction);
        bytes.extend(words(&[repeat, 0, 0, 0, 0, 0, name.len() as u16]));
        bytes.extend(name.as_bytes());
    }
    chunk(0x2018, bytes)
}

/// A custom property that is a list in a list, `depth` times.
pub fn nested_user_data(depth: usize) -> Vec<u8> {
    let list_of_one_list = words(&[1, 0, 0x11]);
    let properties = [
        words(&[0, 0, 1, 0, 0, 0x11]),
        list_of_one_list.repeat(depth),
    ]
    .concat();
    let mut bytes = words(&[4, 0]);
    bytes.extend((properties.len() as u32 + 8).to_le_bytes());
    bytes.extend(words(&[1, 0]));
    bytes.extend(properties);
    chunk(0x2020, bytes)
}

fn cel_header(layer: u16, x: i16, opacity: u8, kind: u8) -> Vec<u8> {
    let mut bytes = words(&[layer, x as u16, 0]);
    bytes.extend([opacity, kind]);
    bytes.resize(16, 0);
    bytes
}

fn chunk(kind: u16, content: Vec<u8>) -> Vec<u8> {
    with_length(&[words(&[kind]), content].concat())
}

fn with_length(content: &[u8]) -> Vec<u8> {
    [&(content.len() as u32 + 4).to_le_bytes(), content].concat()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
