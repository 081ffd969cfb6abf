//! Unpacks cels. A *cel* is what one layer holds in one frame.

use std::borrow::Cow;
use std::io::Read;

use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::tileset::TilesetChunk;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::palette::{Palette, create_palette};
use aseprite_loader::binary::raw_file::RawFile;
use flate2::read::ZlibDecoder;
use rustc_hash::FxHashMap;

use crate::base::limits::{self, Limit};
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Result, ivec2};
use crate::content::formats::level::budget::LimitCounter;

const UNPACKED_PIXELS: Limit = Limit {
    max: 256 << 20,
    what: "pixels in all layers and frames",
};
/// A linked cel is unpacked each time that it shows.
const PACKED_BYTES: Limit = Limit {
    what: "bytes in all layers and frames",
    ..limits::FILE_BYTES
};
/// The top bits of a tilemap's cell. The others are the tile's index.
const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;

/// The pixels of a cel, row by row.
pub(super) struct CelImage {
    pub size: IVec2,
    colors: Vec<Color>,
}

impl CelImage {
    /// Clear outside the image.
    pub(super) fn get(&self, point: IVec2) -> Color {
        if !PixelRect::at(IVec2::ZERO, self.size).contains(point) {
            return Color::CLEAR;
        }
        self.colors[(point.y * self.size.x + point.x) as usize]
    }
}

/// Knows how the pixels of one file are stored.
pub(super) struct CelDecoder<'a> {
    depth: ColorDepth,
    palette: Palette,
    /// By their ids.
    tilesets: FxHashMap<u32, &'a TilesetChunk<'a>>,
    unpacked_pixels: LimitCounter,
    packed_bytes: LimitCounter,
}

impl<'a> CelDecoder<'a> {
    pub(super) fn new(file: &'a RawFile<'a>) -> Result<Self> {
        let depth = file.header.color_depth;
        let mut palette = Palette::default();
        if depth == ColorDepth::Indexed {
            palette = create_palette(&file.header, &file.frames).map_err(Diagnostic::error)?;
        }
        let mut tilesets = FxHashMap::default();
        for chunk in file.frames.iter().flat_map(|frame| &frame.chunks) {
            if let Chunk::Tileset(tileset) = chunk {
                tilesets.insert(tileset.id, tileset);
            }
        }
        Ok(Self {
            depth,
            palette,
            tilesets,
            unpacked_pixels: LimitCounter::new(UNPACKED_PIXELS),
            packed_bytes: LimitCounter::new(PACKED_BYTES),
        })
    }

    /// The pixels of a cel. `tileset` is that of its layer, if that is a tilemap.
    pub(super) fn decode(
        &mut self,
        cel: &CelChunk<'_>,
        tileset: Option<u32>,
        is_background: bool,
    ) -> Result<CelImage> {
        match &cel.content {
            CelContent::Image(stored) => {
                let size = ivec2(stored.width.into(), stored.height.into());
                let mut image = self.image(size, stored.data, stored.compressed)?;
                // In a background layer, the palette's transparent colour is a colour like any other.
                if is_background {
                    for color in &mut image.colors {
                        color.a = 255;
                    }
                }
                Ok(image)
            }
            CelContent::CompressedTilemap {
                width,
                height,
                bits_per_tile: 32,
                data,
                ..
            } => self.tilemap(ivec2((*width).into(), (*height).into()), data, tileset),
            _ => Err(Diagnostic::error("a cel is of an unknown kind")),
        }
    }

    fn image(&mut self, size: IVec2, data: &[u8], is_compressed: bool) -> Result<CelImage> {
        let pixel_bytes = match self.depth {
            ColorDepth::Rgba => 4,
            ColorDepth::Grayscale => 2,
            ColorDepth::Indexed => 1,
            ColorDepth::Unknown(bits) => {
                return Err(Diagnostic::error(format!(
                    "a pixel cannot have {bits} bits"
                )));
            }
        };
        let length = self.spend(size)? * pixel_bytes;
        self.packed_bytes.spend(data.len() as u64)?;
        let bytes = unpack(data, is_compressed, length)?;
        let pixels = bytes[..length].chunks(pixel_bytes);
        let colors = pixels.map(|pixel| self.color(pixel)).collect();
        Ok(CelImage { size, colors })
    }

