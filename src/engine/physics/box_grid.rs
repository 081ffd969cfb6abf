//! A spatial hash that finds the moving boxes near a place. It is filled afresh on each tick, and keeps its memory.

use super::cells::cells_under;
use crate::base::{IVec2, PixelRect, ivec2};

/// Ends a list of entries. Any other number is one more than an entry's index.
const END: u32 = 0;
/// A query that covers this many more cells than there are boxes tests every box instead.
const MAX_EXTRA_CELLS: u64 = 16;
/// A large odd number, which spreads rows of cells over the buckets.
const ROW_HASH: i32 = 0x2545_f491;

/// A box in a linked list.
#[derive(Clone, Copy, Debug)]
struct BoxEntry<T> {
    area: PixelRect,
    cell: IVec2,
    value: T,
    next: u32,
}

/// Boxes with a value each, hashed by the cell that holds their top-left corner.
#[derive(Clone, Debug)]
pub struct BoxGrid<T> {
    cell_size: IVec2,
    /// The first entry of each bucket's list. Its length is a power of two.
    buckets: Vec<u32>,
    entries: Vec<BoxEntry<T>>,
    /// The first entry of the list of boxes that are larger than a cell. Every query tests them all.
    oversized: u32,
    /// No box in a bucket is larger.
    max_box_size: IVec2,
}

impl<T: Copy> BoxGrid<T> {
    /// An empty grid that is quick for boxes of up to `cell_side` pixels on a side.
    pub fn new(cell_side: i32) -> Self {
        Self {
            cell_size: IVec2::splat(cell_side.max(1)),
            buckets: vec![END],
            entries: Vec::new(),
            oversized: END,
            max_box_size: IVec2::ZERO,
        }
    }

    /// Empties it.
    pub fn clear(&mut self) {
        if !self.entries.is_empty() {
            self.buckets.fill(END);
        }
        self.entries.clear();
        self.oversized = END;
    }

    /// Makes room for `total` boxes.
    pub fn reserve(&mut self, total: usize) {
        if total > self.buckets.len() {
            self.rehash(total.next_power_of_two());
        }
        let missing = total.saturating_sub(self.entries.len());
        self.entries.reserve(missing);
    }

    fn rehash(&mut self, bucket_count: usize) {
        let entries = std::mem::replace(&mut self.entries, Vec::with_capacity(bucket_count));
        self.buckets = vec![END; bucket_count];
        self.oversized = END;
        for entry in entries {
            self.insert(entry.area, entry.value);
        }
    }

    /// Adds a box.
    pub fn insert(&mut self, area: PixelRect, value: T) {
        if self.entries.len() == self.buckets.len() {
            self.reserve(self.entries.len() + 1);
        }
        let cell = area.min().div_euclid(self.cell_size);
        let bucket = self.bucket_index(cell);
        let first = if area.size().cmpgt(self.cell_size).any() {
            &mut self.oversized
        } else {
            self.max_box_size = self.max_box_size.max(area.size());
            &mut self.buckets[bucket]
        };
        self.entries.push(BoxEntry {
            area,
            cell,
            value,
            next: *first,
        });
        *first = self.entries.len() as u32;
    }

    /// Whether `accept` is true of a box that shares a pixel with `area`.
    /// It is asked about each box once, in an order that is the same on every run.
    pub fn any(&self, area: PixelRect, mut accept: impl FnMut(PixelRect, T) -> bool) -> bool {
        if self.entries.is_empty() || area.is_empty() {
            return false;
        }
        let mut is_match =
            |entry: &BoxEntry<T>| entry.area.overlaps(area) && accept(entry.area, entry.value);

        // A box that overlaps `area` may have its corner above it or to its left.
        let corners = PixelRect::between(area.min().saturating_sub(self.max_box_size), area.max());
        let cells = cells_under(corners, self.cell_size);
        if cells.area() > self.entries.len() as u64 + MAX_EXTRA_CELLS {
            return self.entries.iter().any(is_match);
        }
        for y in cells.y..cells.bottom() {
            for x in cells.x..cells.right() {
                let cell = ivec2(x, y);
                for entry in self.list(self.buckets[self.bucket_index(cell)]) {
                    // Other cells may share the bucket.
                    if entry.cell == cell && is_match(entry) {
                        return true;
                    }
                }
            }
        }
        self.list(self.oversized).any(is_match)
    }

    /// Calls `visit` with each box that shares a pixel with `area`.
    pub fn for_each_overlap(&self, area: PixelRect, mut visit: impl FnMut(PixelRect, T)) {
        self.any(area, |area, value| {
            visit(area, value);
            false
        });
    }

    /// Every box.
    pub fn all(&self) -> impl Iterator<Item = (PixelRect, T)> {
        self.entries.iter().map(|entry| (entry.area, entry.value))
    }

    fn list(&self, first: u32) -> impl Iterator<Item = &BoxEntry<T>> {
        std::iter::successors(self.entry(first), |entry| self.entry(entry.next))
    }

    fn entry(&self, number: u32) -> Option<&BoxEntry<T>> {
        let index = number.checked_sub(1)?;
        self.entries.get(index as usize)
    }

    fn bucket_index(&self, cell: IVec2) -> usize {
        let hash = cell.y.wrapping_mul(ROW_HASH).wrapping_add(cell.x) as u32;
        hash as usize & (self.buckets.len() - 1)
    }
}
