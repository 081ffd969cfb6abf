//! Checks a Vorbis header before it is unpacked, because a few kilobytes of codebooks can describe gigabytes of tables.

use std::io;

use symphonia::core::io::{BitReaderRtl, ReadBitsRtl};

use super::errors::damaged;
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
    let rest = headers.get(IDENTIFICATION_BYTES..).unwrap_or_default();
    let Some(setup) = rest.strip_prefix(SETUP_HEADER) else {
        return Err(damaged("it has no Vorbis setup header"));
    };
    let mut bits = BitReaderRtl::new(setup);
    let cut_short = |_| damaged("its Vorbis setup header is cut short");
    let codebook_count = bits.read_bits_leq32(8).map_err(cut_short)? + 1;
    let mut values = 0;
    for _ in 0..codebook_count {
        values += skip_codebook(&mut bits).map_err(cut_short)?;
        VALUES.check(values)?;
    }
    Ok(())
}

/// Skips one codebook, laid out as in the Vorbis I specification. Returns how many values it unpacks to.
fn skip_codebook(bits: &mut BitReaderRtl) -> io::Result<u64> {
    const SYNC_PATTERN_BITS: u32 = 24;
    const MINIMUM_AND_DELTA_BITS: u32 = 64;
    const SEQUENCE_FLAG_BITS: u64 = 1;
    const NO_LOOKUP: u32 = 0;
    const LATTICE_LOOKUP: u32 = 1;

    bits.ignore_bits(SYNC_PATTERN_BITS)?;
    let dimensions = bits.read_bits_leq32(16)?;
    let entries = bits.read_bits_leq32(24)?;
    skip_codeword_lengths(bits, entries)?;

    let table_values = u64::from(entries) * u64::from(dimensions);
    let lookup_type = bits.read_bits_leq32(4)?;
    let stored_values = match lookup_type {
        NO_LOOKUP => return Ok(entries.into()),
        LATTICE_LOOKUP => integer_root(entries, dimensions.max(1)),
        _ => table_values,
    };
    bits.ignore_bits(MINIMUM_AND_DELTA_BITS)?;
    let bits_per_value = u64::from(bits.read_bits_leq32(4)? + 1);
    let bits_left = SEQUENCE_FLAG_BITS + stored_values * bits_per_value;
    bits.ignore_bits(u32::try_from(bits_left).unwrap_or(u32::MAX))?;
    Ok(u64::from(entries) + table_values)
}

fn skip_codeword_lengths(bits: &mut BitReaderRtl, entries: u32) -> io::Result<()> {
    const LENGTH_BITS: u32 = 5;
    let is_ordered = bits.read_bool()?;
    if is_ordered {
        bits.ignore_bits(LENGTH_BITS)?;
        let mut entries_left = entries;
        while entries_left > 0 {
            let entries_of_this_length = bits.read_bits_leq32(entries_left.ilog2() + 1)?;
            entries_left = entries_left.saturating_sub(entries_of_this_length);
        }
        return Ok(());
    }
    let is_sparse = bits.read_bool()?;
    for _ in 0..entries {
        let is_used = if is_sparse { bits.read_bool()? } else { true };
        if is_used {
            bits.ignore_bits(LENGTH_BITS)?;
        }
    }
    Ok(())
}

/// The `degree`th root of `value`, rounded down.
fn integer_root(value: u32, degree: u32) -> u64 {
    let root = f64::from(value).powf(1.0 / f64::from(degree));
    // The small margin keeps an exact root from being rounded down.
    (root + 1e-9) as u64
}
