//! A tile layer's data, in every encoding.

use std::io::Read;

use rayon::prelude::*;

use super::Reader;
use super::cell_text::{Base64, Numbers, wrong_count};
use crate::base::{Diagnostic, PixelRect, Result};
use crate::content::formats::level::budget::check_coordinates;
use crate::content::formats::level::tiled::source::Tag;
use crate::content::model::map::{Cells, Content, Gid, Map};

/// A compressed layer with this many cells is worth a thread.
const LARGE_LAYER: usize = 1 << 17;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Elements,
    Csv,
    Base64,
    Packed(Compression),
}

#[derive(Clone, Copy, PartialEq)]
enum Compression {
    /// Exporters mix up zlib and gzip, and Tiled tells them apart by their first bytes.
    Deflate,
    Zstd,
}

/// Large compressed layers, set aside to be unpacked side by side.
#[derive(Default)]
pub struct PackedLayers {
    pub layers_begun: usize,
    waiting: Vec<Packed>,
}

struct Packed {
    /// Which layer, counted from 1 in file order.
    layer: usize,
    area: PixelRect,
    compression: Compression,
    bytes: Vec<u8>,
    gids: Vec<Gid>,
}

/// What the text of a `data` or `chunk` element turned out to be.
enum Found {
    Nothing,
    Tiles(Vec<Gid>),
    Packed(Packed),
}

impl Reader<'_, '_> {
    pub(super) fn cells(&mut self, area: PixelRect) -> Result<Cells> {
        let encoding = encoding_of(self.source.tag(), Encoding::Elements)?;
        let (found, mut has_child) = self.tiles(area, encoding)?;
        let mut cells = Cells::default();
        match found {
            Found::Nothing => {}
            Found::Packed(packed) if packed.gids.len() >= LARGE_LAYER && !has_child => {
                self.packed.waiting.push(packed)
            }
            Found::Packed(packed) => cells = Cells::dense(area, packed.unpack()?),
            Found::Tiles(gids) => cells = Cells::dense(area, gids),
        }
        while has_child {
            match self.source.tag().name() {
                "chunk" => self.chunk(encoding, &mut cells)?,
                _ => self.skip_unknown()?,
            }
            has_child = self.source.next_child()?;
        }
        cells.compact();
        Ok(cells)
    }

    fn chunk(&mut self, layer_encoding: Encoding, cells: &mut Cells) -> Result<()> {
        let tag = self.source.tag();
        let area = PixelRect::new(
            tag.get("x").int()?,
            tag.get("y").int()?,
            tag.get("width").count()?,
            tag.get("height").count()?,
        );
        let (found, has_child) = self.tiles(area, encoding_of(tag, layer_encoding)?)?;
        if has_child {
            self.skip_unknown()?;
            self.source.skip()?;
        }
        let gids = match found {
            Found::Nothing => return Ok(()),
            Found::Packed(packed) => packed.unpack()?,
            Found::Tiles(gids) => gids,
        };
        // A chunk takes the memory of every block that it touches.
        self.loader
            .budget
            .cells
            .spend(Cells::blocks_around(area).area() - area.area())?;
        if cells.patches().next().is_some_and(|first| {
            first.area() > Cells::blocks_around(PixelRect::new(0, 0, 1, 1)).area()
        }) {
            return Err(Diagnostic::error("it has both cells and chunks"));
        }
        cells.paste(area, &gids);
        Ok(())
    }

    /// Reads an element's tiles. Also tells whether it stopped inside a child that is no tile.
    fn tiles(&mut self, area: PixelRect, encoding: Encoding) -> Result<(Found, bool)> {
        let (grid, budget) = (&self.map.grid, &mut self.loader.budget);
        // Memory is taken only once there are tiles: a layer of chunks states a size too.
        let mut take = || check_coordinates(grid, area).and_then(|()| budget.take_cells(area));
        match encoding {
            Encoding::Elements => {
                let (mut gids, mut count) = (None, 0);
                let mut has_child = self.source.advance(&mut |text| match text
                    .trim_ascii()
                    .is_empty()
                {
                    true => Ok(()),
                    false => Err(Diagnostic::error("its data is text, but has no 'encoding'")),
                })?;
                while has_child && self.source.tag().name() == "tile" {
                    let gids = if let Some(gids) = &mut gids {
                        gids
                    } else {
                        gids.insert(take()?)
                    };
                    *gids.get_mut(count).ok_or_else(|| wrong_count(area, None))? =
                        self.source.tag().get("gid").gid()?;
                    count += 1;
                    self.source.skip()?;
                    has_child = self.source.next_child()?;
                }
                Ok((gids.map_or(Found::Nothing, Found::Tiles), has_child))
            }
            Encoding::Csv => {
                let mut numbers = None;
                let has_child = self.source.advance(&mut |text| match &mut numbers {
                    None if text.trim_ascii().is_empty() => Ok(()),
                    None => numbers.insert(Numbers::new(area, take()?)).feed(text),
                    Some(numbers) => numbers.feed(text),
                })?;
                Ok((
                    numbers.map_or(Ok(Found::Nothing), |numbers| {
                        numbers.finish().map(Found::Tiles)
                    })?,
                    has_child,
                ))
            }
            Encoding::Base64 => {
                let (mut base64, mut gids, mut filled) = (Base64::default(), None, 0);
                let mut store = |bytes: &[u8]| {
                    let gids = if let Some(gids) = &mut gids {
                        gids
                    } else {
                        gids.insert(take()?)
                    };
                    let room = bytemuck::cast_slice_mut::<Gid, u8>(gids)
                        .get_mut(filled..filled + bytes.len());
                    room.ok_or_else(|| wrong_count(area, None))?
                        .copy_from_slice(bytes);
                    filled += bytes.len();
                    Ok(())
                };
                let has_child = self
                    .source
                    .advance(&mut |text| base64.feed(text, &mut store))?;
                base64.finish(&mut store)?;
                Ok((
                    gids.map_or(Ok(Found::Nothing), |gids| {
                        from_bytes(area, gids, filled).map(Found::Tiles)
                    })?,
                    has_child,
                ))
            }
            Encoding::Packed(compression) => {
                let (bytes, has_child) = Base64::read_all(self.source)?;
                let layer = self.packed.layers_begun;
                let found = match bytes.is_empty() {
                    true => Found::Nothing,
                    false => Found::Packed(Packed {
                        layer,
                        area,
                        compression,
                        bytes,
                        gids: take()?,
                    }),
                };
                Ok((found, has_child))
            }
        }
    }
}

