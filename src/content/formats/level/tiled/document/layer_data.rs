//! A tile layer's data, decoded from CSV or base64 but not yet fitted to the layer's size.
//!
//! JSON may state that size after the data, so the two are compared later.

use std::hint::select_unpredictable;

use base64_simd::AsOut;

use super::attribute::{Attribute, parse_gid};
use super::context::{FileContext, SetAttribute};
use crate::base::{Diagnostic, PixelRect, Result, limits};
use crate::content::model::map::{Cells, Gid, Name};

/// The cells in a chunk of the usual size, which is the least memory that a chunk takes.
pub(crate) const CHUNK_CELLS: u64 = (Cells::CHUNK_SIDE * Cells::CHUNK_SIDE) as u64;

/// How tiles are written.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TileEncoding {
    /// With no `encoding`, each tile is a `<tile>` element.
    Elements,
    Csv,
    Base64,
    CompressedBase64(TileCompression),
}

/// How base64 tiles are compressed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TileCompression {
    /// Exporters mix up zlib and gzip, and Tiled tells them apart by their first bytes.
    Deflate,
    Zstd,
}

/// The `encoding` and `compression` of a layer or chunk, as they are written.
#[derive(Default)]
pub(crate) struct EncodingNames {
    encoding: Name,
    compression: Name,
}

impl EncodingNames {
    /// The encoding that they name, or `default` if they name none.
    pub(crate) fn encoding_or(&self, default: TileEncoding) -> Result<TileEncoding> {
        let encoding = Attribute::new("encoding", &self.encoding);
        let compression = Attribute::new("compression", &self.compression);
        let compressed = TileEncoding::CompressedBase64;
        match (encoding.value, compression.value) {
            ("", _) => Ok(default),
            ("csv", _) => Ok(TileEncoding::Csv),
            ("base64", "" | "none") => Ok(TileEncoding::Base64),
            ("base64", "zlib" | "gzip") => Ok(compressed(TileCompression::Deflate)),
            ("base64", "zstd") => Ok(compressed(TileCompression::Zstd)),
            ("base64", _) => Err(compression.must_be("zlib, gzip or zstd")),
            _ => Err(encoding.must_be("csv or base64")),
        }
    }
}

impl SetAttribute for EncodingNames {
    fn set(&mut self, attribute: Attribute<'_>, _: &mut FileContext<'_, '_>) -> Result<()> {
        match attribute.key {
            "encoding" => self.encoding = attribute.value.into(),
            "compression" => self.compression = attribute.value.into(),
            _ => {}
        }
        Ok(())
    }
}

/// The tiles of a layer or chunk, row by row. Every [`Gid`] in here is counted in the level's budget of cells.
#[derive(Default)]
pub(crate) enum DecodedTiles {
    /// There are none. A layer that is made of chunks has none of its own.
    #[default]
    Absent,
    /// There should be one for each cell.
    Complete(Vec<Gid>),
    /// From `<tile>` elements, which may stop before the last cell.
    Partial(Vec<Gid>),
    /// They are decompressed only once it is known how many there should be.
    Compressed(TileCompression, Vec<u8>),
    /// Base64 that ends in the middle of a tile number, after this many whole ones.
    CutShort(usize),
    /// A list with something else in the place of a tile number.
    NotANumber { index: usize, text: Name },
}

impl DecodedTiles {
    /// Decodes the text of a layer or chunk.
    pub(crate) fn from_text(
        text: &str,
        encoding: TileEncoding,
        file: &mut FileContext<'_, '_>,
    ) -> Result<Self> {
        let text = text.trim_ascii();
        if text.is_empty() {
            return Ok(Self::Absent);
        }
        match encoding {
            TileEncoding::Elements => {
                Err(Diagnostic::error("its data is text, but has no 'encoding'"))
            }
            TileEncoding::Csv => Self::from_csv(text, file),
            TileEncoding::Base64 => Self::from_base64(text, file),
            TileEncoding::CompressedBase64(compression) => {
                Ok(Self::Compressed(compression, decode_base64(text)?))
            }
        }
    }

    fn from_csv(text: &str, file: &mut FileContext<'_, '_>) -> Result<Self> {
        let text = text.strip_suffix(',').unwrap_or(text);
        let count = memchr::memchr_iter(b',', text.as_bytes()).count() + 1;
        file.loader.budget.cells.spend(count as u64)?;
        let mut gids = bytemuck::zeroed_vec(count);
        if is_plain_csv(text.as_bytes()) && decode_plain_csv(text.as_bytes(), &mut gids) {
            return Ok(Self::Complete(gids));
        }
        for (index, field) in text.split(',').enumerate() {
            let Some(gid) = parse_gid(field) else {
                let text = field.trim_ascii().into();
                return Ok(Self::NotANumber { index, text });
            };
            gids[index] = gid;
        }
        Ok(Self::Complete(gids))
    }

