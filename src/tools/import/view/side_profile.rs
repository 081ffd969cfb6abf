//! Measures one window of a map as if it were seen from the side.

use std::ops::Range;

use super::things::{ThingCounts, count_things, start_stands};
use crate::base::{IVec2, PixelRect, ivec2};
use crate::content::model::map::{Cells, Gid};
use crate::engine::physics::{Surface, Terrain};
use crate::tools::import::cell_grid::CellGrid;
use crate::tools::import::fraction::{fraction, fraction_true};
use crate::tools::import::geometry::{LevelGeometry, build_geometry};
use crate::tools::import::input::PlanInput;
use crate::tools::import::input::PlayArea;
use crate::tools::import::input::{TileAppearances, is_sky_blue};
use crate::tools::import::readings::Reading;

/// A map smaller than this says nothing by its shape, unless it has a floor.
const MIN_SIZE: IVec2 = ivec2(7, 5);
/// The fraction of a small map's lowest row that has to be solid or a hazard to count as a floor.
const MIN_SMALL_FLOOR: f32 = 0.4;
/// How many rows at the top and at the bottom may be the ceiling and the floor.
const EDGE_ROWS: i32 = 3;
/// A layer with a tile in less than this fraction of its cells is decoration.
const SPARSE_LAYER: f32 = 0.2;
/// The fraction of cells that makes a part of the map blue.
const MOSTLY_BLUE: f32 = 0.6;
/// Ledges and posts are at most this many cells thick.
const MAX_BAR_THICKNESS: i32 = 2;

/// One window of a map, without the unused rows at its bottom. A cell that is not solid is *open*.
pub(crate) struct SideProfile<'a> {
    /// The size of the whole map, in cells.
    pub size: IVec2,
    /// Whether several rows at the bottom are unused.
    pub is_cropped: bool,
    /// How many thin level bars there are.
    pub ledges: usize,
    /// How many thin upright bars there are.
    pub posts: usize,
    pub things: ThingCounts,
    pub start_stands: bool,
    window: PixelRect,
    solid: CellGrid<bool>,
    /// The frontmost tile in each cell.
    shown: CellGrid<Gid>,
    /// The tiles of sparse layers that are not solid.
    decoration: CellGrid<Gid>,
    has_blue_background: bool,
    appearances: &'a TileAppearances<'a>,
}

impl<'a> SideProfile<'a> {
    /// None if the map is too empty or too small to be judged by its shape.
    pub(crate) fn new(reading: &Reading<'_>, input: PlanInput<'a>) -> Option<Self> {
        let area = input.area;
        let full_window = area.corner_window();
        let region = (full_window != area.cells).then(|| area.pixels(full_window));
        let geometry = build_geometry(input, reading, region);
        let solid = solid_cells(geometry.terrain(), area, full_window);
        let shown =
            CellGrid::from_layers(full_window, area.visible_layers().map(|layer| layer.cells));

        let is_used = |cell: &IVec2| solid.get(*cell) || shown.has_tile(*cell);
        let lowest_row = full_window.points().filter(is_used).last()?.y;
        let window = PixelRect {
            h: lowest_row - full_window.y + 1,
            ..full_window
        };
        let solid = CellGrid::from_fn(window, |cell| solid.get(cell));
        let is_small = window.w < MIN_SIZE.x || window.h < MIN_SIZE.y;
        if is_small && !has_floor(&solid, geometry.terrain(), area) {
            return None;
        }

        let tile = area.grid.tile_size.as_vec2();
        Some(Self {
            size: area.cells.size(),
            is_cropped: full_window.h - window.h >= EDGE_ROWS,
            ledges: count_bars(&solid, IVec2::X),
            posts: count_bars(&solid, IVec2::Y),
            things: count_things(reading, &geometry, area.pixels(window), tile),
            start_stands: start_stands(&geometry, tile),
            window,
            solid,
            shown,
            decoration: decoration_tiles(&geometry, area, window),
            has_blue_background: input.scan.map.background.is_some_and(is_sky_blue),
            appearances: input.appearances,
        })
    }

