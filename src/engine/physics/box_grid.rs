//! A hierarchical spatial hash that finds the boxes near a place. It keeps its memory when it is emptied.
//!
//! Each tier has larger cells than the one before, and a box goes in the first tier whose cells are as large as it is.

use rustc_hash::FxHashMap;

use super::box_chunk::BoxChunk;
use super::cells::{cell_at, cells_under};
use crate::base::{IVec2, PixelRect, ivec2};

/// The cells of each next tier are wider by two to this power.
const TIER_SHIFT: usize = 2;
/// The last tier takes all that is too large for the others.
const TIER_COUNT: usize = 12;
/// A query that covers this many more cells than there are boxes tests every box instead.
const MAX_EXTRA_CELLS: u64 = 16;
/// A query that meets more boxes than this above the first tier tests all of those instead.
const MAX_LARGE_MATCHES: usize = 32;

/// Boxes with a value each, hashed by the cell that holds their top-left corner.
#[derive(Clone, Debug)]
pub struct BoxGrid<T> {
    /// Of the first tier.
    cell_size: IVec2,
    /// Oldest first. A box's number is its index here.
    boxes: Vec<(PixelRect, T)>,
    /// The numbers of those that are not in the first tier.
    large_boxes: Vec<u32>,
    /// The box around them all.
    bounds: PixelRect,
    /// For each tier and cell that has boxes, the index of the chunk with its newest ones.
    cells: FxHashMap<(usize, IVec2), u32>,
    chunks: Vec<BoxChunk>,
    /// For each tier, a size that none of its boxes has ever exceeded.
    max_box_sizes: [IVec2; TIER_COUNT],
}

impl<T: Copy> BoxGrid<T> {
    /// An empty grid that is quickest for boxes of up to `cell_side` pixels on a side.
    pub fn new(cell_side: i32) -> Self {
        Self {
            cell_size: IVec2::splat(cell_side.max(1)),
            boxes: Vec::new(),
            large_boxes: Vec::new(),
            bounds: PixelRect::default(),
            cells: FxHashMap::default(),
            chunks: Vec::new(),
            max_box_sizes: [IVec2::ZERO; TIER_COUNT],
        }
    }

    pub(crate) fn cell_side(&self) -> i32 {
        self.cell_size.x
    }

    /// Empties it.
    pub fn clear(&mut self) {
        self.boxes.clear();
        self.large_boxes.clear();
        self.bounds = PixelRect::default();
        self.cells.clear();
        self.chunks.clear();
    }

    /// Makes room for `total` boxes.
    pub fn reserve(&mut self, total: usize) {
        let missing = total.saturating_sub(self.boxes.len());
        self.boxes.reserve(missing);
        self.large_boxes.reserve(missing);
        self.cells.reserve(missing);
        self.chunks.reserve(missing);
    }

    /// Adds a box.
    pub fn insert(&mut self, area: PixelRect, value: T) {
        let number = self.boxes.len() as u32;
        self.boxes.push((area, value));
        let tier = self.tier_for(area.size());
        self.max_box_sizes[tier] = self.max_box_sizes[tier].max(area.size());
        if area.is_empty() {
            return;
        }
        if tier > 0 {
            self.large_boxes.push(number);
        }
        self.bounds = self.bounds.union(area);
        let cell = cell_at(area.min(), self.cell_size) >> shift_of(tier);
        self.chunk_with_room(tier, cell).push(area, number);
    }

    fn tier_for(&self, size: IVec2) -> usize {
        let side = i64::from(size.max_element());
        let fits = |&tier: &usize| side <= i64::from(self.cell_side()) << shift_of(tier);
        (0..TIER_COUNT).find(fits).unwrap_or(TIER_COUNT - 1)
    }

    #[inline]
    fn chunk_with_room(&mut self, tier: usize, cell: IVec2) -> &mut BoxChunk {
        let unused = self.chunks.len() as u32;
        let newest = self.cells.entry((tier, cell)).or_insert(unused);
        if *newest == unused {
            self.chunks.push(BoxChunk::new(None));
        } else if self.chunks[*newest as usize].is_full() {
            self.chunks.push(BoxChunk::new(Some(*newest)));
            *newest = unused;
        }
        &mut self.chunks[*newest as usize]
    }

