//! The cells of a tile layer.

use std::collections::BTreeMap;

use super::Gid;
use crate::base::{IVec2, PixelRect, ivec2};

/// The side of a chunk, which is the same as in Tiled's infinite maps.
const CHUNK_SIDE: i32 = 16;
const CHUNK_CELLS: usize = (CHUNK_SIDE * CHUNK_SIDE) as usize;

/// A tile for each cell, stored in one of two ways: as one dense rectangle, or as a sparse set of 16x16 chunks.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    /// The dense rectangle, or the range around all chunks.
    area: PixelRect,
    /// Row by row. Empty if the layer is sparse.
    dense: Vec<Gid>,
    /// Empty if the layer is dense.
    chunks: BTreeMap<ChunkIndex, Box<[Gid; CHUNK_CELLS]>>,
}

impl Cells {
    /// The side of the chunks in which Tiled measures an infinite map.
    pub const CHUNK_SIDE: i32 = CHUNK_SIDE;

    /// Wraps `gids`, row by row. There must be one for each cell of `area`.
    pub fn dense(area: PixelRect, gids: Vec<Gid>) -> Self {
        assert_eq!(gids.len() as u64, area.area());
        Self {
            area,
            dense: gids,
            chunks: BTreeMap::new(),
        }
    }

    /// Cells from (0, 0) to `size`, each with the tile that `gid_at` gives for it.
    pub fn from_fn(size: IVec2, gid_at: impl FnMut(IVec2) -> Gid) -> Self {
        let area = PixelRect::at(IVec2::ZERO, size);
        Self::dense(area, area.points().map(gid_at).collect())
    }

    /// The tile in a cell; empty outside the layer.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Gid {
        if !self.chunks.is_empty() {
            return match self.chunks.get(&ChunkIndex::containing(cell)) {
                Some(chunk) => chunk[index_in_chunk(cell)],
                None => Gid::EMPTY,
            };
        }
        if self.area.contains(cell) {
            self.dense[index_in(self.area, cell)]
        } else {
            Gid::EMPTY
        }
    }

    /// Puts a tile in a cell, which may be anywhere. One outside a dense layer makes the layer sparse.
    pub fn set(&mut self, cell: IVec2, gid: Gid) {
        if self.is_dense() && self.area.contains(cell) {
            self.dense[index_in(self.area, cell)] = gid;
            return;
        }
        if gid.is_empty() && self.get(cell).is_empty() {
            return;
        }
        if self.is_dense() {
            self.make_sparse();
        }
        let index = ChunkIndex::containing(cell);
        self.area = self.area.union(index.area());
        let entry = self.chunks.entry(index);
        let chunk = entry.or_insert_with(|| Box::new([Gid::EMPTY; CHUNK_CELLS]));
        chunk[index_in_chunk(cell)] = gid;
    }

    /// Writes a rectangle of tiles, row by row, over what is there.
    pub fn paste(&mut self, area: PixelRect, gids: &[Gid]) {
        // Tiled saves an infinite map in exactly such chunks, so they are taken whole.
        let index = ChunkIndex::containing(area.min());
        if !self.is_dense()
            && area == index.area()
            && let Ok(chunk) = <[Gid; CHUNK_CELLS]>::try_from(gids)
        {
            self.area = self.area.union(area);
            self.chunks.insert(index, Box::new(chunk));
            return;
        }
        for (cell, gid) in area.points().zip(gids) {
            self.set(cell, *gid);
        }
    }

    /// Makes the layer dense, which is quicker to look cells up in, if its chunks fill two thirds of their range.
    pub fn compact(&mut self) {
        let stored_cells = (self.chunks.len() * CHUNK_CELLS) as u64;
        if stored_cells > 0 && self.area.area() <= stored_cells * 3 / 2 {
            *self = Self::dense(self.area, self.rectangle(self.area));
        }
    }

    /// The tiles of a range, row by row.
    pub fn rectangle(&self, area: PixelRect) -> Vec<Gid> {
        let mut gids = vec![Gid::EMPTY; area.area() as usize];
        for (first_cell, run) in self.runs(area) {
            let start = index_in(area, first_cell);
            gids[start..start + run.len()].copy_from_slice(run);
        }
        gids
    }

    /// A range outside which every cell is empty. With far-apart chunks it is huge: use [`Self::runs`] to visit cells.
    pub fn bounds(&self) -> PixelRect {
        self.area
    }

    /// The rectangles that are stored, which do not overlap. All other cells are empty.
    pub fn patches(&self) -> impl Iterator<Item = PixelRect> {
        self.patches_near(self.area).map(|patch| patch.area)
    }

    /// The stored cells within `area` as runs, which are parts of rows. Each comes with its first cell.
    ///
    /// The cost follows what is stored, not the size of `area`. Runs come top to bottom in a dense layer, and chunk
    /// by chunk in a sparse one.
    pub fn runs(&self, area: PixelRect) -> impl Iterator<Item = (IVec2, &[Gid])> {
        let area = area.intersection(self.area);
        let patches = self.patches_near(area);
        patches.flat_map(move |patch| patch.runs(area))
    }

    /// Every cell that holds a tile, in the order of [`Self::runs`].
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, Gid)> {
        self.runs(self.area).flat_map(|(first_cell, run)| {
            let tiles = run.iter().enumerate().filter(|(_, gid)| !gid.is_empty());
            tiles.map(move |(step, gid)| (first_cell + ivec2(step as i32, 0), *gid))
        })
    }

    /// Every stored number, empty ones too, in long slices for quick scans.
    pub fn slices(&self) -> impl Iterator<Item = &[Gid]> {
        self.patches_near(self.area).map(|patch| patch.gids)
    }

    /// Replaces each tile by what `change` makes of it.
    pub fn replace(&mut self, mut change: impl FnMut(Gid) -> Gid) {
        let in_chunks = self.chunks.values_mut().flat_map(|chunk| chunk.iter_mut());
        for gid in self.dense.iter_mut().chain(in_chunks) {
            if !gid.is_empty() {
                *gid = change(*gid);
            }
        }
    }

    /// How many cells hold a tile.
    pub fn count(&self) -> usize {
        let mut count = 0;
        for gids in self.slices() {
            count += gids.iter().filter(|gid| !gid.is_empty()).count();
        }
        count
    }

    /// Whether no cell holds a tile.
    pub fn is_empty(&self) -> bool {
        self.slices().flatten().all(|gid| gid.is_empty())
    }

    /// The smallest range that holds every tile.
    pub fn used_bounds(&self) -> PixelRect {
        let mut bounds = PixelRect::default();
        for (first_cell, run) in self.runs(self.area) {
            if let Some(first) = run.iter().position(|gid| !gid.is_empty())
                && let Some(last) = run.iter().rposition(|gid| !gid.is_empty())
            {
                let start = first_cell + ivec2(first as i32, 0);
                let size = ivec2((last - first + 1) as i32, 1);
                bounds = bounds.union(PixelRect::at(start, size));
            }
        }
        bounds
    }

    /// The smallest range of whole chunks that holds `area`.
    pub fn chunks_around(area: PixelRect) -> PixelRect {
        if area.is_empty() {
            return area;
        }
        let first = ChunkIndex::containing(area.min());
        let last = ChunkIndex::containing(area.max() - 1);
        first.area().union(last.area())
    }

    fn is_dense(&self) -> bool {
        !self.dense.is_empty()
    }

    fn make_sparse(&mut self) {
        let dense = std::mem::take(self);
        for (cell, gid) in dense.iter() {
            self.set(cell, gid);
        }
    }

    /// The dense rectangle, or the chunks that touch `area` along with others in the same rows.
    fn patches_near(&self, area: PixelRect) -> impl Iterator<Item = CellPatch<'_>> {
        let dense = self.is_dense().then_some(CellPatch {
            area: self.area,
            gids: &self.dense,
        });
        let first = ChunkIndex::containing(area.min());
        let last = ChunkIndex::containing(area.max().saturating_sub(IVec2::ONE));
        // An empty area ends before it starts, which `range` does not accept.
        let chunks = self.chunks.range(first..=last.max(first));
        let sparse = chunks.map(|(index, gids)| CellPatch {
            area: index.area(),
            gids: gids.as_slice(),
        });
        dense.into_iter().chain(sparse)
    }
}

