//! A value for each cell in a range of cells.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::base::{IVec2, PixelRect};
use crate::content::model::map::{Cells, Gid};

/// A value for each cell in a range of cells.
pub(crate) struct CellGrid<T> {
    pub range: PixelRect,
    /// Row by row.
    pub values: Vec<T>,
}

impl<T: Copy + Default> CellGrid<T> {
    /// The default value in every cell.
    pub(crate) fn new(range: PixelRect) -> Self {
        Self {
            range,
            values: vec![T::default(); range.area() as usize],
        }
    }

    pub(crate) fn from_fn(range: PixelRect, value_at: impl FnMut(IVec2) -> T) -> Self {
        Self {
            range,
            values: range.points().map(value_at).collect(),
        }
    }

    /// The value in a cell; the default outside the range.
    pub(crate) fn get(&self, cell: IVec2) -> T {
        match self.index(cell) {
            Some(index) => self.values[index],
            None => T::default(),
        }
    }

    /// Does nothing outside the range.
    pub(crate) fn set(&mut self, cell: IVec2, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }

    /// Sets the cells of `area` that are in the range, a row at a time.
    pub(crate) fn fill(&mut self, area: PixelRect, value: T) {
        let area = area.intersection(self.range);
        if area.is_empty() {
            return;
        }
        for y in area.y..area.bottom() {
            if let Some(first) = self.index(IVec2::new(area.x, y)) {
                self.values[first..first + area.w as usize].fill(value);
            }
        }
    }

    /// A cell's index in [`Self::values`].
    pub(crate) fn index(&self, cell: IVec2) -> Option<usize> {
        if !self.range.contains(cell) {
            return None;
        }
        let inside = cell - self.range.min();
        Some(inside.y as usize * self.range.w as usize + inside.x as usize)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (IVec2, T)> {
        self.range.points().zip(self.values.iter().copied())
    }
}

impl CellGrid<bool> {
    /// Boxes that hold just the cells that are true. A run in one row joins a run of its size in the row above.
    pub(crate) fn boxes(&self) -> Vec<PixelRect> {
        let mut boxes: Vec<PixelRect> = Vec::new();
        for run in self.true_runs() {
            let is_above =
                |old: &&mut PixelRect| old.x == run.x && old.w == run.w && old.bottom() == run.y;
            match boxes.iter_mut().find(is_above) {
                Some(above) => above.h += 1,
                None => boxes.push(run),
            }
        }
        boxes
    }

    /// Each stretch of true cells in a row, from the top left.
    fn true_runs(&self) -> Vec<PixelRect> {
        let mut runs = Vec::new();
        let rows = self.values.chunks(self.range.w as usize);
        for (y, row) in (self.range.y..).zip(rows) {
            let mut x = self.range.x;
            for run in row.chunk_by(|a, b| a == b) {
                let width = run.len() as i32;
                if run[0] {
                    runs.push(PixelRect::new(x, y, width, 1));
                }
                x += width;
            }
        }
        runs
    }
}

impl CellGrid<Gid> {
    /// The frontmost tile in each cell of `layers`, which go back to front.
    pub(crate) fn from_layers<'c>(
        range: PixelRect,
        layers: impl IntoIterator<Item = &'c Cells>,
    ) -> Self {
        let mut grid = Self::new(range);
        for cells in layers {
            for (first, gids) in cells.runs(range) {
                let start = grid.index(first).unwrap_or_default();
                for (front, &gid) in grid.values[start..].iter_mut().zip(gids) {
                    if !gid.is_empty() {
                        *front = gid;
                    }
                }
            }
        }
        grid
    }

    pub(crate) fn has_tile(&self, cell: IVec2) -> bool {
        !self.get(cell).is_empty()
    }

    /// See [`count_tiles`].
    pub(crate) fn tile_counts(&self) -> BTreeMap<u32, usize> {
        count_tiles(self.values.iter().copied())
    }
}

/// How often each tile number occurs. Empty cells are not counted.
pub(crate) fn count_tiles(gids: impl Iterator<Item = Gid>) -> BTreeMap<u32, usize> {
    // Counting in a hash map and sorting once is quicker than counting in the tree.
    let mut counts = FxHashMap::default();
    for gid in gids.filter(|gid| !gid.is_empty()) {
        *counts.entry(gid.number()).or_default() += 1;
    }
    counts.into_iter().collect()
}