    fn from_base64(text: &str, file: &mut FileContext<'_, '_>) -> Result<Self> {
        // The decoder needs as much room as the text takes, though it fills only three quarters of it.
        let mut gids: Vec<Gid> = bytemuck::zeroed_vec(text.len().div_ceil(size_of::<Gid>()));
        let room: &mut [u8] = bytemuck::cast_slice_mut(&mut gids);
        let bytes = base64_simd::forgiving_decode(text.as_bytes(), room.as_out());
        let byte_count = bytes.map_err(not_base64)?.len();
        let count = byte_count / size_of::<Gid>();
        if byte_count % size_of::<Gid>() != 0 {
            return Ok(Self::CutShort(count));
        }
        file.loader.budget.cells.spend(count as u64)?;
        gids.truncate(count);
        gids.shrink_to_fit();
        from_little_endian(&mut gids);
        Ok(Self::Complete(gids))
    }
}

/// Whether the text is as Tiled writes it: digits and commas, with white space only before a number.
fn is_plain_csv(text: &[u8]) -> bool {
    // With `&` and `|` for `&&` and `||`, and no early exit, the compiler tests many bytes at once.
    let mut is_plain = text.first().is_some_and(u8::is_ascii_digit);
    for (&before, &byte) in text.iter().zip(text.iter().skip(1)) {
        let is_indent = ((byte == b' ') | (byte == b'\n')) & !before.is_ascii_digit();
        is_plain &= byte.is_ascii_digit() | (byte == b',') | is_indent;
    }
    is_plain
}

/// Decodes text that [`is_plain_csv`] into one tile for each field. Tells whether all numbers fit in 32 bits.
///
/// Numbers vary in length, so a loop that branches at each comma is mispredicted half the time, and is too slow for
/// the lead over the `tiled` crate. This one does the same work for every byte, and is three times as fast as `split`.
fn decode_plain_csv(text: &[u8], gids: &mut [Gid]) -> bool {
    let mut index = 0;
    let mut number: u64 = 0;
    let mut bits_used = 0;
    for &byte in text {
        let digit = byte.wrapping_sub(b'0');
        let longer_number = number.wrapping_mul(10).wrapping_add(digit.into());
        gids[index] = Gid(number as u32);
        index += usize::from(byte == b',');
        number = select_unpredictable(digit < 10, longer_number, 0);
        bits_used |= number;
    }
    gids[index] = Gid(number as u32);
    bits_used <= u32::MAX.into()
}

/// Decodes base64 that may be broken into lines and may lack its padding.
pub(crate) fn decode_base64(text: &str) -> Result<Vec<u8>> {
    base64_simd::forgiving_decode_to_vec(text.trim_ascii().as_bytes()).map_err(not_base64)
}

fn not_base64(_: base64_simd::Error) -> Diagnostic {
    Diagnostic::error("its data is not valid base64")
}

/// Puts tile numbers whose bytes were copied from a file into this machine's byte order.
pub(crate) fn from_little_endian(gids: &mut [Gid]) {
    if cfg!(target_endian = "big") {
        for gid in gids {
            gid.0 = u32::from_le(gid.0);
        }
    }
}

/// The attributes of a chunk.
#[derive(Default)]
pub(crate) struct ChunkHeader {
    /// The cells that it covers.
    pub area: PixelRect,
    /// Its own encoding, which Tiled never writes.
    pub encoding: EncodingNames,
}

impl SetAttribute for ChunkHeader {
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
        match attribute.key {
            "x" => self.area.x = attribute.int()?,
            "y" => self.area.y = attribute.int()?,
            "width" => self.area.w = attribute.count()?,
            "height" => self.area.h = attribute.count()?,
            _ => self.encoding.set(attribute, file)?,
        }
        Ok(())
    }
}

/// A rectangle of tiles in an infinite map.
pub(crate) struct ChunkDocument {
    /// Where it starts in the file.
    pub offset: usize,
    /// The cells that it covers.
    pub area: PixelRect,
    /// Its tiles.
    pub tiles: DecodedTiles,
}

/// Counts a chunk that has tiles. So many that they cannot fit in the limit on cells are refused.
pub(crate) fn count_chunk(file: &mut FileContext<'_, '_>) -> Result<()> {
    file.chunk_count += 1;
    limits::CELLS.check(file.chunk_count * CHUNK_CELLS)
}

/// All tiles of a layer.
#[derive(Default)]
pub(crate) struct LayerData {
    /// Where they start in the file.
    pub offset: usize,
    /// Those of a finite map.
    pub tiles: DecodedTiles,
    /// Those of an infinite map.
    pub chunks: Vec<ChunkDocument>,
}