    /// Whether `accept` is true of a box that shares a pixel with `area`.
    ///
    /// It is asked about each box once, in an order that is the same on every run.
    // Enemies in a crowd heed only the first few boxes, so recordings depend on this order: the first tier cell by
    // cell, then all larger boxes, and within each of those groups the newest first.
    #[inline]
    pub fn any(&self, area: PixelRect, mut accept: impl FnMut(PixelRect, T) -> bool) -> bool {
        if !self.bounds.overlaps(area) {
            return false;
        }
        let cells = self.cells_to_search(0, area);
        if cells.area() > self.boxes.len() as u64 + MAX_EXTRA_CELLS {
            let mut near = self.all().filter(|(other, _)| other.overlaps(area));
            return near.any(|(other, value)| accept(other, value));
        }
        let mut accept_number = |number: u32| {
            let (other, value) = self.boxes[number as usize];
            accept(other, value)
        };
        if self.any_in_cells(0, cells, area, &mut accept_number) {
            return true;
        }
        !self.large_boxes.is_empty() && self.any_large(area, &mut accept_number)
    }

    /// Calls `visit` with each box that shares a pixel with `area`.
    #[inline]
    pub fn for_each_overlap(&self, area: PixelRect, mut visit: impl FnMut(PixelRect, T)) {
        self.any(area, |area, value| {
            visit(area, value);
            false
        });
    }

    /// Every box.
    pub fn all(&self) -> impl Iterator<Item = (PixelRect, T)> {
        self.boxes.iter().copied()
    }

    fn any_large(&self, area: PixelRect, accept: &mut impl FnMut(u32) -> bool) -> bool {
        let mut matches = [0; MAX_LARGE_MATCHES];
        let mut count = 0;
        let mut add_until_full = |number: u32| {
            matches[count] = number;
            count += 1;
            count == MAX_LARGE_MATCHES
        };
        let mut tiers = (1..TIER_COUNT).filter(|&tier| self.max_box_sizes[tier] != IVec2::ZERO);
        let is_full = tiers.any(|tier| {
            let cells = self.cells_to_search(tier, area);
            self.any_in_cells(tier, cells, area, &mut add_until_full)
        });
        let candidates = if is_full {
            &self.large_boxes[..]
        } else {
            matches[..count].sort_unstable();
            &matches[..count]
        };
        let overlaps = |number: u32| self.boxes[number as usize].0.overlaps(area);
        let mut newest_first = candidates.iter().rev();
        newest_first.any(|&number| overlaps(number) && accept(number))
    }

    /// The cells of a tier that may list a box which overlaps `area`. Its corner may be above `area` or to its left.
    #[inline]
    fn cells_to_search(&self, tier: usize, area: PixelRect) -> PixelRect {
        let furthest_corner = area.min().saturating_sub(self.max_box_sizes[tier]);
        let corners = PixelRect::between(furthest_corner, area.max());
        let cells = cells_under(corners, self.cell_size);
        let first = cells.min() >> shift_of(tier);
        let last = (cells.max() - 1) >> shift_of(tier);
        PixelRect::between(first, last + 1)
    }

    #[inline]
    fn any_in_cells(
        &self,
        tier: usize,
        cells: PixelRect,
        area: PixelRect,
        accept: &mut impl FnMut(u32) -> bool,
    ) -> bool {
        for y in cells.y..cells.bottom() {
            for x in cells.x..cells.right() {
                let mut next = self.cells.get(&(tier, ivec2(x, y))).copied();
                while let Some(index) = next {
                    let chunk = &self.chunks[index as usize];
                    if chunk.any(area, accept) {
                        return true;
                    }
                    next = chunk.older;
                }
            }
        }
        false
    }
}

/// The shift that turns a cell of the first tier into the cell of this tier that holds it.
fn shift_of(tier: usize) -> u32 {
    (tier * TIER_SHIFT) as u32
}
