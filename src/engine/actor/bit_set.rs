//! A set of indices whose members can be visited in order, with almost no work for those that are absent.

use std::ops::Range;

const WORD_BITS: usize = u64::BITS as usize;
/// Finding the end of a run takes time, so one that fills more words than this is given in parts.
const MAX_RUN_WORDS: usize = 64;

/// A hierarchical bit set of three levels.
#[derive(Clone, Default)]
pub(crate) struct BitSet {
    /// A bit for each index.
    words: Vec<u64>,
    /// A bit for each word that is not 0.
    summary: Vec<u64>,
    /// The same for the words of the summary.
    outline: Vec<u64>,
    len: usize,
}

impl BitSet {
    /// How many members it has.
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(crate) fn contains(&self, index: usize) -> bool {
        self.bits_from(index) & 1 == 1
    }

    /// Makes room for the indices below `end`.
    pub(crate) fn reserve(&mut self, end: usize) {
        let word_count = end.div_ceil(WORD_BITS);
        if word_count > self.words.len() {
            self.words.resize(word_count, 0);
            self.summary.resize(word_count.div_ceil(WORD_BITS), 0);
            self.outline
                .resize(self.summary.len().div_ceil(WORD_BITS), 0);
        }
    }

    /// Puts `index` in or takes it out.
    pub(crate) fn set(&mut self, index: usize, is_member: bool) {
        if self.contains(index) == is_member {
            return;
        }
        if is_member {
            self.reserve(index + 1);
            self.len += 1;
        } else {
            self.len -= 1;
        }
        let mut bit = index;
        let mut is_set = is_member;
        for level in [&mut self.words, &mut self.summary, &mut self.outline] {
            set_bit(level, bit, is_set);
            bit /= WORD_BITS;
            is_set = level[bit] != 0;
        }
    }

    /// Moves the bit at `from` to `to`, as when a list closes its gaps.
    pub(crate) fn move_bit(&mut self, from: usize, to: usize) {
        let is_member = self.contains(from);
        self.set(from, false);
        self.set(to, is_member);
    }

    /// Takes out the lowest member.
    #[inline]
    pub(crate) fn pop_first(&mut self) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        let first = self.first_from(0)?;
        self.set(first, false);
        Some(first)
    }

    /// The lowest member that is at least `start`.
    #[inline]
    pub(crate) fn first_from(&self, start: usize) -> Option<usize> {
        let in_outline = |start| {
            let next_word =
                |start| (start..self.outline.len()).find(|&word| self.outline[word] != 0);
            first_bit_from(&self.outline, start, next_word)
        };
        let in_summary = |start| first_bit_from(&self.summary, start, in_outline);
        first_bit_from(&self.words, start, in_summary)
    }

    /// The first stretch of neighbouring members from `start` on.
    #[inline]
    pub(crate) fn run_from(&self, start: usize) -> Option<Range<usize>> {
        let first = self.first_from(start)?;
        let mut end = first + self.bits_from(first).trailing_ones() as usize;
        if end.is_multiple_of(WORD_BITS) {
            let next_words = self.words[end / WORD_BITS..].iter().take(MAX_RUN_WORDS);
            end += WORD_BITS * next_words.take_while(|word| **word == u64::MAX).count();
            end += self.bits_from(end).trailing_ones() as usize;
        }
        Some(first..end)
    }

    /// All members in order, as stretches of neighbours.
    #[inline]
    pub(crate) fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        std::iter::successors(self.run_from(0), |run| self.run_from(run.end))
    }

    /// The rest of the word that holds `index`, with that index in the lowest bit.
    #[inline]
    fn bits_from(&self, index: usize) -> u64 {
        let word = self.words.get(index / WORD_BITS).unwrap_or(&0);
        word >> (index % WORD_BITS)
    }
}

fn set_bit(words: &mut [u64], index: usize, is_set: bool) {
    let bit = 1 << (index % WORD_BITS);
    if is_set {
        words[index / WORD_BITS] |= bit;
    } else {
        words[index / WORD_BITS] &= !bit;
    }
}

/// `next_word` finds the first word that is not 0, from a given one on.
#[inline]
fn first_bit_from(
    words: &[u64],
    start: usize,
    next_word: impl FnOnce(usize) -> Option<usize>,
) -> Option<usize> {
    let first_word = start / WORD_BITS;
    let bits = words.get(first_word)? >> (start % WORD_BITS);
    if bits != 0 {
        return Some(start + bits.trailing_zeros() as usize);
    }
    let word = next_word(first_word + 1)?;
    Some(word * WORD_BITS + words[word].trailing_zeros() as usize)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::Random;

    #[test]
    fn it_holds_what_a_sorted_set_holds() {
        let mut random = Random::new(1);
        let mut bits = BitSet::default();
        let mut expected = BTreeSet::new();
        for round in 0..36 {
            let start = random.rand_range(0..20_000) as usize + round % 3 * 300_000;
            let length = 1 << random.rand_range(0..14);
            let is_member = round % 2 == 0;
            for index in start..start + length {
                bits.set(index, is_member);
                if is_member {
                    expected.insert(index);
                } else {
                    expected.remove(&index);
                }
            }
            assert!(bits.runs().flatten().eq(expected.iter().copied()));
            assert_eq!(bits.len(), expected.len());
            assert_eq!(bits.pop_first(), expected.pop_first());
        }
    }
}
