//! Finding and evaluating comma-separated numbers 64 bytes at a time.
//!
//! A loop over each number's digits would mispredict on every other tile. Instead the value of the digits before
//! every byte is worked out side by side, and those before commas are picked.

use wide::u8x16;

/// The bytes that are looked at together, one bit of a mask for each.
pub const STRIDE: usize = 64;
/// How far before a stride its first number may start.
const BEHIND: usize = 8;

/// What is in one stride of text.
pub struct Stride {
    pub commas: u64,
    /// Bytes whose number is not plain: up to six digits, after any spaces and line ends.
    pub oddities: u64,
    /// For each byte, the last two digits before it, the two before those, and the two before those.
    pairs: [[[u8; 16]; STRIDE / 16]; 3],
}

impl Stride {
    /// Looks at `text` from byte `from` on.
    #[inline]
    pub fn at(text: &[u8], from: usize) -> Self {
        if let Some(window) = from
            .checked_sub(BEHIND)
            .and_then(|first| text[first..].first_chunk())
        {
            return Self::of(window);
        }
        let (mut padded, first) = ([b' '; BEHIND + STRIDE], from.saturating_sub(BEHIND));
        let part = &text[first..text.len().min(from + STRIDE)];
        padded[BEHIND - (from - first)..][..part.len()].copy_from_slice(part);
        Self::of(&padded)
    }

    /// The plain number that ends before the byte at `index`.
    #[inline]
    pub fn number_before(&self, index: u32) -> u32 {
        let pair =
            |place: usize| u32::from(self.pairs[place].as_flattened()[index as usize % STRIDE]);
        pair(0) + pair(1) * 100 + pair(2) * 10_000
    }

    #[inline]
    fn of(window: &[u8; BEHIND + STRIDE]) -> Self {
        let mut stride = Self {
            commas: 0,
            oddities: 0,
            pairs: [[[0; 16]; STRIDE / 16]; 3],
        };
        for part in 0..STRIDE / 16 {
            let back = |steps: usize| {
                u8x16::from_array(
                    *window[BEHIND + part * 16 - steps..]
                        .first_chunk()
                        .expect("it is in the window"),
                )
            };
            let digit = |steps: usize| {
                let value = back(steps) - u8x16::splat(b'0');
                (value, value.min(u8x16::splat(9)).simd_eq(value))
            };
            let mut in_number = u8x16::splat(u8::MAX);
            for (place, pairs) in stride.pairs.iter_mut().enumerate() {
                let ((ones, has_ones), (tens, has_tens)) =
                    (digit(place * 2 + 1), digit(place * 2 + 2));
                let ones = ones & has_ones & in_number;
                in_number &= has_ones & has_tens;
                let twice = (tens & in_number) + (tens & in_number);
                pairs[part] = (ones + twice + (twice + twice) + (twice + twice)).to_array();
            }
            let is = |byte: u8| back(0).simd_eq(u8x16::splat(byte));
            let is_indent = (is(b' ') | is(b'\n')) & !digit(1).1;
            let is_plain = is(b',') | is_indent | digit(0).1 & !in_number;
            stride.commas |= u64::from(is(b',').to_bitmask()) << (part * 16);
            stride.oddities |= u64::from(is_plain.to_bitmask() ^ 0xffff) << (part * 16);
        }
        stride
    }
}