    /// The solid fraction of the fullest row near the bottom.
    pub(crate) fn floor_coverage(&self) -> f32 {
        let rows = (self.window.h - 1).min(EDGE_ROWS);
        self.fullest_row(self.window.bottom() - rows..self.window.bottom())
    }

    /// The solid fraction of the fullest row near the top.
    pub(crate) fn ceiling_coverage(&self) -> f32 {
        let rows = (self.window.h / 4).clamp(1, EDGE_ROWS);
        self.fullest_row(self.window.y..self.window.y + rows)
    }

    /// The fraction of columns that hold a solid cell.
    pub(crate) fn solid_column_fraction(&self) -> f32 {
        let window = self.window;
        let has_solid = |x| (window.y..window.bottom()).any(|y| self.solid.get(ivec2(x, y)));
        fraction_true((window.x..window.right()).map(has_solid))
    }

    /// How many separate level faces of solids look in the direction `facing`, which is up or down.
    pub(crate) fn count_faces(&self, facing: IVec2) -> usize {
        let is_face = |cell: IVec2| {
            let beside = cell + facing;
            self.solid.get(cell) && self.window.contains(beside) && !self.solid.get(beside)
        };
        let cells = self.window.points();
        cells
            .filter(|&cell| is_face(cell) && !is_face(cell - IVec2::X))
            .count()
    }

    /// The fraction of cells that are solid.
    pub(crate) fn solid_fraction(&self) -> f32 {
        fraction_true(self.solid.values.iter().copied())
    }

    /// The mean height of the solid cells, from 0 at the top to 1 at the bottom.
    pub(crate) fn center_of_mass(&self) -> f32 {
        let mut depth_sum = 0;
        let mut count = 0;
        for (cell, is_solid) in self.solid.iter() {
            if is_solid {
                depth_sum += (cell.y - self.window.y) as usize;
                count += 1;
            }
        }
        fraction(depth_sum, count) / (self.window.h - 1) as f32
    }

    /// The fraction of open cells that have no tile.
    pub(crate) fn bare_fraction(&self) -> f32 {
        fraction_true(self.open_tiles(self.window).map(Gid::is_empty))
    }

    /// The fraction of open cells that show grass.
    pub(crate) fn open_grass_fraction(&self) -> f32 {
        let tiles = self.open_tiles(self.window);
        fraction_true(tiles.map(|gid| self.appearances.get(gid).is_grass()))
    }

    /// The fraction of the ground's top cells that have grass on them, with none in the cell above.
    pub(crate) fn grass_topped_fraction(&self) -> f32 {
        let is_top = |cell: &IVec2| {
            self.solid.get(*cell) && cell.y > self.window.y && !self.solid.get(cell - IVec2::Y)
        };
        let is_grass_topped = |cell: IVec2| {
            let top = self.appearances.get(self.shown.get(cell));
            let above = self.appearances.get(self.shown.get(cell - IVec2::Y));
            top.is_grass_topped() && !above.is_grass()
        };
        fraction_true(self.window.points().filter(is_top).map(is_grass_topped))
    }

    /// A sea is blue too, but at the bottom as much as at the top.
    pub(crate) fn has_blue_sky(&self) -> bool {
        let upper_third = PixelRect {
            h: (self.window.h / 3).max(1),
            ..self.window
        };
        let top_tiles = self.open_tiles(upper_third);
        let bottom_tiles = last_row(self.window)
            .points()
            .map(|cell| self.shown.get(cell));
        self.blue_fraction(top_tiles) > MOSTLY_BLUE
            && self.blue_fraction(bottom_tiles) < MOSTLY_BLUE
    }

    /// Whether pieces of decoration often have a solid below them, and seldom one above.
    pub(crate) fn decoration_stands(&self) -> bool {
        let is_decoration = |cell: IVec2| self.decoration.has_tile(cell) && !self.solid.get(cell);
        let mut bottoms = 0;
        let mut standing = 0;
        let mut hanging = 0;
        for cell in self.window.points().filter(|&cell| is_decoration(cell)) {
            if !is_decoration(cell + IVec2::Y) {
                bottoms += 1;
            }
            if self.solid.get(cell + IVec2::Y) {
                standing += 1;
            }
            if self.solid.get(cell - IVec2::Y) {
                hanging += 1;
            }
        }
        standing >= 3 && standing >= 4 * hanging && standing * 3 >= bottoms
    }

