//! Eight boxes that are tested against an area at once.

use wide::i32x8;

use crate::base::PixelRect;

const CAPACITY: usize = 8;

/// A node of an unrolled linked list of boxes. Each edge has an array of its own, for SIMD.
#[derive(Clone, Debug)]
pub(super) struct BoxChunk {
    left: [i32; CAPACITY],
    top: [i32; CAPACITY],
    right: [i32; CAPACITY],
    bottom: [i32; CAPACITY],
    numbers: [u32; CAPACITY],
    len: u32,
    /// The index of the chunk that holds the boxes from before these.
    pub older: Option<u32>,
}

impl BoxChunk {
    pub(super) fn new(older: Option<u32>) -> Self {
        Self {
            // No area has an edge beyond this one, so unused places never match.
            left: [i32::MAX; CAPACITY],
            top: [0; CAPACITY],
            right: [0; CAPACITY],
            bottom: [0; CAPACITY],
            numbers: [0; CAPACITY],
            len: 0,
            older,
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.len as usize == CAPACITY
    }

    /// Adds a box that is not empty.
    #[inline]
    pub(super) fn push(&mut self, area: PixelRect, number: u32) {
        let place = self.len as usize;
        self.left[place] = area.x;
        self.top[place] = area.y;
        self.right[place] = area.right();
        self.bottom[place] = area.bottom();
        self.numbers[place] = number;
        self.len += 1;
    }

    /// Whether `accept` is true of a box that overlaps `area`, and its number. The newest box is asked about first.
    #[inline]
    pub(super) fn any(
        &self,
        area: PixelRect,
        accept: &mut impl FnMut(PixelRect, u32) -> bool,
    ) -> bool {
        let overlaps = i32x8::from_array(self.left).simd_lt(i32x8::splat(area.right()))
            & i32x8::from_array(self.top).simd_lt(i32x8::splat(area.bottom()))
            & i32x8::from_array(self.right).simd_gt(i32x8::splat(area.x))
            & i32x8::from_array(self.bottom).simd_gt(i32x8::splat(area.y));
        let mut places = overlaps.to_bitmask();
        while let Some(place) = places.checked_ilog2() {
            let index = place as usize % CAPACITY;
            if accept(self.area(index), self.numbers[index]) {
                return true;
            }
            places -= 1 << place;
        }
        false
    }

    #[inline]
    fn area(&self, index: usize) -> PixelRect {
        let x = self.left[index];
        let y = self.top[index];
        PixelRect::new(x, y, self.right[index] - x, self.bottom[index] - y)
    }
}
