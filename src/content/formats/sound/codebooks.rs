//! Weighs a Vorbis header before it is unpacked: a few kilobytes of codebooks can describe gigabytes of tables.

use std::io;

use symphonia::core::io::{BitReaderRtl, ReadBitsRtl};

use super::failure::damaged;
use crate::base::Result;
use crate::base::limits::Limit;

/// Real encoders stay under a million.
const VALUES: Limit = Limit {
    max: 4 << 20,
    what: "values in the Vorbis codebooks",
};
const SETUP_HEADER: &[u8] = b"\x05vorbis";
/// The setup header comes after the identification header, which has this length.
const IDENTIFICATION_BYTES: usize = 30;

/// Refuses `headers` whose codebooks would take too much memory.
pub(super) fn check(headers: &[u8]) -> Result<()> {
    let setup = headers
        .get(IDENTIFICATION_BYTES..)
        .and_then(|rest| rest.strip_prefix(SETUP_HEADER));
    let mut bits =
        BitReaderRtl::new(setup.ok_or_else(|| damaged("it has no Vorbis setup header"))?);
    let cut_short = |_| damaged("its Vorbis setup header is cut short");
    let mut values = 0;
    for _ in 0..=bits.read_bits_leq32(8).map_err(cut_short)? {
        values += weigh_codebook(&mut bits).map_err(cut_short)?;
        VALUES.check(values)?;
    }
    Ok(())
}

/// Steps over one codebook and says how many values it unpacks to.
fn weigh_codebook(bits: &mut BitReaderRtl) -> io::Result<u64> {
    bits.ignore_bits(24)?;
    let (dimensions, entries) = (bits.read_bits_leq32(16)?, bits.read_bits_leq32(24)?);
    let is_ordered = bits.read_bool()?;
    if is_ordered {
        bits.ignore_bits(5)?;
        let mut left = entries;
        while left > 0 {
            left = left.saturating_sub(bits.read_bits_leq32(left.ilog2() + 1)?);
        }
    } else {
        let is_sparse = bits.read_bool()?;
        for _ in 0..entries {
            if !is_sparse || bits.read_bool()? {
                bits.ignore_bits(5)?;
            }
        }
    }
    let table = u64::from(entries) * u64::from(dimensions);
    let stored = match bits.read_bits_leq32(4)? {
        0 => return Ok(entries.into()),
        // The small margin keeps an exact root from being rounded down.
        1 => (f64::from(entries).powf(1.0 / f64::from(dimensions.max(1))) + 1e-9) as u64,
        _ => table,
    };
    bits.ignore_bits(64)?;
    let bits_each = u64::from(bits.read_bits_leq32(4)? + 1);
    bits.ignore_bits(u32::try_from(1 + stored * bits_each).unwrap_or(u32::MAX))?;
    Ok(u64::from(entries) + table)
}
