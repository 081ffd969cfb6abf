//! The part of a map that is looked at cell by cell, so that the look costs the same on a map of any size.

use super::survey::{LayerFacts, Survey};
use crate::base::{IVec2, PixelRect, Rect, Vec2, ivec2};
use crate::content::model::map::{Cells, Content, Gid, Grid};

/// A map of up to this many cells is looked at whole.
const WHOLE_CELLS: u64 = 64 << 10;
/// A larger one is looked at in windows of about this side.
const WINDOW_SIDE: i32 = 64;
const MAX_WINDOWS: usize = 1024;
const SMALLEST_INFINITE: PixelRect = PixelRect::new(0, 0, Cells::BLOCK_SIDE, Cells::BLOCK_SIDE);

/// The grid that the hero lives on: the map's own, or that of a world's first map.
pub struct Home<'a> {
    pub grid: &'a Grid,
    pub offset: Vec2,
    pub cells: PixelRect,
    /// A cell that holds a tile, on a map too sparse for its corners to tell anything.
    seed: Option<IVec2>,
}

impl<'a> Home<'a> {
    pub fn of(survey: &Survey<'a>) -> Self {
        let first = survey
            .layers
            .iter()
            .find(|facts| facts.is_used)
            .or(survey.layers.first());
        let grid = first.map_or(&survey.map.grid, |facts| facts.flat.grid);
        let own_map = first.and_then(|facts| facts.flat.groups.first());
        let own_map = own_map
            .filter(|group| matches!(&group.content, Content::Group(group) if group.map.is_some()));
        let offset = own_map.map_or(Vec2::ZERO, |group| group.offset.as_vec2());
        let mut home = Self {
            grid,
            offset,
            cells: grid.cells(),
            seed: None,
        };
        if grid.infinite {
            let tiles = || {
                survey
                    .layers
                    .iter()
                    .filter(|facts| home.holds(facts))
                    .filter_map(|facts| facts.flat.layer.cells())
            };
            let used = tiles()
                .map(Cells::used_bounds)
                .fold(PixelRect::default(), PixelRect::union);
            let seed = tiles()
                .find_map(|cells| cells.iter().next())
                .map(|(cell, _)| cell);
            let boxes = survey
                .map
                .objects()
                .map(|object| grid.cells_touching(survey.map.object_box(object, grid)));
            home.cells = if used.is_empty() {
                boxes.fold(SMALLEST_INFINITE, PixelRect::union)
            } else {
                used
            };
            home.seed = seed;
        }
        home
    }

    /// Whether a layer lies on this grid.
    pub fn holds(&self, facts: &LayerFacts<'_>) -> bool {
        std::ptr::eq(facts.flat.grid, self.grid)
    }

    /// The tile layers on this grid that hold anything, back to front, each with its place among all layers.
    pub fn tile_layers<'s>(
        &self,
        survey: &'s Survey<'a>,
    ) -> impl DoubleEndedIterator<Item = (usize, &'s LayerFacts<'a>, &'a Cells)> {
        let own = survey
            .layers
            .iter()
            .enumerate()
            .filter(|(_, facts)| facts.is_used && self.holds(facts));
        own.filter_map(|(index, facts)| Some((index, facts, facts.flat.layer.cells()?)))
    }

    /// Ranges of cells to look at, the likeliest first: from the bottom left, or else from the middle.
    pub fn windows(&self, from_the_middle: bool) -> impl Iterator<Item = PixelRect> {
        let all = self.cells;
        let is_small = all.area() <= WHOLE_CELLS;
        let height = if is_small {
            all.h
        } else {
            all.h
                .min(WINDOW_SIDE.max(WINDOW_SIDE * WINDOW_SIDE / all.w.max(1)))
        };
        let size = ivec2(
            if is_small {
                all.w
            } else {
                WINDOW_SIDE * WINDOW_SIDE / height.max(1)
            },
            height,
        )
        .max(IVec2::ONE);
        let middle = self
            .seed
            .or(from_the_middle.then(|| all.min() + all.size() / 2))
            .filter(|_| !is_small);
        let counts = (all.size() - 1).max(IVec2::ZERO) / size + 1;
        let corners = (0..counts.x).flat_map(move |x| {
            (1..=counts.y).map(move |y| ivec2(all.x + x * size.x, all.bottom() - y * size.y))
        });
        let corners = middle
            .map(|middle| middle - size / 2)
            .into_iter()
            .chain(corners);
        corners
            .map(move |corner| PixelRect::at(corner, size).intersection(all))
            .take(MAX_WINDOWS)
    }

    /// The window around a point.
    pub fn window_around(&self, point: Vec2) -> PixelRect {
        let nearest = self
            .cell_at(point)
            .min(self.cells.max() - 1)
            .max(self.cells.min());
        PixelRect::at(nearest, IVec2::ONE)
            .grown(WINDOW_SIDE / 2)
            .intersection(self.cells)
    }

    /// The pixels that a range of cells covers.
    pub fn pixels(&self, cells: PixelRect) -> Rect {
        self.grid.pixel_box(cells).to_rect().moved(self.offset)
    }

    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        self.grid.cell_at(point - self.offset)
    }

    pub fn center(&self, cell: IVec2) -> Vec2 {
        self.grid.cell_center(cell) + self.offset
    }

    /// The box of a cell's size about its middle, which on a plain grid is the cell.
    pub fn cell_box(&self, cell: IVec2) -> Rect {
        Rect::around(self.center(cell), self.grid.tile_size.as_vec2())
    }
}

/// A value for each cell of a window.
#[derive(Clone, Debug)]
pub struct Patch<T> {
    pub area: PixelRect,
    pub values: Vec<T>,
}

impl<T: Copy + Default> Patch<T> {
    pub fn from_fn(area: PixelRect, value_at: impl FnMut(IVec2) -> T) -> Self {
        Self {
            area,
            values: area.points().map(value_at).collect(),
        }
    }

    /// The default outside the window.
    pub fn get(&self, cell: IVec2) -> T {
        self.index(cell)
            .map_or_else(T::default, |index| self.values[index])
    }

    pub fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = self.area.contains(cell).then(|| cell - self.area.min())?;
        Some(inside.y as usize * self.area.w as usize + inside.x as usize)
    }

    pub fn iter(&self) -> impl Iterator<Item = (IVec2, T)> {
        self.area.points().zip(self.values.iter().copied())
    }
}

impl Patch<Gid> {
    /// The frontmost tile in each cell of `layers`, which go back to front.
    pub fn of_tiles<'c>(area: PixelRect, layers: impl IntoIterator<Item = &'c Cells>) -> Self {
        let mut patch = Self {
            area,
            values: vec![Gid::EMPTY; area.area() as usize],
        };
        for (first, gids) in layers.into_iter().flat_map(|cells| cells.runs(area)) {
            let start = patch.index(first).unwrap_or_default();
            for (shown, &gid) in patch.values[start..]
                .iter_mut()
                .zip(gids)
                .filter(|(_, gid)| !gid.is_empty())
            {
                *shown = gid;
            }
        }
        patch
    }
}

/// `count` out of `of`; 0 out of none.
pub fn share(count: usize, of: usize) -> f32 {
    count as f32 / of.max(1) as f32
}

/// The share of `items` that are true.
pub fn share_of(items: impl IntoIterator<Item = bool>) -> f32 {
    let (count, of) = items.into_iter().fold((0, 0), |(count, of), item| {
        (count + usize::from(item), of + 1)
    });
    share(count, of)
}