    fn fullest_row(&self, rows: Range<i32>) -> f32 {
        let columns = self.window.x..self.window.right();
        let coverage = |y| fraction_true(columns.clone().map(|x| self.solid.get(ivec2(x, y))));
        rows.map(coverage).fold(0.0, f32::max)
    }

    fn open_tiles(&self, range: PixelRect) -> impl Iterator<Item = Gid> {
        let open = range.points().filter(|&cell| !self.solid.get(cell));
        open.map(|cell| self.shown.get(cell))
    }

    fn blue_fraction(&self, tiles: impl Iterator<Item = Gid>) -> f32 {
        fraction_true(tiles.map(|gid| {
            if gid.is_empty() {
                self.has_blue_background
            } else {
                is_sky_blue(self.appearances.get(gid).top)
            }
        }))
    }
}

/// The cells that hold something to stand on. A shape that only grazes a cell's edge does not count.
fn solid_cells(terrain: &Terrain, area: &PlayArea<'_>, window: PixelRect) -> CellGrid<bool> {
    let margin = area.grid.tile_size.as_vec2().min_element() / 5.0;
    CellGrid::from_fn(window, |cell| {
        let middle = area.cell_box(cell).grown(-margin).covering_pixels();
        terrain.touches(middle, Surface::SOLID | Surface::ONE_WAY)
    })
}

fn last_row(window: PixelRect) -> PixelRect {
    PixelRect {
        y: window.bottom() - 1,
        h: 1,
        ..window
    }
}

fn has_floor(solid: &CellGrid<bool>, terrain: &Terrain, area: &PlayArea<'_>) -> bool {
    let is_floor = |cell| {
        solid.get(cell) || terrain.touches(area.cell_box(cell).covering_pixels(), Surface::HAZARD)
    };
    let floor = fraction_true(last_row(solid.range).points().map(is_floor));
    solid.range.h > 1 && floor >= MIN_SMALL_FLOOR
}

fn decoration_tiles(
    geometry: &LevelGeometry,
    area: &PlayArea<'_>,
    window: PixelRect,
) -> CellGrid<Gid> {
    let is_sparse = |cells: &Cells| {
        let gids = cells.runs(window).flat_map(|(_, gids)| gids);
        fraction_true(gids.map(|gid| !gid.is_empty())) < SPARSE_LAYER
    };
    let layers = area
        .visible_layers()
        .filter(|layer| !geometry.solid_layers[layer.scanned.index] && is_sparse(layer.cells));
    CellGrid::from_layers(window, layers.map(|layer| layer.cells))
}

/// How many bars run in the direction `along`. A bar is thin, longer than it is thick, and free on both long sides.
fn count_bars(solid: &CellGrid<bool>, along: IVec2) -> usize {
    let across = IVec2::ONE - along;
    let inside = solid.range.grown(-1);
    // How many solid cells follow from a cell on a bar's first long side; 0 for any other cell.
    let thickness_at = |cell: IVec2| {
        if !inside.contains(cell) || solid.get(cell - across) {
            return 0;
        }
        let depths = 0..=MAX_BAR_THICKNESS;
        depths
            .take_while(|&depth| solid.get(cell + across * depth))
            .count() as i32
    };
    let begins_bar = |cell: IVec2| {
        let thickness = thickness_at(cell);
        (1..=MAX_BAR_THICKNESS).contains(&thickness)
            && solid.range.contains(cell + across * thickness)
            && thickness_at(cell - along) != thickness
            && (1..=thickness).all(|step| thickness_at(cell + along * step) == thickness)
    };
    solid
        .iter()
        .filter(|&(cell, is_solid)| is_solid && begins_bar(cell))
        .count()
}