impl PackedLayers {
    pub fn unpack_into(self, map: &mut Map) -> Result<()> {
        let unpack = |packed: Packed| (packed.layer, packed.area, packed.unpack());
        let unpacked: Vec<_> = match self.waiting.len() {
            0 => return Ok(()),
            1 => self.waiting.into_iter().map(unpack).collect(),
            _ => self
                .waiting
                .into_par_iter()
                .with_max_len(1)
                .map(unpack)
                .collect(),
        };
        let (mut unpacked, mut number, mut outcome) = (unpacked.into_iter().peekable(), 0, Ok(()));
        map.for_each_layer(|layer| {
            number += 1;
            while let Some((_, area, gids)) = unpacked.next_if(|next| next.0 == number) {
                match gids {
                    Ok(gids) => layer.content = Content::Tiles(Cells::dense(area, gids)),
                    Err(error) => outcome = outcome.clone().and(Err(error.at_part(layer.label()))),
                }
            }
        });
        outcome
    }
}

impl Packed {
    /// Unpacks into the cells and no further, so that a bomb has nowhere to go.
    fn unpack(mut self) -> Result<Vec<Gid>> {
        let (room, bytes) = (
            bytemuck::cast_slice_mut::<Gid, u8>(&mut self.gids),
            &self.bytes[..],
        );
        let filled = match self.compression {
            Compression::Zstd => zstd::bulk::decompress_to_buffer(bytes, room),
            Compression::Deflate if bytes.starts_with(&[0x1f, 0x8b]) => {
                fill(flate2::bufread::GzDecoder::new(bytes), room)
            }
            Compression::Deflate => fill(flate2::bufread::ZlibDecoder::new(bytes), room),
        };
        let filled = filled.map_err(|error| match error.to_string() {
            cause if cause.contains("too small") => wrong_count(self.area, None),
            cause => Diagnostic::error(format!("its compressed data is damaged: {cause}")),
        })?;
        from_bytes(self.area, self.gids, filled)
    }
}

/// How many bytes `stream` has, of which those that fit are put in `room`; it is not read past one more.
fn fill(mut stream: impl Read, room: &mut [u8]) -> std::io::Result<usize> {
    let mut filled = 0;
    while filled < room.len() {
        match stream.read(&mut room[filled..])? {
            0 => return Ok(filled),
            count => filled += count,
        }
    }
    Ok(filled + stream.read(&mut [0])?)
}

/// Cells whose memory was `filled` with little-endian bytes.
fn from_bytes(area: PixelRect, mut gids: Vec<Gid>, filled: usize) -> Result<Vec<Gid>> {
    if filled != size_of_val(&gids[..]) {
        return Err(wrong_count(
            area,
            Some(filled / size_of::<Gid>()).filter(|count| *count < gids.len()),
        ));
    }
    if cfg!(target_endian = "big") {
        gids.iter_mut().for_each(|gid| gid.0 = u32::from_le(gid.0));
    }
    Ok(gids)
}

fn encoding_of(tag: &Tag, default: Encoding) -> Result<Encoding> {
    let (encoding, compression) = (tag.get("encoding"), tag.get("compression"));
    // JSON may state an encoding and hold an array all the same, which is then the later attribute.
    let encoding = tag
        .attributes()
        .find(|found| found.key == "encoding" && found.value == "csv")
        .unwrap_or(encoding);
    match (encoding.value, compression.value) {
        ("", _) => Ok(default),
        ("csv", _) => Ok(Encoding::Csv),
        ("base64", "" | "none") => Ok(Encoding::Base64),
        ("base64", "zlib" | "gzip") => Ok(Encoding::Packed(Compression::Deflate)),
        ("base64", "zstd") => Ok(Encoding::Packed(Compression::Zstd)),
        ("base64", _) => Err(compression.must_be("zlib, gzip or zstd")),
        _ => Err(encoding.must_be("csv or base64")),
    }
}
