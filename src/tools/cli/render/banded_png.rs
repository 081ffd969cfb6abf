//! Writes a PNG whose bands are painted and compressed side by side, on every core.
//!
//! Deflate streams that each end on a flush can be joined into one, as `pigz` joins them.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use flate2::Compression;
use flate2::write::ZlibEncoder;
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
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const LAST_EMPTY_BLOCK: [u8; 2] = [0x03, 0x00];

/// Writes a picture of `size`, whose rows `paint` gives when asked.
pub fn write(
    out: &mut (dyn Write + Send),
    size: IVec2,
    paint: impl Fn(Range<i32>) -> Result<Picture> + Sync,
) -> Result<()> {
    let mut encoder = png::Encoder::new(out, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .add_text_chunk(EXPORT_MARK.0.into(), EXPORT_MARK.1.into())
        .map_err(unwritable)?;
    let mut writer = encoder.write_header().map_err(unwritable)?;
    writer
        .write_chunk(png::chunk::IDAT, &ZLIB_HEADER)
        .map_err(unwritable)?;

    let rows = (BAND_PIXELS / size.x).max(1);
    let tops: Vec<i32> = (0..size.y).step_by(rows as usize).collect();
    let mut checksum = 1;
    for tops in tops.chunks(rayon::current_num_threads() * BANDS_PER_THREAD) {
        let bands = tops
            .par_iter()
            .map(|&top| Band::of(paint(top..size.y.min(top + rows))?).map_err(unwritable));
        for band in bands.collect::<Result<Vec<Band>>>()? {
            writer
                .write_chunk(png::chunk::IDAT, &band.deflated)
                .map_err(unwritable)?;
            checksum = band.checksum_after(checksum);
        }
    }
    writer
        .write_chunk(
            png::chunk::IDAT,
            &[&LAST_EMPTY_BLOCK[..], &checksum.to_be_bytes()].concat(),
        )
        .map_err(unwritable)?;
    writer.finish().map_err(unwritable)
}

struct Band {
    deflated: Vec<u8>,
    /// The Adler-32 checksum and the length of the bytes that were compressed.
    checksum: u32,
    length: u64,
}

impl Band {
    fn of(mut picture: Picture) -> io::Result<Self> {
        let width = picture.size().x as usize;
        let mut rows = BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::new(2)));
        for row in picture.pixels_mut().chunks_mut(width) {
            rows.write_all(&[NO_FILTER])?;
            rows.write_all(make_straight_rgba(row))?;
        }
        let mut stream = rows.into_inner()?;
        stream.flush()?;
        let (flushed, length) = (stream.get_ref().len(), stream.total_in());
        // What finishing adds is wanted only for the checksum at its end.
        let stream = stream.finish()?;
        let checksum = u32::from_be_bytes(
            *stream
                .last_chunk()
                .expect("a zlib stream ends in its checksum"),
        );
        Ok(Self {
            deflated: stream[ZLIB_HEADER.len()..flushed].to_vec(),
            checksum,
            length,
        })
    }

    /// The checksum of all bytes up to the end of this band, from that of the bytes before it.
    fn checksum_after(&self, before: u32) -> u32 {
        const BASE: u64 = 65_521;
        let halves = |checksum: u32| (u64::from(checksum & 0xffff), u64::from(checksum >> 16));
        let ((sum_before, sums_before), (sum, sums)) = (halves(before), halves(self.checksum));
        let carried = sum_before + BASE - 1;
        ((sums_before + sums + self.length % BASE * carried) % BASE) as u32 * 0x1_0000
            + ((carried + sum) % BASE) as u32
    }
}

fn unwritable(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot be written: {error}"))
}
