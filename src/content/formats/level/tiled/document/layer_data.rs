//! A tile layer's data, decoded from CSV or base64 but not yet fitted to the layer's size.
//!
//! JSON may state that size after the data, so the two are compared later.

use super::attribute::Attribute;
use super::base64::Base64Decoder;
use super::context::{FileContext, SetAttribute};
use super::csv_tiles::CsvDecoder;
use crate::base::{Diagnostic, PixelRect, Result, limits};
use crate::content::model::map::{Cells, Gid, Name};

/// The cells in a chunk of the usual size, which is the least memory that a chunk takes.
pub(crate) const CHUNK_CELLS: u64 = (Cells::CHUNK_SIDE * Cells::CHUNK_SIDE) as u64;
/// A piece of text of this size stays in the processor's cache while it is decoded.
const PIECE_BYTES: usize = 1 << 14;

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
    /// Decodes the whole text of a layer or chunk.
    pub(crate) fn from_text(
        text: &str,
        encoding: TileEncoding,
        file: &mut FileContext<'_, '_>,
    ) -> Result<Self> {
        let mut decoder = TileDecoder::new(encoding);
        for piece in text.as_bytes().chunks(PIECE_BYTES) {
            decoder.push(piece, file)?;
        }
        decoder.finish(file)
    }
}

/// Decodes the text of a layer or chunk piece by piece, so that it need not be held whole.
pub(crate) enum TileDecoder {
    Elements,
    Csv(CsvDecoder),
    Base64(Base64Decoder<Gid>),
    CompressedBase64(TileCompression, Base64Decoder<u8>),
}

impl TileDecoder {
    /// Starts with no text.
    pub(crate) fn new(encoding: TileEncoding) -> Self {
        match encoding {
            TileEncoding::Elements => Self::Elements,
            TileEncoding::Csv => Self::Csv(CsvDecoder::default()),
            TileEncoding::Base64 => Self::Base64(Base64Decoder::default()),
            TileEncoding::CompressedBase64(compression) => {
                Self::CompressedBase64(compression, Base64Decoder::default())
            }
        }
    }

    /// Takes the next piece, which may end anywhere.
    pub(crate) fn push(&mut self, piece: &[u8], file: &mut FileContext<'_, '_>) -> Result<()> {
        match self {
            Self::Elements if piece.trim_ascii().is_empty() => Ok(()),
            Self::Elements => Err(Diagnostic::error("its data is text, but has no 'encoding'")),
            Self::Csv(decoder) => decoder.push(piece, file),
            Self::Base64(decoder) => decoder.push(piece),
            Self::CompressedBase64(_, decoder) => decoder.push(piece),
        }
    }

    /// The tiles in all pieces.
    pub(crate) fn finish(self, file: &mut FileContext<'_, '_>) -> Result<DecodedTiles> {
        match self {
            Self::Elements => Ok(DecodedTiles::Absent),
            Self::Csv(decoder) => finish_csv(decoder, file),
            Self::Base64(decoder) => finish_base64(decoder, file),
            Self::CompressedBase64(compression, decoder) => {
                let (bytes, _) = decoder.finish()?;
                if bytes.is_empty() {
                    return Ok(DecodedTiles::Absent);
                }
                Ok(DecodedTiles::Compressed(compression, bytes))
            }
        }
    }
}

fn finish_csv(mut decoder: CsvDecoder, file: &mut FileContext<'_, '_>) -> Result<DecodedTiles> {
    decoder.finish(file)?;
    if let Some((index, text)) = decoder.bad_field {
        return Ok(DecodedTiles::NotANumber { index, text });
    }
    if decoder.gids.is_empty() {
        return Ok(DecodedTiles::Absent);
    }
    Ok(DecodedTiles::Complete(decoder.gids))
}

fn finish_base64(
    decoder: Base64Decoder<Gid>,
    file: &mut FileContext<'_, '_>,
) -> Result<DecodedTiles> {
    let (mut gids, spare_bytes) = decoder.finish()?;
    if spare_bytes > 0 {
        return Ok(DecodedTiles::CutShort(gids.len()));
    }
    if gids.is_empty() {
        return Ok(DecodedTiles::Absent);
    }
    file.loader.budget.cells.spend(gids.len() as u64)?;
    from_little_endian(&mut gids);
    Ok(DecodedTiles::Complete(gids))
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
