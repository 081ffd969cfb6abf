//! A hierarchical spatial hash that finds the boxes near a place. It keeps its memory when it is emptied.
//!
//! Each tier has larger cells than the one before, and a box goes in the first tier whose cells are as large as it is.

use rustc_hash::FxHashMap;

use super::box_chunk::BoxChunk;
use super::cells::CellSize;
use super::edges::Edges;
use crate::base::{IVec2, PixelRect};

/// The cells of each next tier are wider by two to this power.
const TIER_SHIFT: usize = 2;
/// The last tier takes all that is too large for the others.
const TIER_COUNT: usize = 12;
/// A query that covers this many more cells than there are boxes tests every box instead.
const MAX_EXTRA_CELLS: i64 = 16;
/// A query that meets more boxes than this above the first tier tests all of those instead.
const MAX_LARGE_MATCHES: usize = 32;

/// A cell's tier, column and row in one number, which is quick to hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct CellKey(u64);

impl CellKey {
    /// Cells that are 2^30 apart share a key. That costs only time, since each box in a cell is tested.
    #[inline]
    fn new(tier: usize, column: i64, row: i64) -> Self {
        const MASK: i64 = (1 << 30) - 1;
        Self((tier as u64) << 60 | ((row & MASK) as u64) << 30 | (column & MASK) as u64)
    }
}

/// Boxes with a value each, hashed by the cell that holds their top-left corner.
#[derive(Clone, Debug)]
pub struct BoxGrid<T> {
    /// Of the first tier.
    cell_size: CellSize,
    /// Oldest first. A box's number is its index here.
    boxes: Vec<(PixelRect, T)>,
    /// The numbers of those that are not in the first tier.
    large_boxes: Vec<u32>,
    /// The box around them all.
    bounds: Edges,
    /// For each tier and cell that has boxes, the index of the chunk with its newest ones.
    cells: FxHashMap<CellKey, u32>,
    chunks: Vec<BoxChunk>,
    /// For each tier, a size that none of its boxes has ever exceeded.
    max_box_sizes: [IVec2; TIER_COUNT],
}

impl<T: Copy> BoxGrid<T> {
    /// An empty grid that is quickest for boxes of up to `cell_side` pixels on a side.
    pub fn new(cell_side: i32) -> Self {
        Self {
            cell_size: CellSize::new(IVec2::splat(cell_side)),
            boxes: Vec::new(),
            large_boxes: Vec::new(),
            bounds: Edges::NOWHERE,
            cells: FxHashMap::default(),
            chunks: Vec::new(),
            max_box_sizes: [IVec2::ZERO; TIER_COUNT],
        }
    }

    pub(crate) fn cell_side(&self) -> i32 {
        self.cell_size.pixels.x
    }

    /// Empties it.
    pub fn clear(&mut self) {
        self.boxes.clear();
        self.large_boxes.clear();
        self.bounds = Edges::NOWHERE;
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
        let edges = Edges::new(area);
        self.bounds = self.bounds.union(edges);
        let cells = self.cells_under(tier, edges);
        let key = CellKey::new(tier, cells.left, cells.top);
        self.chunk_with_room(key).push(area, number);
    }

    fn tier_for(&self, size: IVec2) -> usize {
        let side = i64::from(size.max_element());
        let fits = |&tier: &usize| side <= i64::from(self.cell_side()) << shift_of(tier);
        (0..TIER_COUNT).find(fits).unwrap_or(TIER_COUNT - 1)
    }

    #[inline]
    fn chunk_with_room(&mut self, key: CellKey) -> &mut BoxChunk {
        let unused = self.chunks.len() as u32;
        let newest = self.cells.entry(key).or_insert(unused);
        if *newest == unused {
            self.chunks.push(BoxChunk::new(None));
        } else if self.chunks[*newest as usize].is_full() {
            self.chunks.push(BoxChunk::new(Some(*newest)));
            *newest = unused;
        }
        &mut self.chunks[*newest as usize]
    }

    /// False if it is plain at a glance that no box is within `margin` pixels of `area`.
    #[inline]
    pub(crate) fn may_have_any_near(&self, area: PixelRect, margin: i32) -> bool {
        !Edges::new(area)
            .grown(margin)
            .intersection(self.bounds)
            .is_empty()
    }

    /// Whether `accept` is true of a box that shares a pixel with `area`.
    ///
    /// It is asked about each box once, in an order that is the same on every run.
    // Enemies in a crowd heed only the first few boxes, so recordings depend on this order: the first tier cell by
    // cell, then all larger boxes, and within each of those groups the newest first.
    #[inline]
    pub fn any(&self, area: PixelRect, mut accept: impl FnMut(PixelRect, T) -> bool) -> bool {
        if !self.may_have_any_near(area, 0) {
            return false;
        }
        let cells = self.cells_to_search(0, area);
        if cells.area() > self.boxes.len() as i64 + MAX_EXTRA_CELLS {
            let mut near = self.all().filter(|(other, _)| other.overlaps(area));
            return near.any(|(other, value)| accept(other, value));
        }
        let mut accept_number = |other, number: u32| accept(other, self.boxes[number as usize].1);
        if self.any_in_cells(0, cells, area, &mut accept_number) {
            return true;
        }
        !self.large_boxes.is_empty() && self.any_large(area, &mut accept)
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

    fn any_large(&self, area: PixelRect, accept: &mut impl FnMut(PixelRect, T) -> bool) -> bool {
        let mut matches = [0; MAX_LARGE_MATCHES];
        let mut count = 0;
        let mut add_until_full = |_, number: u32| {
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
        candidates.iter().rev().any(|&number| {
            let (other, value) = self.boxes[number as usize];
            other.overlaps(area) && accept(other, value)
        })
    }

    /// The cells of a tier that may list a box which overlaps `area`. Its corner may be above `area` or to its left.
    #[inline]
    fn cells_to_search(&self, tier: usize, area: PixelRect) -> Edges {
        let mut corners = Edges::new(area);
        corners.left -= i64::from(self.max_box_sizes[tier].x);
        corners.top -= i64::from(self.max_box_sizes[tier].y);
        self.cells_under(tier, corners)
    }

    #[inline]
    fn cells_under(&self, tier: usize, area: Edges) -> Edges {
        let cells = self.cell_size.cells_under(area);
        let shift = shift_of(tier);
        Edges {
            left: cells.left >> shift,
            top: cells.top >> shift,
            right: ((cells.right - 1) >> shift) + 1,
            bottom: ((cells.bottom - 1) >> shift) + 1,
        }
    }

    #[inline]
    fn any_in_cells(
        &self,
        tier: usize,
        cells: Edges,
        area: PixelRect,
        accept: &mut impl FnMut(PixelRect, u32) -> bool,
    ) -> bool {
        for row in cells.top..cells.bottom {
            for column in cells.left..cells.right {
                let mut next = self.cells.get(&CellKey::new(tier, column, row)).copied();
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
