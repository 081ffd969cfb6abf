//! The grid that the hero moves on, and the windows of it that are examined cell by cell.
//!
//! A *window* is a range of cells. A large map is examined only in windows, so that guessing takes about the same time
//! on a map of any size.

use crate::base::{IVec2, PixelRect, Rect, Vec2, ivec2};
use crate::content::model::map::{Cells, Content, Grid, Map};
use crate::tools::import::scan::{MapScan, ScannedLayer};

/// A map of up to this many cells is one window.
const MAX_SINGLE_WINDOW_CELLS: u64 = 64 << 10;
/// The side of a larger map's windows. Those of a narrow map are longer, and hold as many cells.
const WINDOW_SIDE: i32 = 64;
const MAX_WINDOWS: usize = 1024;
/// The least that an infinite map with no tiles covers.
const MIN_INFINITE_CELLS: PixelRect = PixelRect::new(0, 0, Cells::CHUNK_SIDE, Cells::CHUNK_SIDE);

/// A tile layer that holds at least one tile.
#[derive(Clone, Copy)]
pub(crate) struct FilledLayer<'a> {
    pub scanned: &'a ScannedLayer<'a>,
    pub cells: &'a Cells,
}

/// The grid that the hero moves on: the map's own, or that of a world's first map.
pub(crate) struct PlayArea<'a> {
    pub grid: &'a Grid,
    /// Where that grid lies in a world.
    pub offset: Vec2,
    /// The range of its cells.
    pub cells: PixelRect,
    /// All that can be played in, in pixels, with a world's other maps.
    pub bounds: PixelRect,
    /// The tile layers on this grid, back to front.
    pub tile_layers: Vec<FilledLayer<'a>>,
    /// A cell that holds a tile, if the map is infinite. The corners of such a map are often empty.
    first_tile: Option<IVec2>,
}

impl<'a> PlayArea<'a> {
    pub(crate) fn new(scan: &'a MapScan<'a>) -> Self {
        let first_filled = scan.layers.iter().find(|layer| layer.has_content);
        let first_layer = first_filled.or(scan.layers.first());
        let grid = first_layer.map_or(&scan.map.grid, |layer| layer.flat.grid);
        let offset = first_layer.map_or(Vec2::ZERO, offset_in_world);

        let mut tile_layers = Vec::new();
        for scanned in &scan.layers {
            if let Some(cells) = scanned.cells()
                && scanned.has_content
                && scanned.is_on(grid)
            {
                tile_layers.push(FilledLayer { scanned, cells });
            }
        }

        let mut cells = grid.cells();
        let mut first_tile = None;
        if grid.infinite {
            cells = cells_in_use(scan.map, grid, &tile_layers);
            let first = tile_layers
                .iter()
                .find_map(|layer| layer.cells.iter().next());
            first_tile = first.map(|(cell, _)| cell);
        }

        let own_pixels = grid.pixel_box(cells).moved(offset.as_ivec2());
        let bounds = scan.map.pixel_bounds().union(own_pixels);
        Self {
            grid,
            offset,
            cells,
            bounds: PixelRect::at(bounds.min(), bounds.size().max(grid.tile_size)),
            tile_layers,
            first_tile,
        }
    }

    /// The tile layers that are shown, back to front.
    pub(crate) fn visible_layers(&self) -> impl Iterator<Item = &FilledLayer<'a>> {
        let layers = self.tile_layers.iter();
        layers.filter(|layer| layer.scanned.flat.visible)
    }

    /// The windows in the order that suits a side view: from the bottom left.
    pub(crate) fn windows_from_corner(&self) -> impl Iterator<Item = PixelRect> {
        self.windows(self.first_tile)
    }

    /// The windows in the order that suits a view from above: the middle one first.
    pub(crate) fn windows_from_middle(&self) -> impl Iterator<Item = PixelRect> {
        let middle = self.cells.min() + self.cells.size() / 2;
        self.windows(Some(self.first_tile.unwrap_or(middle)))
    }

    /// The first of [`Self::windows_from_corner`].
    pub(crate) fn corner_window(&self) -> PixelRect {
        self.windows_from_corner().next().unwrap_or_default()
    }

    /// The first of [`Self::windows_from_middle`].
    pub(crate) fn middle_window(&self) -> PixelRect {
        self.windows_from_middle().next().unwrap_or_default()
    }

    /// The window around a point.
    pub(crate) fn window_around(&self, point: Vec2) -> PixelRect {
        let last_cell = self.cells.max() - 1;
        let nearest = self.cell_at(point).min(last_cell).max(self.cells.min());
        PixelRect::at(nearest, IVec2::ONE)
            .grown(WINDOW_SIDE / 2)
            .intersection(self.cells)
    }

    /// The pixels that a range of cells covers.
    pub(crate) fn pixels(&self, cells: PixelRect) -> Rect {
        self.grid.pixel_box(cells).to_rect().moved(self.offset)
    }

    pub(crate) fn cell_at(&self, point: Vec2) -> IVec2 {
        self.grid.cell_at(point - self.offset)
    }

    pub(crate) fn cell_center(&self, cell: IVec2) -> Vec2 {
        self.grid.cell_center(cell) + self.offset
    }

    /// A box of a cell's size around its middle. On an orthogonal grid, that is the cell.
    pub(crate) fn cell_box(&self, cell: IVec2) -> Rect {
        Rect::around(self.cell_center(cell), self.grid.tile_size.as_vec2())
    }

    /// A window around `first_cell`, and then all windows, column by column from the bottom left.
    fn windows(&self, first_cell: Option<IVec2>) -> impl Iterator<Item = PixelRect> {
        let all = self.cells;
        let mut size = all.size().max(IVec2::ONE);
        let mut first_corner = None;
        if all.area() > MAX_SINGLE_WINDOW_CELLS {
            size = window_size(all.size());
            first_corner = first_cell.map(|cell| cell - size / 2);
        }
        let counts = (all.size() - 1).max(IVec2::ZERO) / size + 1;
        let corners = (0..counts.x).flat_map(move |column| {
            let left = all.x + column * size.x;
            (1..=counts.y).map(move |row| ivec2(left, all.bottom() - row * size.y))
        });
        first_corner
            .into_iter()
            .chain(corners)
            .map(move |corner| PixelRect::at(corner, size).intersection(all))
            .take(MAX_WINDOWS)
    }
}

fn window_size(map_size: IVec2) -> IVec2 {
    let cell_count = WINDOW_SIDE * WINDOW_SIDE;
    let height = (cell_count / map_size.x).max(WINDOW_SIDE).min(map_size.y);
    ivec2(cell_count / height, height)
}

/// The position of the map that a layer belongs to, if that is one map of a world.
fn offset_in_world(layer: &ScannedLayer<'_>) -> Vec2 {
    if let Some(outermost) = layer.flat.groups.first()
        && let Content::Group(group) = &outermost.content
        && group.map.is_some()
    {
        return outermost.offset.as_vec2();
    }
    Vec2::ZERO
}

/// The cells that an infinite map's tiles lie in or, if it has none, its objects.
fn cells_in_use(map: &Map, grid: &Grid, tile_layers: &[FilledLayer<'_>]) -> PixelRect {
    let mut used = PixelRect::default();
    for layer in tile_layers {
        used = used.union(layer.cells.used_bounds());
    }
    if used.is_empty() {
        used = MIN_INFINITE_CELLS;
        for object in map.objects() {
            used = used.union(grid.cells_touching(map.object_box(object, grid)));
        }
    }
    used
}