/// Layers are equal when they hold the same tiles, however these are stored.
impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.count() == other.count() && self.iter().all(|(cell, gid)| other.get(cell) == gid)
    }
}

/// Which chunk. The row comes first, so that chunks sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct ChunkIndex {
    row: i32,
    column: i32,
}

impl ChunkIndex {
    fn containing(cell: IVec2) -> Self {
        Self {
            row: cell.y.div_euclid(CHUNK_SIDE),
            column: cell.x.div_euclid(CHUNK_SIDE),
        }
    }

    fn area(self) -> PixelRect {
        let corner = ivec2(self.column, self.row) * CHUNK_SIDE;
        PixelRect::at(corner, IVec2::splat(CHUNK_SIDE))
    }
}

/// A rectangle of cells that are stored together, row by row.
#[derive(Clone, Copy)]
struct CellPatch<'a> {
    area: PixelRect,
    gids: &'a [Gid],
}

impl<'a> CellPatch<'a> {
    /// The part of each row that lies within `area`, with its first cell.
    fn runs(self, area: PixelRect) -> impl Iterator<Item = (IVec2, &'a [Gid])> {
        let part = self.area.intersection(area);
        let rows = if part.is_empty() {
            0..0
        } else {
            part.y..part.bottom()
        };
        rows.map(move |y| {
            let first_cell = ivec2(part.x, y);
            let start = index_in(self.area, first_cell);
            (first_cell, &self.gids[start..start + part.w as usize])
        })
    }
}

fn index_in(area: PixelRect, cell: IVec2) -> usize {
    let row = (cell.y - area.y) as usize;
    let column = (cell.x - area.x) as usize;
    row * area.w as usize + column
}

fn index_in_chunk(cell: IVec2) -> usize {
    let row = cell.y.rem_euclid(CHUNK_SIDE);
    let column = cell.x.rem_euclid(CHUNK_SIDE);
    (row * CHUNK_SIDE + column) as usize
}
