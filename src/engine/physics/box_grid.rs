//! Finds the moving boxes near a place. It is filled afresh each tick and keeps its memory.

use super::terrain::cells_under;
use crate::base::{IVec2, PixelRect};

#[derive(Clone, Copy, Debug)]
struct Entry<T> {
    area: PixelRect,
    cell: IVec2,
    value: T,
    /// The entry before it in its bucket, from 1.
    next: u32,
}

/// Boxes with a value each, in a hash of the cells that their top-left corners are in.
#[derive(Clone, Debug)]
pub struct BoxGrid<T> {
    cell: IVec2,
    buckets: Vec<u32>,
    entries: Vec<Entry<T>>,
    /// Boxes larger than a cell, which every query looks at.
    large: u32,
    /// No box in a bucket is larger.
    largest: IVec2,
}

impl<T: Copy> BoxGrid<T> {
    /// An empty grid that is quick for boxes of up to `cell` pixels on a side.
    pub fn new(cell: i32) -> Self {
        Self {
            cell: IVec2::splat(cell.max(1)),
            buckets: vec![0],
            entries: Vec::new(),
            large: 0,
            largest: IVec2::ZERO,
        }
    }

    /// Empties it.
    pub fn clear(&mut self) {
        if !self.entries.is_empty() {
            self.buckets.fill(0);
        }
        self.entries.clear();
        self.large = 0;
    }

    /// Makes room for `total` boxes.
    pub fn reserve(&mut self, total: usize) {
        if total > self.buckets.len() {
            let entries = std::mem::replace(
                &mut self.entries,
                Vec::with_capacity(total.next_power_of_two()),
            );
            (self.buckets, self.large) = (vec![0; total.next_power_of_two()], 0);
            entries
                .into_iter()
                .for_each(|entry| self.insert(entry.area, entry.value));
        }
        self.entries
            .reserve(total.saturating_sub(self.entries.len()));
    }

    /// Adds a box.
    pub fn insert(&mut self, area: PixelRect, value: T) {
        if self.entries.len() == self.buckets.len() {
            self.reserve(self.entries.len() + 1);
        }
        let cell = area.min().div_euclid(self.cell);
        let bucket = self.bucket(cell);
        let head = if area.size().cmpgt(self.cell).any() {
            &mut self.large
        } else {
            self.largest = self.largest.max(area.size());
            &mut self.buckets[bucket]
        };
        self.entries.push(Entry {
            area,
            cell,
            value,
            next: *head,
        });
        *head = self.entries.len() as u32;
    }

    /// Whether `accept` is true of a box that shares a pixel with `area`. It sees each once, in an order that repeats.
    pub fn any(&self, area: PixelRect, mut accept: impl FnMut(PixelRect, T) -> bool) -> bool {
        if self.entries.is_empty() || area.is_empty() {
            return false;
        }
        let mut hits =
            |entry: &Entry<T>| entry.area.overlaps(area) && accept(entry.area, entry.value);
        let cells = cells_under(
            PixelRect::between(area.min().saturating_sub(self.largest), area.max()),
            self.cell,
        );
        if cells.area() > self.entries.len() as u64 + 16 {
            return self.entries.iter().any(hits);
        }
        for y in cells.y..cells.bottom() {
            for x in cells.x..cells.right() {
                let cell = IVec2::new(x, y);
                if self
                    .list(self.buckets[self.bucket(cell)])
                    .any(|entry| entry.cell == cell && hits(entry))
                {
                    return true;
                }
            }
        }
        self.list(self.large).any(hits)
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

    fn list(&self, head: u32) -> impl Iterator<Item = &Entry<T>> {
        let entry = |number: u32| self.entries.get((number as usize).wrapping_sub(1));
        std::iter::successors(entry(head), move |last| entry(last.next))
    }

    fn bucket(&self, cell: IVec2) -> usize {
        cell.y.wrapping_mul(0x2545_f491).wrapping_add(cell.x) as u32 as usize
            & (self.buckets.len() - 1)
    }
}
