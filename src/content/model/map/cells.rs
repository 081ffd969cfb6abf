//! The cells of a tile layer.

use std::collections::BTreeMap;

use super::Gid;
use crate::base::{IVec2, PixelRect, ivec2};

const BLOCK_SIDE: i32 = 16;
const BLOCK_CELLS: usize = (BLOCK_SIDE * BLOCK_SIDE) as usize;

/// Cells, one `u32` each: a dense rectangle, and blocks of 16x16 for whatever lies outside it.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    area: PixelRect,
    dense: Vec<Gid>,
    /// Keyed by the block's row and column. There are none unless `dense` is empty.
    blocks: BTreeMap<(i32, i32), Box<[Gid; BLOCK_CELLS]>>,
}

impl Cells {
    /// The side of the blocks in which Tiled measures an infinite map.
    pub const BLOCK_SIDE: i32 = BLOCK_SIDE;

    /// Wraps `gids`, row by row, which must number as many as `area` has cells.
    pub fn dense(area: PixelRect, gids: Vec<Gid>) -> Self {
        assert_eq!(gids.len() as u64, area.area());
        Self {
            area,
            dense: gids,
            blocks: BTreeMap::new(),
        }
    }

    /// Cells from (0, 0) to `size`, each what `gid_at` says.
    pub fn from_fn(size: IVec2, gid_at: impl FnMut(IVec2) -> Gid) -> Self {
        let area = PixelRect::at(IVec2::ZERO, size);
        Self::dense(area, area.points().map(gid_at).collect())
    }

