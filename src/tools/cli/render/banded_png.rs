//! Writes a PNG in bands of rows, which are painted and compressed in parallel.
//!
//! Deflate streams that each end on a flush can be joined into one, as `pigz` joins them.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::ops::Range;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use png::EncodingError;
use png::chunk::IDAT;
use rayon::prelude::*;

use crate::base::{Diagnostic, IVec2, Result};
use crate::content::formats::picture::EXPORT_MARK;
use crate::content::model::picture::Picture;
use crate::engine::render::make_straight_rgba;

/// A band of about this many pixels stays in a core's cache from painting to compressing.
const BAND_PIXELS: i32 = 1 << 18;
/// How many bands wait in memory, compressed, for each core.
const BANDS_PER_THREAD: usize = 8;
/// Tiles repeat exactly, which deflate finds best in rows that are not filtered.
const NO_FILTER: u8 = 0;
/// Low, because speed matters more here than size.
const COMPRESSION_LEVEL: u32 = 2;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
/// The deflate block that ends a stream.
const LAST_EMPTY_BLOCK: [u8; 2] = [0x03, 0x00];
/// The Adler-32 checksum of no bytes.
const ADLER_START: u32 = 1;
const ADLER_MODULUS: u64 = 65_521;

/// Writes a picture of `size`, whose rows `paint` gives when asked.
pub(crate) fn write(
    out: &mut (dyn Write + Send),
    size: IVec2,
    paint: impl Fn(Range<i32>) -> Result<Picture> + Sync,
) -> Result<()> {
    let band_height = (BAND_PIXELS / size.x).max(1);
    let make_band = |top: &i32| {
        let bottom = size.y.min(top + band_height);
        let picture = paint(*top..bottom)?;
        CompressedBand::new(picture).map_err(unwritable)
    };
    let band_tops: Vec<i32> = (0..size.y).step_by(band_height as usize).collect();
    let batch_size = rayon::current_num_threads() * BANDS_PER_THREAD;

    let mut writer = BandWriter::start(out, size).map_err(unwritable)?;
    for batch in band_tops.chunks(batch_size) {
        let bands: Result<Vec<_>> = batch.par_iter().map(make_band).collect();
        for band in bands? {
            writer.add(&band).map_err(unwritable)?;
        }
    }
    writer.finish().map_err(unwritable)
}

/// Joins bands into the one zlib stream of a PNG.
struct BandWriter<W: Write> {
    png: png::Writer<W>,
    /// The checksum of all bands so far.
    checksum: u32,
}

impl<W: Write> BandWriter<W> {
    fn start(out: W, size: IVec2) -> Result<Self, EncodingError> {
        let mut encoder = png::Encoder::new(out, size.x as u32, size.y as u32);
        encoder.set_color(png::ColorType::Rgba);
        let (keyword, text) = EXPORT_MARK;
        encoder.add_text_chunk(keyword.into(), text.into())?;
        let mut png = encoder.write_header()?;
        png.write_chunk(IDAT, &ZLIB_HEADER)?;
        Ok(Self {
            png,
            checksum: ADLER_START,
        })
    }

    fn add(&mut self, band: &CompressedBand) -> Result<(), EncodingError> {
        self.checksum = adler32_combine(self.checksum, band.checksum, band.raw_length);
        self.png.write_chunk(IDAT, &band.deflated)
    }

    fn finish(mut self) -> Result<(), EncodingError> {
        let mut ending = LAST_EMPTY_BLOCK.to_vec();
        ending.extend(self.checksum.to_be_bytes());
        self.png.write_chunk(IDAT, &ending)?;
        self.png.finish()
    }
}

struct CompressedBand {
    /// Deflate blocks, with neither the header nor the ending of a zlib stream.
    deflated: Vec<u8>,
    /// The Adler-32 checksum of the bytes before compression.
    checksum: u32,
    /// How many such bytes there were.
    raw_length: u64,
}

impl CompressedBand {
    fn new(mut picture: Picture) -> io::Result<Self> {
        let width = picture.size().x as usize;
        let encoder = ZlibEncoder::new(Vec::new(), Compression::new(COMPRESSION_LEVEL));
        let mut buffered = BufWriter::new(encoder);
        for row in picture.pixels_mut().chunks_mut(width) {
            buffered.write_all(&[NO_FILTER])?;
            buffered.write_all(make_straight_rgba(row))?;
        }
        let mut encoder = buffered.into_inner()?;
        encoder.flush()?;
        let flushed_length = encoder.get_ref().len();
        let raw_length = encoder.total_in();
        // What finishing adds is wanted only for the checksum at its end.
        let stream = encoder.finish()?;
        let checksum = stream
            .last_chunk()
            .expect("a zlib stream ends in its checksum");
        Ok(Self {
            deflated: stream[ZLIB_HEADER.len()..flushed_length].to_vec(),
            checksum: u32::from_be_bytes(*checksum),
            raw_length,
        })
    }
}

/// The checksum of two runs of bytes together, from the checksum of each, as zlib's `adler32_combine` finds it.
///
/// The low half of a checksum is 1 plus the sum of the bytes. The high half is the sum of the low half after each byte.
fn adler32_combine(first: u32, second: u32, second_length: u64) -> u32 {
    let low_half = |checksum: u32| u64::from(checksum & 0xffff);
    let high_half = |checksum: u32| u64::from(checksum >> 16);
    // The modulus is added so that taking away the 1 cannot go below zero.
    let first_byte_sum = low_half(first) + ADLER_MODULUS - 1;
    let low = first_byte_sum + low_half(second);
    let carried = second_length % ADLER_MODULUS * first_byte_sum;
    let high = high_half(first) + high_half(second) + carried;
    (((high % ADLER_MODULUS) << 16) | (low % ADLER_MODULUS)) as u32
}

fn unwritable(error: impl Display) -> Diagnostic {
    Diagnostic::error(format!("cannot be written: {error}"))
}