    fn color(&self, pixel: &[u8]) -> Color {
        let [r, g, b, a] = match *pixel {
            [r, g, b, a] => [r, g, b, a],
            [grey, a] => [grey, grey, grey, a],
            _ => {
                let entry = self.palette.colors[usize::from(pixel[0])];
                [entry.red, entry.green, entry.blue, entry.alpha]
            }
        };
        Color { r, g, b, a }
    }

    fn tilemap(&mut self, cells: IVec2, data: &[u8], tileset: Option<u32>) -> Result<CelImage> {
        let found = tileset.and_then(|id| self.tilesets.get(&id));
        let Some((tileset, tiles)) = found.and_then(|&chunk| Some((chunk, chunk.tiles.as_ref()?)))
        else {
            return Err(Diagnostic::error(
                "a tilemap layer's tileset is not in this file",
            ));
        };
        let tile_size = ivec2(tileset.width.into(), tileset.height.into());
        let tile_count = i32::try_from(tileset.number_of_tiles).unwrap_or(i32::MAX);
        // The tiles are one image, each below the one before.
        let sheet = self.image(
            tile_size.saturating_mul(ivec2(1, tile_count)),
            tiles.data,
            true,
        )?;
        let length = self.spend(cells)? * 4;
        self.packed_bytes.spend(data.len() as u64)?;
        let bytes = unpack(data, true, length)?;
        let (words, _) = bytes.as_chunks::<4>();

        let size = cells.saturating_mul(tile_size);
        let mut colors = Vec::with_capacity(self.spend(size)?);
        for point in PixelRect::at(IVec2::ZERO, size).points() {
            let cell = point / tile_size;
            let word = u32::from_le_bytes(words[(cell.y * cells.x + cell.x) as usize]);
            let index = (word & !(FLIP_X | FLIP_Y | FLIP_DIAGONAL)) as i32;
            let top = index.min(tile_count) * tile_size.y;
            let inside = flipped(point % tile_size, tile_size, word);
            colors.push(sheet.get(inside + ivec2(0, top)));
        }
        Ok(CelImage { size, colors })
    }

    /// Counts the pixels of an image against the limits, and gives their number.
    fn spend(&mut self, size: IVec2) -> Result<usize> {
        let pixels = size.as_u64vec2().element_product();
        limits::PICTURE_PIXELS.check(pixels.max(size.max_element() as u64))?;
        self.unpacked_pixels.spend(pixels)?;
        Ok(pixels as usize)
    }
}

/// The point of a tile that shows at `point` of a cell with these flips.
fn flipped(mut point: IVec2, tile_size: IVec2, word: u32) -> IVec2 {
    if word & FLIP_X != 0 {
        point.x = tile_size.x - 1 - point.x;
    }
    if word & FLIP_Y != 0 {
        point.y = tile_size.y - 1 - point.y;
    }
    if word & FLIP_DIAGONAL != 0 {
        point = ivec2(point.y, point.x);
    }
    point
}

/// At least `length` bytes of pixels.
fn unpack(data: &[u8], is_compressed: bool, length: usize) -> Result<Cow<'_, [u8]>> {
    let damaged = || Diagnostic::error("its pixels are damaged or cut short");
    let mut bytes = Cow::Borrowed(data);
    if is_compressed {
        let mut unpacked = Vec::new();
        let mut stream = ZlibDecoder::new(data).take(length as u64);
        stream.read_to_end(&mut unpacked).map_err(|_| damaged())?;
        bytes = Cow::Owned(unpacked);
    }
    if bytes.len() < length {
        return Err(damaged());
    }
    Ok(bytes)
}