    /// The tile in a cell; empty outside the layer.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Gid {
        if self.blocks.is_empty() {
            return if self.area.contains(cell) {
                self.dense[index_in(self.area, cell)]
            } else {
                Gid::EMPTY
            };
        }
        self.blocks
            .get(&block_of(cell))
            .map_or(Gid::EMPTY, |block| block[index_in_block(cell)])
    }

    /// Puts a tile in a cell, which may be anywhere.
    pub fn set(&mut self, cell: IVec2, gid: Gid) {
        if !self.dense.is_empty() && self.area.contains(cell) {
            self.dense[index_in(self.area, cell)] = gid;
        } else if !gid.is_empty() || !self.get(cell).is_empty() {
            if !self.dense.is_empty() {
                std::mem::take(self)
                    .iter()
                    .for_each(|(cell, gid)| self.set(cell, gid));
            }
            let key = block_of(cell);
            self.area = self.area.union(block_area(key));
            self.blocks
                .entry(key)
                .or_insert_with(|| Box::new([Gid::EMPTY; BLOCK_CELLS]))[index_in_block(cell)] = gid;
        }
    }

    /// Writes a rectangle of tiles, row by row, over what is there.
    pub fn paste(&mut self, area: PixelRect, gids: &[Gid]) {
        let key = block_of(area.min());
        match <[Gid; BLOCK_CELLS]>::try_from(gids) {
            Ok(block) if area == block_area(key) && self.dense.is_empty() => {
                self.area = self.area.union(area);
                self.blocks.insert(key, Box::new(block));
            }
            _ => area
                .points()
                .zip(gids)
                .for_each(|(cell, gid)| self.set(cell, *gid)),
        }
    }

    /// Joins blocks that fill most of their range into one rectangle, which is quicker to look cells up in.
    pub fn compact(&mut self) {
        if !self.blocks.is_empty()
            && self.area.area() <= (self.blocks.len() * BLOCK_CELLS * 3 / 2) as u64
        {
            *self = Self::dense(self.area, self.rectangle(self.area));
        }
    }

    /// The tiles of a range, row by row.
    pub fn rectangle(&self, area: PixelRect) -> Vec<Gid> {
        let mut gids = vec![Gid::EMPTY; area.area() as usize];
        for (start, run) in self.runs(area) {
            gids[index_in(area, start)..][..run.len()].copy_from_slice(run);
        }
        gids
    }

    /// A range outside which every cell is empty. With far-apart chunks it is huge: use [`Self::runs`] to visit cells.
    pub fn bounds(&self) -> PixelRect {
        self.area
    }

    /// The rectangles that are stored, which do not overlap. All other cells are empty.
    pub fn patches(&self) -> impl Iterator<Item = PixelRect> {
        let dense = (!self.dense.is_empty()).then_some(self.area);
        dense
            .into_iter()
            .chain(self.blocks.keys().map(|key| block_area(*key)))
    }

    /// The stored cells within `area` as pieces of rows, each with its first cell. The cost follows what is stored,
    /// not the size of `area`. Pieces come top to bottom in a dense layer, and block by block in a sparse one.
    pub fn runs(&self, area: PixelRect) -> impl Iterator<Item = (IVec2, &[Gid])> {
        let area = area.intersection(self.area);
        let (first, last) = (
            block_of(area.min()),
            block_of(area.max().saturating_sub(IVec2::ONE)),
        );
        let blocks = self
            .blocks
            .range(first..=last.max(first))
            .map(|(key, gids)| (block_area(*key), &gids[..]));
        let dense = (!self.dense.is_empty()).then_some((self.area, &self.dense[..]));
        dense
            .into_iter()
            .chain(blocks)
            .flat_map(move |(stored, gids)| {
                let part = stored.intersection(area);
                (part.y..if part.is_empty() {
                    part.y
                } else {
                    part.bottom()
                })
                    .map(move |y| {
                        let start = ivec2(part.x, y);
                        (start, &gids[index_in(stored, start)..][..part.w as usize])
                    })
            })
    }

    /// Every cell that holds a tile, in the order of [`Self::runs`].
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, Gid)> {
        self.runs(self.area).flat_map(|(start, gids)| {
            let filled = gids.iter().enumerate().filter(|(_, gid)| !gid.is_empty());
            filled.map(move |(step, gid)| (start + ivec2(step as i32, 0), *gid))
        })
    }

    /// Every stored number, empty ones too, in long slices for quick scans.
    pub fn slices(&self) -> impl Iterator<Item = &[Gid]> {
        [&self.dense[..]]
            .into_iter()
            .chain(self.blocks.values().map(|block| &block[..]))
    }

    /// Replaces each tile by what `change` makes of it.
    pub fn replace(&mut self, mut change: impl FnMut(Gid) -> Gid) {
        let all = self
            .dense
            .iter_mut()
            .chain(self.blocks.values_mut().flat_map(|block| block.iter_mut()));
        all.filter(|gid| !gid.is_empty())
            .for_each(|gid| *gid = change(*gid));
    }

    /// How many cells hold a tile.
    pub fn count(&self) -> usize {
        self.slices()
            .map(|gids| gids.iter().filter(|gid| !gid.is_empty()).count())
            .sum()
    }

    /// Whether no cell holds a tile.
    pub fn is_empty(&self) -> bool {
        self.slices().flatten().all(|gid| gid.is_empty())
    }

    /// The smallest range that holds every tile.
    pub fn used_bounds(&self) -> PixelRect {
        let used = self.runs(self.area).filter_map(|(start, gids)| {
            let first = gids.iter().position(|gid| !gid.is_empty())? as i32;
            let last = gids.iter().rposition(|gid| !gid.is_empty())? as i32;
            Some(PixelRect::new(
                start.x + first,
                start.y,
                last - first + 1,
                1,
            ))
        });
        used.fold(PixelRect::default(), PixelRect::union)
    }

    /// The smallest range of whole blocks that holds `area`.
    pub fn blocks_around(area: PixelRect) -> PixelRect {
        match area.is_empty() {
            true => area,
            false => block_area(block_of(area.min())).union(block_area(block_of(area.max() - 1))),
        }
    }
}

/// Layers are equal when they hold the same tiles, however these are stored.
impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.count() == other.count() && self.iter().all(|(cell, gid)| other.get(cell) == gid)
    }
}

fn index_in(area: PixelRect, cell: IVec2) -> usize {
    (cell.y - area.y) as usize * area.w as usize + (cell.x - area.x) as usize
}

fn block_of(cell: IVec2) -> (i32, i32) {
    (cell.y.div_euclid(BLOCK_SIDE), cell.x.div_euclid(BLOCK_SIDE))
}

fn block_area((row, column): (i32, i32)) -> PixelRect {
    PixelRect::new(
        column * BLOCK_SIDE,
        row * BLOCK_SIDE,
        BLOCK_SIDE,
        BLOCK_SIDE,
    )
}

fn index_in_block(cell: IVec2) -> usize {
    (cell.y.rem_euclid(BLOCK_SIDE) * BLOCK_SIDE + cell.x.rem_euclid(BLOCK_SIDE)) as usize
}
